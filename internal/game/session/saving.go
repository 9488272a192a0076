package session

import (
	"time"

	"minesweeper/internal/store"
)

// PrepareSaving opens the database in the background. The function that it
// returns waits until it is known whether games can be saved.
func (s *Session) PrepareSaving() (wait func()) {
	s.store.Prepare()
	return func() {
		_ = s.store.Flush() // NotSaving tells of a failure
	}
}

// NotSaving returns why games are not being saved, or nil if they are.
func (s *Session) NotSaving() error { return s.store.Failure() }

// TakeNotice returns, once, something about the stored games that the player must be told.
func (s *Session) TakeNotice() error { return s.store.TakeNotice() }

// Save queues the game in hand for saving, once a cell has been opened.
func (s *Session) Save() {
	g := s.current
	if g == nil || !g.Round.Started() {
		return
	}
	g.Round.Wait(s.Elapsed())
	saved := g.Game
	saved.Round = *s.Round()
	if s.scrollback && s.ClockRuns() {
		saved.Round.LeftInView = true // as it would be if the program were killed now
	}
	s.store.Save(g.slot, saved, time.Now())
}

// saveCause works out in the background why the game in hand was lost.
func (s *Session) saveCause() {
	r, slot := s.Round(), s.current.slot
	s.judging.Go(func() { s.store.SetCause(slot, store.CauseOf(r)) })
}
