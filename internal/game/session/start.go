package session

// The ways into a new game.

import (
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Picked returns the picker's last choice.
func (s *Session) Picked() store.Mode { return s.picked }

// Pick remembers a choice in the picker.
func (s *Session) Pick(mode store.Mode) {
	if !mode.NoGuess {
		mode.Grade = grade.Any
	}
	s.picked = mode
	s.store.Pick(mode)
}

// TurnNoGuess turns the picker's no-guess switch, whose positions are off, any and each grade.
func (s *Session) TurnNoGuess(steps int) {
	size := s.picked.Size
	positions := []store.Mode{{Size: size}, {Size: size, NoGuess: true}}
	for _, g := range grade.All {
		positions = append(positions, store.Mode{Size: size, NoGuess: true, Grade: g})
	}
	now := max(slices.Index(positions, s.picked), 0)
	s.Pick(positions[(now+steps+len(positions))%len(positions)])
}

// Deal picks a size, and begins a game on a random board of it.
func (s *Session) Deal(size engine.Size) {
	mode := s.picked
	mode.Size = size
	s.Pick(mode)
	s.Start(s.Random(size))
}

// Random returns the setup of a random board, of the kind that was picked last.
func (s *Session) Random(size engine.Size) round.Setup {
	return round.Setup{
		Size:    size,
		NoGuess: s.picked.NoGuess,
		Grade:   s.picked.Grade,
		First:   s.settings.FirstClick,
		Seed:    rand.Uint64(),
		Origin:  round.Fresh,
	}
}

// Start begins a game. One that is in hand stays unfinished, to be resumed.
func (s *Session) Start(setup round.Setup) {
	s.Leave()
	s.takeInHand(newGame(setup))
}

func newGame(setup round.Setup) *game {
	g := &game{slot: new(store.Slot)}
	g.seeded = setup.Origin == round.Known && setup.Layout.IsZero()
	g.Round = *round.New(setup)
	g.Cursor = g.Round.Start
	if g.Cursor == round.NoCell {
		g.Cursor = setup.Size.Center()
	}
	return g
}

func (s *Session) takeInHand(g *game) {
	if !g.seeded && !g.Round.Layout.IsZero() {
		// The next board follows from the seed, and must not follow from a known one.
		g.Round.Seed = rand.Uint64()
	}
	s.lastID++
	g.id = s.lastID
	s.current = g
}

// WouldAbandonDaily reports whether [Session.NewBoard] or [Session.Again] would
// abandon the first attempt at a daily board.
func (s *Session) WouldAbandonDaily() bool {
	if !s.UnderWay() {
		return false
	}
	r := s.Round()
	return r.Origin == round.Daily && r.Result() == round.Unfinished
}

// NewBoard abandons the game for another of the same size. A chosen seed leads
// to the next seed, so the boards that follow it can be repeated too.
func (s *Session) NewBoard() {
	setup := s.current.Round.Next()
	setup.First = s.settings.FirstClick
	if !s.current.seeded {
		setup.Origin = round.Fresh
	}
	next := newGame(setup)
	next.Cursor = s.Cursor()
	s.replace(next)
}

// Again abandons the game and covers the same board again.
func (s *Session) Again() {
	if !s.current.Round.Started() {
		return
	}
	next := newGame(s.current.Round.Again())
	next.seeded = s.current.seeded
	s.replace(next)
}

func (s *Session) replace(next *game) {
	if s.current.Round.Started() {
		s.StopClock()
		s.current.Abandoned = s.UnderWay()
		s.Save()
		s.release(s.previous)
		s.previous = s.current
	}
	s.takeInHand(next)
}

// TakeOver begins a practice game from a round's first moves, or from just
// before its end if they reach that.
func (s *Session) TakeOver(r *round.Round, moves int) {
	if r.After(moves).Status().Over() {
		moves--
	}
	setup := r.Again()
	setup.Origin = round.Practice
	setup.Strict = false
	g := newGame(setup)
	g.Round = *round.Replay(setup, r.Moves()[:moves])
	g.Began = time.Now()
	s.Leave()
	s.takeInHand(g)
}
