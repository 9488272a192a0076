package session

import (
	"context"
	"time"

	"minesweeper/internal/coach"
	"minesweeper/internal/round"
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

// Notice returns, once, something about the stored games that the player must be told.
func (s *Session) Notice() error { return s.store.Notice() }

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

// saveBlame works out in the background whether the loss just made could have been avoided.
func (s *Session) saveBlame() {
	r, slot := s.Round(), s.current.slot
	s.judging.Go(func() {
		// A panic here would end the program with the terminal unrestored. The
		// interface judges the same move, and reports one properly.
		defer func() { _ = recover() }()
		blame := store.Mistake
		if coach.Judge(context.Background(), r, len(r.Moves())-1).IsBadLuck() {
			blame = store.BadLuck
		}
		s.store.SetBlame(slot, blame)
	})
}

// Records returns a query for what the game in hand achieved. Once it has run,
// [Session.Round] is ranked just as the stored game is.
func (s *Session) Records() func() store.Records {
	r, slot := s.Round(), s.current.slot
	return func() store.Records {
		records, _ := s.store.Records(slot) // a store that fails has no records to tell
		slot.Amend(r)
		if r.Origin == round.Daily && r.Result() == round.Won {
			records.Days, _ = s.store.DailyStreak(time.Now())
		}
		return records
	}
}
