package store

import (
	"context"
	"database/sql"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/round"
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
		if slot.generation != s.generation {
			return nil
		}
		return transact(db, func(tx *sql.Tx) error { return saveCause(tx, slot.id, cause) })
	}})
}

func saveCause(tx *sql.Tx, id int64, cause Cause) error {
	if cause == (Cause{}) {
		return nil
	}
	blame := "mistake"
	if cause.IsBadLuck() {
		blame = "luck"
	}
	_, err := tx.Exec("UPDATE games SET cause = ?, poor_guess = ?, blame = ? WHERE id = ? AND result = 'lost' AND cause = ''",
		cause.Mark, cause.PoorGuess, blame, id)
	return err
}
