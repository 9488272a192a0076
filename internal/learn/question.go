package learn

import (
	"context"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
)

// Question is the puzzle on the board, and the player's attempt at it so far.
type Question struct {
	Puzzle  puzzle.Puzzle
	Board   engine.Game  // the puzzle's, with the player's moves
	Spot    engine.Point // where the action is
	Attempt Result
	// Explaining says that the puzzle's answer is shown, and Objection is what was
	// wrong with the player's move, if they made one.
	Explaining bool
	Objection  *coach.Why

	mistake puzzle.Diagram // its key in the store, if the puzzle is a past mistake
	began   time.Time
	tried   engine.Point // the move to explain, or round.NoCell
	last    engine.Point // the last click in a run that changed something
}

func newQuestion(z puzzle.Puzzle) Question {
	q := Question{Puzzle: z, Board: z.Game, Spot: z.Game.Size().Center(), last: round.NoCell}
	q.Attempt.Drill = history.Drill{Topic: z.Topic, Cells: 1}
	if z.Run != nil {
		q.Spot = z.Run.Stretch[0]
	}
	return q
}

// explained returns the question with its explanation, which is slow to find.
func (q Question) explained(ctx context.Context) Question {
	if run := q.Puzzle.Run; run != nil { // its board has moved on
		near := q.tried
		if near == round.NoCell {
			near = q.Spot
		}
		q.Puzzle = run.PuzzleAt(ctx, q.Board, near)
	}
	q.Explaining, q.Objection = true, nil
	if q.tried != round.NoCell {
		q.Objection = new(q.Puzzle.Why(ctx, q.tried))
	}
	return q
}

// Result is how a puzzle or a run went.
type Result struct {
	history.Drill
	Missed bool         // it took a wrong move or the explanation
	Answer engine.Point // the cell that ended it

	// Of a run:
	Clicks    int
	UsedFlags bool
	Way       float64 // in cells, from click to click
}

// Par returns the clicks that a run should take, in the way that it was or had to be played.
func (r Result) Par(run *puzzle.Run) int {
	if r.UsedFlags || run.NeedsChords {
		return run.Par.WithChords
	}
	return run.Par.Clicks
}

// Solved returns the results that were not missed, newest first.
func Solved(results []Result) history.Drills {
	var drills history.Drills
	for _, r := range slices.Backward(results) {
		if !r.Missed {
			drills = append(drills, r.Drill)
		}
	}
	return drills
}
