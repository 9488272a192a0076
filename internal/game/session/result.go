package session

import (
	"time"

	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Result is a game that has ended, beside the games before it.
type Result struct {
	Round *round.Round // ranked just as the stored game is
	Score round.Score
	Pace  round.Pace
	store.Comparison
}

// Result returns a query for the result of the game in hand. Once it has run,
// [Session.Round] is ranked just as the stored game is.
func (s *Session) Result() func() Result {
	r, slot := s.Round(), s.current.slot
	return func() Result {
		comparison, _ := s.store.Compare(slot, r, time.Now()) // a store that fails has less to compare with
		return Result{Round: r, Score: r.Score(), Pace: r.Pace(), Comparison: comparison}
	}
}

// Streak returns the streak that the game made: in days for a daily board, and
// otherwise in wins.
func (r Result) Streak() int {
	if r.Round.Origin == round.Daily {
		return r.Records.Days
	}
	return r.Records.Streak
}
