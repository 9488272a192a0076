// Package session decides how play goes: what is ranked, when the clock runs,
// what is saved, and how one game follows another. The full-screen game and line
// mode share these rules.
//
//   - A [Game] takes moves, keeps the time and saves itself.
//   - A [Session] knows which game is the current one.
//   - A [Chooser] remembers what kind of board the player wants next.
//   - A [Loader] finds stored games and daily boards.
//   - [ParseMove] and its like read what players type.
//
// Only a Loader may be used on another goroutine. No other method waits on the
// disk unless it says so: slow work comes back as a function to run anywhere.
package session

import (
	"math/rand/v2"
	"time"

	"minesweeper/internal/config"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Session holds the current game, and replaces it.
type Session struct {
	store    *store.Store
	settings *config.Settings
	// scrollback says that a board, once shown, cannot be hidden again.
	scrollback bool

	current *Game
}

// New returns a session without a game.
func New(st *store.Store, settings *config.Settings) *Session {
	return &Session{store: st, settings: settings}
}

// Store returns where the games are saved, for the code that sets up a front end.
func (s *Session) Store() *store.Store { return s.store }

// UseScrollback says that a board stays in view once it is shown, as in line
// mode. A game whose clock is stopped there is not ranked.
func (s *Session) UseScrollback() { s.scrollback = true }

// Current returns the current game, or nil.
func (s *Session) Current() *Game { return s.current }

// Start begins a game. The current one stays unfinished, to be resumed.
func (s *Session) Start(setup round.Setup) *Game {
	s.Leave()
	return s.setCurrent(newGame(setup))
}

func (s *Session) setCurrent(g *Game) *Game {
	if !g.seeded && !g.state.Round.Layout.IsZero() {
		// The next board follows from the seed, and must not follow from a known one.
		g.state.Round.Seed = rand.Uint64()
	}
	g.session = s
	s.current = g
	return g
}

// NewBoard abandons the game for another of the same size. A chosen seed leads
// to the next seed, so the boards that follow it can be repeated too.
func (s *Session) NewBoard() *Game {
	setup := s.current.state.Round.Next()
	setup.First = s.settings.FirstClick
	if !s.current.seeded {
		setup.Origin = round.Fresh
	}
	next := newGame(setup)
	next.SetCursor(s.current.Cursor())
	return s.replace(next)
}

// Again abandons the game and covers the same board again.
func (s *Session) Again() *Game {
	if !s.current.state.Round.Started() {
		return s.current
	}
	next := newGame(s.current.state.Round.Again())
	next.seeded = s.current.seeded
	return s.replace(next)
}

func (s *Session) replace(next *Game) *Game {
	old := s.current
	next.previous = old.previous
	if old.state.Round.Started() {
		old.StopClock()
		old.state.Abandoned = old.UnderWay()
		old.Save()
		old.releasePrevious()
		next.previous = old
	}
	return s.setCurrent(next)
}

// Undo takes back the last move, a fatal one too, and reports whether there was
// one. Straight after a new board it makes the old game the current one again.
func (s *Session) Undo() (current *Game, undone bool) {
	previous := s.current.previous
	if previous == nil {
		return s.current, s.current.Play(round.Move{Kind: round.Undo, At: round.NoCell})
	}
	s.current = previous
	previous.state.Abandoned = false
	previous.StartClock()
	return previous, true
}

// TakeOver begins a practice game from a round's first moves, or from just
// before its end if they reach that.
func (s *Session) TakeOver(r *round.Round, moves int) *Game {
	if r.After(moves).Status().Over() {
		moves--
	}
	setup := r.Again()
	setup.Origin = round.Practice
	setup.Strict = false
	setup.Rival = nil
	g := newGame(setup)
	g.state.Round = *round.Replay(setup, r.Moves()[:moves])
	g.state.Began = time.Now()
	s.Leave()
	return s.setCurrent(g)
}

// Leave saves the current game, and lets other copies of the program have it.
func (s *Session) Leave() {
	if s.current == nil {
		return
	}
	s.current.StopClock()
	s.current.releasePrevious()
	s.store.Release(s.current.slot)
	s.current = nil
}
