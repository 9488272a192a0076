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

// Result returns a query for the result of the game. Once it has run,
// [Game.Round] is ranked just as the stored game is.
func (g *Game) Result() func() Result {
	r := g.Round()
	return func() Result {
		comparison, _ := g.session.store.Compare(g.slot, r, time.Now()) // a store that fails has less to compare with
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
