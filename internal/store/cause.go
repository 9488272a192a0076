package store

import (
	"context"
	"database/sql"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
)

// Cause is why a game was lost. It is zero for any other game.
type Cause struct {
	Mark      coach.Mark
	PoorGuess bool
}

// CauseOf judges a round's first fatal move, which can take a while.
func CauseOf(r *round.Round) (cause Cause) {
	// This runs in the background, where a panic would end the program with the
	// terminal unrestored. A review judges the same move, and reports one properly.
	defer func() { _ = recover() }()
	for i := range r.Moves() {
		if r.After(i+1).Status() == engine.Lost {
			j := coach.Judge(context.Background(), r, i)
			return Cause{Mark: j.Mark, PoorGuess: j.PoorGuess}
		}
	}
	return Cause{}
}

// IsBadLuck reports whether the loss was no fault of the player's.
func (c Cause) IsBadLuck() bool {
	return coach.Judgement{Mark: c.Mark, PoorGuess: c.PoorGuess}.IsBadLuck()
}

// SetCause queues the verdict on a lost game. Only the first one counts.
func (s *Store) SetCause(slot *Slot, cause Cause) {
	s.enqueue(write{do: func(db *sql.DB) error {
		if slot.generation != s.generation || cause == (Cause{}) {
			return nil
		}
		_, err := db.Exec(setCause, cause.args(slot.id)...)
		return err
	}})
}

// setCause is the statement that goes with [Cause.args].
const setCause = "UPDATE games SET cause = ?, poor_guess = ?, blame = ? WHERE id = ? AND result = 'lost' AND cause = ''"

func (c Cause) args(id int64) []any {
	blame := "mistake"
	if c.IsBadLuck() {
		blame = "luck"
	}
	return []any{c.Mark, c.PoorGuess, blame, id}
}
