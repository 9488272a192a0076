package puzzle

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// Mistake is the puzzle for one of a round's moves.
type Mistake struct {
	Move    int
	Diagram Diagram
}

// FromReport returns the puzzles for a game's mistakes, the latest first. A game
// that was taken over from a replay gives none, as they may be another player's.
func FromReport(ctx context.Context, report coach.Report) []Mistake {
	r := report.Round
	if r.Origin == round.Practice {
		return nil
	}
	var all []Mistake
	walker := coach.NewWalker(r)
	for i, move := range report.Moves {
		if !move.IsMistake() || ctx.Err() != nil {
			continue
		}
		if diagram, ok := diagramOf(ctx, r, i, move.Judgement, walker.Before(i)); ok {
			all = append(all, Mistake{Move: i, Diagram: diagram})
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	slices.Reverse(all)
	return all
}

// FromMove returns the puzzle for a round's move i, if that was a mistake. It
// has the diagram that [FromReport] gives, so that solving it counts for the stored one.
func FromMove(ctx context.Context, r *round.Round, i int) (Diagram, bool) {
	var t solver.Tracker
	t.Load(solver.See(r.After(i)))
	diagram, ok := diagramOf(ctx, r, i, coach.JudgeWith(ctx, r, i, &t), &t)
	return diagram, ok && ctx.Err() == nil
}

// diagramOf reports false if move i makes no puzzle. The tracker must be on the position before the move.
func diagramOf(ctx context.Context, r *round.Round, i int, j coach.Judgement, t *solver.Tracker) (Diagram, bool) {
	m, ok := newMistake(ctx, r, i, j, t)
	if !ok {
		return "", false
	}
	if j.PoorGuess && r.Size.Cells() > coach.LargeBoard {
		return m.cutAroundGuess(ctx, j.Opened, j.Better)
	}
	return m.cutDown(ctx), true
}

// BeforeMove returns the whole position in which a round's move i was made, as it was.
func BeforeMove(ctx context.Context, r *round.Round, i int) Puzzle {
	return newPuzzle(ctx, topic.Mistakes, r.After(i), round.NoCell)
}

// mistake is a position in which the player went wrong.
type mistake struct {
	played engine.Game
	risk   func(engine.Point) float64 // -1 where open
	note   Diagram

	cell engine.Point // where it went wrong
	key  engine.Point // the safe cell to explain, or round.NoCell
	trap engine.Point // the cell if it is a proven mine, or round.NoCell
}

// newMistake reports false if move i makes no puzzle. The tracker must be on the
// position before the move, and stay there while the mistake is used.
func newMistake(ctx context.Context, r *round.Round, i int, j coach.Judgement, t *solver.Tracker) (mistake, bool) {
	// With odds that are not exact, a right answer could be called wrong.
	if !j.IsMistake() || r.After(i).Status() != engine.Playing || !t.Count(ctx) {
		return mistake{}, false
	}
	m := mistake{played: r.After(i), risk: t.Risk, cell: j.Cell, key: nearestSafe(t, r.Size, j.Cell), trap: round.NoCell}
	const near = 9 // a guess farther from the safe cell has nothing to do with it
	if at := r.Moves()[i].At; j.Mark == coach.NeedlessGuess && solver.Distance(at, m.key) <= near {
		m.cell = at
	}
	if t.Risk(j.Cell) == 1 {
		m.trap = j.Cell
	}
	if j.Mark == coach.WrongFlagChord || j.Mark == coach.FlagOnSafe {
		m.note = flagNote
	}
	return m, true
}

// nearestSafe returns the safe cell nearest to a cell, or round.NoCell if none is
// safe. The tracker must have counted.
func nearestSafe(t *solver.Tracker, board engine.Size, cell engine.Point) engine.Point {
	if t.MinRisk() > 0 {
		return round.NoCell
	}
	for reach := 1; ; reach *= 2 {
		w := window{cell.Row, cell.Col, cell.Row, cell.Col}.grown(window{reach, reach, reach, reach}, board)
		safe := w.cellsWhere(func(p engine.Point) bool { return t.Risk(p) == 0 })
		if len(safe) == 0 {
			continue
		}
		// A cell in the window's corner may be farther than one outside it.
		if nearest := solver.Nearest(safe, cell); solver.Distance(nearest, cell) <= reach*reach {
			return nearest
		}
	}
}
