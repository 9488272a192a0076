package session

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// Result is a game that has ended, beside the games before it.
type Result struct {
	Round *round.Round // ranked just as the stored game is
	Score round.Score
	Pace  round.Pace
	store.Comparison

	wonBefore bool // at this size; looked up only after a loss at Beginner size
}

// Result returns a query for the result of the game. Once it has run,
// [Game.Round] is ranked just as the stored game is.
func (g *Game) Result() func() Result {
	r := g.Round()
	return func() Result {
		comparison, _ := g.session.store.Compare(g.slot, r, time.Now()) // a store that fails has less to compare with
		result := Result{Round: r, Score: r.Score(), Pace: r.Pace(), Comparison: comparison}
		if isBeginnerLoss(r) {
			wins, _ := g.session.store.Count(store.Filter{Result: round.Won, Size: r.Size})
			result.wonBefore = wins > 0
		}
		return result
	}
}

// IsForNewcomer reports whether the game was lost at Beginner size, by a player
// who has yet to win there. Figures of speed would mean nothing to them.
func (r Result) IsForNewcomer() bool { return isBeginnerLoss(r.Round) && !r.wonBefore }

func isBeginnerLoss(r *round.Round) bool {
	return r.Size == engine.Beginner.Size() && r.Game().Status() == engine.Lost
}

// Streak returns the streak that the game made: in days for a daily board, and
// otherwise in wins.
func (r Result) Streak() int {
	if r.Round.Origin == round.Daily {
		return r.Records.Days
	}
	return r.Records.Streak
}
