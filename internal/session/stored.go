package session

import (
	"errors"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Loader finds a game to play. Its methods wait on the disk, and may run on any goroutine.
type Loader struct {
	store   *store.Store
	current identity // of the session's game, which needs no loading
}

// Loader returns a loader, for use before the current game is next replaced.
func (s *Session) Loader() Loader { return Loader{s.store, s.current.identity()} }

// Loaded is a game that is locked for this session. It must go to [Session.Take]
// or [Loader.Release].
type Loaded struct {
	game  *Game // nil if the current game stays
	rival *round.Rival
}

// Take makes a loaded game the current one, with its clock stopped. It does
// nothing with the result of a load that failed.
func (s *Session) Take(loaded Loaded) {
	if loaded.game != nil {
		s.Leave()
		s.setCurrent(loaded.game).Save() // it is now the last game played
	}
	if loaded.rival != nil {
		s.current.state.Round.Rival = loaded.rival
	}
}

// Release unlocks a game that is no longer wanted.
func (l Loader) Release(loaded Loaded) {
	if loaded.game != nil {
		l.store.Release(loaded.game.slot)
	}
}

// identity tells games apart whether or not they are stored yet.
type identity struct {
	began int64
	size  engine.Size
}

func identityOf(e history.Entry) identity { return identity{e.Began.UnixMilli(), e.Size} }

func (g *Game) identity() identity {
	if g == nil {
		return identity{}
	}
	return identity{g.state.Began.UnixMilli(), g.state.Round.Size}
}

// Is reports whether a stored game is this one. None is a nil game.
func (g *Game) Is(e history.Entry) bool { return g.identity() == identityOf(e) }

// Resume loads an unfinished game.
func (l Loader) Resume(e history.Entry) (Loaded, error) {
	if identityOf(e) == l.current {
		return Loaded{}, nil
	}
	stored, slot, err := l.store.Resume(e.ID)
	if err != nil {
		return Loaded{}, err
	}
	return Loaded{game: &Game{state: stored, slot: slot}}, nil
}

// Last loads the last unfinished game that no other copy is playing, if there is one.
func (l Loader) Last() (Loaded, error) {
	games, _ := l.store.Resumable() // the front ends warn of a failing store
	for _, e := range games {
		loaded, err := l.Resume(e)
		if !errors.Is(err, store.ErrTaken) {
			return loaded, err
		}
	}
	return Loaded{}, nil
}

// LoadAndUnrank returns a query for a stored game whose mines are to be shown. If
// the game could still be won, it counts as assisted from now on.
func (s *Session) LoadAndUnrank(e history.Entry) func() (*round.Round, error) {
	for g := s.current; g != nil; g = g.previous {
		if g.Is(e) && !g.Board().Status().Over() {
			g.state.Round.Assisted = true
		}
	}
	return func() (*round.Round, error) {
		stored, _, err := s.store.LoadAndUnrank(e.ID)
		return &stored.Round, err
	}
}
