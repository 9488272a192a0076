package session

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Game is a game that is being played. It saves itself after every change.
type Game struct {
	session   *Session
	state     store.Game
	slot      *store.Slot
	seeded    bool      // the player chose the seed
	clockZero time.Time // when the running clock would have read 0; unset while stopped
	previous  *Game     // the game that this one replaced, until this one has a move
}

func newGame(setup round.Setup) *Game {
	g := &Game{slot: new(store.Slot)}
	g.seeded = setup.Origin == round.Known && setup.Layout.IsZero()
	g.state.Round = *round.New(setup)
	g.state.Cursor = setup.Size.Center()
	g.SetCursor(g.state.Round.Start)
	return g
}

// Round returns a snapshot of the game.
func (g *Game) Round() *round.Round {
	r := g.state.Round.Snapshot()
	g.slot.Unrank(r)
	return r
}

// Board returns the board as it is now.
func (g *Game) Board() engine.Game { return g.state.Round.Game() }

// UnderWay reports whether the game has begun and not ended. A nil game has not begun.
func (g *Game) UnderWay() bool {
	return g != nil && g.state.Round.Started() && !g.Board().Status().Over()
}

// Cursor returns the player's place on the board, which is saved with the game.
func (g *Game) Cursor() engine.Point { return g.state.Cursor }

// SetCursor moves the cursor, if p is on the board.
func (g *Game) SetCursor(p engine.Point) {
	if g.state.Round.Size.Contains(p) {
		g.state.Cursor = p
	}
}

// Play makes a move with the cursor on it, saves it, and reports whether the
// board changed. A move that strict play refuses is dropped, and a daily board
// always begins on its start cell.
func (g *Game) Play(m round.Move) bool {
	r := &g.state.Round
	if !g.Allows(m.Kind) {
		return false
	}
	if r.Day != "" && r.Game().Status() == engine.Ready && m.Kind == round.Reveal {
		m.At = r.Start
	}
	if !r.Started() {
		g.state.Began = time.Now()
		r.Strict = g.Strict()
	}
	g.SetCursor(m.At)
	m.Time = g.Elapsed()
	changed := r.Apply(m)
	if changed {
		g.releasePrevious()
	}
	if !g.UnderWay() {
		g.clockZero = time.Time{}
	}
	g.StartClock()
	g.Save()
	return changed
}

func (g *Game) releasePrevious() {
	if g.previous != nil {
		g.session.store.Release(g.previous.slot)
		g.previous = nil
	}
}

// CanBringBack reports whether [Session.Undo] would bring back a game left unfinished.
func (g *Game) CanBringBack() bool { return g.previous != nil && g.previous.state.Abandoned }

// IsRankedDaily reports whether this is the first attempt at a daily board, and is under way.
func (g *Game) IsRankedDaily() bool {
	r := g.Round()
	return g.UnderWay() && r.Origin == round.Daily && r.Result() == round.Unfinished
}

// Save queues the game for saving, once a cell has been opened.
func (g *Game) Save() {
	if !g.state.Round.Started() {
		return
	}
	g.state.Round.Wait(g.Elapsed())
	saved := g.state
	saved.Round = *g.Round()
	if g.ClockRuns() {
		saved.Round.LeftInView = true // as it would be if the program were killed now
	}
	g.session.store.Save(g.slot, saved, time.Now())
}
