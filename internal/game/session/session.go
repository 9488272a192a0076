// Package session decides how play goes: what is ranked, when the clock runs,
// what is saved, and how one game follows another. The full-screen game and line
// mode only ask. It also reads the cells and sizes that players type in either.
//
// A Session is for one goroutine, and none of its methods waits on the disk
// unless it says so. Slow work comes back as a function to run anywhere.
package session

import (
	"sync"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Session holds the game in hand.
type Session struct {
	store    *store.Store
	settings *config.Settings
	picked   store.Mode
	// scrollback says that a board, once shown, cannot be hidden again.
	scrollback bool

	current  *game
	previous *game // the game just replaced, until the new one has a move
	lastID   GameID
	judging  sync.WaitGroup
}

// GameID tells apart the games that a session has had in hand. 0 is none.
type GameID int

type game struct {
	store.Game
	id        GameID
	slot      *store.Slot
	seeded    bool      // the player chose the seed
	clockZero time.Time // when the running clock would have read 0; unset while stopped
}

// New returns a session without a game. It reads the picker's last choice from the disk.
func New(st *store.Store, settings *config.Settings) *Session {
	return &Session{store: st, settings: settings, picked: st.Picked()}
}

// Games returns the stored games, to read.
func (s *Session) Games() store.Reader { return s.store }

// GameID returns the id of the game in hand. The methods below that speak of
// that game need there to be one.
func (s *Session) GameID() GameID {
	if s.current == nil {
		return 0
	}
	return s.current.id
}

// HasGame reports whether there is a game in hand.
func (s *Session) HasGame() bool { return s.current != nil }

// Round returns a snapshot of the game in hand.
func (s *Session) Round() *round.Round {
	r := s.current.Round.Snapshot()
	s.current.slot.Amend(r)
	return r
}

// Board returns the board of the game in hand.
func (s *Session) Board() engine.Game { return s.current.Round.Game() }

// UnderWay reports whether there is a game that has begun and not ended.
func (s *Session) UnderWay() bool {
	return s.HasGame() && s.current.Round.Started() && !s.Board().Status().Over()
}

// Cursor returns the player's place on the board, which is saved with the game.
func (s *Session) Cursor() engine.Point { return s.current.Cursor }

// SetCursor moves the cursor, if p is on the board.
func (s *Session) SetCursor(p engine.Point) {
	if s.current.Round.Size.Contains(p) {
		s.current.Cursor = p
	}
}

// Leave saves the game in hand and lets go of it.
func (s *Session) Leave() {
	s.StopClock()
	s.release(s.previous)
	s.release(s.current)
	s.previous, s.current = nil, nil
}

func (s *Session) release(g *game) {
	if g != nil {
		s.store.Release(g.slot)
	}
}

// Close leaves the game, and waits until all that is to be saved is queued.
func (s *Session) Close() {
	s.Leave()
	s.judging.Wait()
}
