package session

import (
	"time"

	"minesweeper/internal/store"
)

// ClockRuns reports whether the clock runs. That of a nil game does not.
func (g *Game) ClockRuns() bool { return g != nil && !g.clockZero.IsZero() }

// Elapsed returns the time played, by the monotonic clock.
func (g *Game) Elapsed() time.Duration {
	if g.ClockRuns() {
		return time.Since(g.clockZero)
	}
	return g.state.Round.Time()
}

// StartClock says that the board is in view. The clock runs if the game is under way.
func (g *Game) StartClock() {
	if !g.UnderWay() || g.ClockRuns() {
		return
	}
	g.clockZero = time.Now().Add(-g.state.Round.Time())
	g.Save()
}

// SaveClock saves the game if its clock has run for a while since the last save.
func (g *Game) SaveClock() {
	if g.Elapsed()-g.state.Round.Time() >= store.ClockInterval {
		g.Save()
	}
}

// StopClock says that the player has left the board, and saves the game.
func (g *Game) StopClock() {
	if !g.ClockRuns() {
		return
	}
	if g.session.scrollback {
		g.state.Round.LeftInView = true
	}
	g.state.Round.Wait(g.Elapsed())
	g.clockZero = time.Time{}
	g.Save()
}
