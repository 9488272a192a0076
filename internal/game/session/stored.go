package session

// The ways into a stored game. Each has two steps, because reading waits on the
// disk: a Load finds the game, and Take takes it in hand.

import (
	"errors"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Load finds a game to play, on any goroutine.
type Load func() (Loaded, error)

// Loaded is a game that is locked for this session. It must go to [Session.Take].
type Loaded struct {
	game *game // nil for the game in hand
}

// Take takes a loaded game in hand, with its clock stopped.
func (s *Session) Take(loaded Loaded) {
	if loaded.game == nil {
		return
	}
	s.Leave()
	s.takeInHand(loaded.game)
	s.Save() // it is now the last game played
}

// LoadAndTake is both steps in one, for a caller that may wait on the disk.
func (s *Session) LoadAndTake(load Load) error {
	loaded, err := load()
	if err == nil {
		s.Take(loaded)
	}
	return err
}

// identity tells games apart whether or not they are stored yet.
type identity struct {
	began int64
	size  engine.Size
}

func identityOf(e store.Entry) identity { return identity{e.Began.UnixMilli(), e.Size} }

func (g *game) identity() identity {
	if g == nil {
		return identity{}
	}
	return identity{g.Began.UnixMilli(), g.Round.Size}
}

// Holds reports whether a stored game is the one in hand.
func (s *Session) Holds(e store.Entry) bool { return s.current.identity() == identityOf(e) }

// LoadGame loads an unfinished game.
func (s *Session) LoadGame(e store.Entry) Load {
	inHand := s.current.identity()
	return func() (Loaded, error) { return resume(s.store, e, inHand) }
}

func resume(st *store.Store, e store.Entry, inHand identity) (Loaded, error) {
	if identityOf(e) == inHand {
		return Loaded{}, nil
	}
	stored, slot, err := st.Resume(e.ID)
	if err != nil {
		return Loaded{}, err
	}
	return Loaded{&game{Game: stored, slot: slot}}, nil
}

// LoadLast loads the last unfinished game that no other copy is playing, if
// there is one.
func (s *Session) LoadLast() Load {
	inHand := s.current.identity()
	return func() (Loaded, error) {
		games, _ := s.store.Resumable() // NotSaving tells of a failing store
		for _, e := range games {
			loaded, err := resume(s.store, e, inHand)
			if !errors.Is(err, store.ErrTaken) {
				return loaded, err
			}
		}
		return Loaded{}, nil
	}
}

// Today returns the date of today's daily boards.
func Today() string { return time.Now().UTC().Format(time.DateOnly) }

// LoadDaily loads today's board of a level: the first attempt if that is unfinished
// or still to come, and otherwise one that is not ranked.
func (s *Session) LoadDaily(level engine.Level) Load {
	inHand := s.current.identity()
	return func() (Loaded, error) {
		day := Today()
		setup := round.Given(noguess.Daily(level, day))
		setup.NoGuess = true
		setup.Origin = round.Daily
		setup.Day = day
		attempts, _ := s.store.Dailies(day) // a failing store ranks nothing anyway
		for _, first := range attempts {
			if first.Size != setup.Size {
				continue
			}
			if first.Open {
				return resume(s.store, first, inHand)
			}
			// Another window could bring an abandoned attempt back after this one has
			// shown its mines. Disclosing it marks it as assisted.
			_, _, _ = s.store.Disclose(first.ID)
			setup.Origin = round.Known
		}
		return Loaded{newGame(setup)}, nil
	}
}

// Disclose returns a query for a stored game whose mines are to be shown. If
// the game could still be won, it counts as assisted from now on.
func (s *Session) Disclose(e store.Entry) func() (*round.Round, error) {
	for _, g := range []*game{s.current, s.previous} {
		if g.identity() == identityOf(e) && !g.Round.Game().Status().Over() {
			g.Round.Assisted = true
		}
	}
	return func() (*round.Round, error) {
		stored, _, err := s.store.Disclose(e.ID)
		return &stored.Round, err
	}
}
