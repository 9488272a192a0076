package noguess

// A board is graded by playing it with one number at a time until that is
// stuck, then with two, then with all logic. A step never takes another away,
// so the first of these that clears the board is its grade. The cost is one solve.

import (
	"context"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
)

// GradeOf returns a board's grade from a safe first cell, or false if it needs a guess.
func GradeOf(ctx context.Context, layout engine.Layout, start engine.Point) (grade.Grade, bool) {
	g := New(layout.Size(), start)
	g.field.lay(layout.Mines())
	g.field.countNeighbors(layout.Mines())
	return g.easiest(ctx, grade.Hard)
}

// easiest returns the first grade, up to limit, whose logic clears the field.
func (g *Generator) easiest(ctx context.Context, limit grade.Grade) (grade.Grade, bool) {
	g.begin()
	for _, level := range grade.All {
		g.openSafeCells(g.logic(ctx, level))
		if g.tracker.Undecided() == 0 {
			return level, true
		}
		if level == limit {
			break
		}
	}
	return grade.Any, false
}

// logic returns the function that finds the next safe cell at a grade.
func (g *Generator) logic(ctx context.Context, level grade.Grade) func() (engine.Point, bool) {
	switch level {
	case grade.Easy:
		return g.tracker.ByOneNumber
	case grade.Medium:
		return g.tracker.ByTwoNumbers
	default:
		return func() (engine.Point, bool) { return g.tracker.Next(ctx) }
	}
}

// LacksOnlyGrade reports whether the grade is why a search found nothing: the
// size does have boards that need no guess, of some other grade.
func LacksOnlyGrade(ctx context.Context, size engine.Size, start engine.Point, want grade.Grade) bool {
	if want == grade.Any {
		return false
	}
	_, err := New(size, start).Board(ctx, 0)
	return err == nil
}
