// Package coach turns the solver's findings into hints and reviews of games,
// as data without wording.
package coach

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// HintKind is what a hint has to say. JSON has these words.
type HintKind string

// The kinds of hint.
const (
	Start     HintKind = "start"      // nothing is open, and the cell is safe by the rules
	WrongFlag HintKind = "wrong_flag" // a flagged cell is proven safe
	SafeCell  HintKind = "safe"
	Guess     HintKind = "guess" // no cell is proven safe
	Done      HintKind = "done"  // no cell is left to open
)

// Hint is the simplest thing that can be said about a position.
type Hint struct {
	Kind HintKind
	Cell engine.Point
	// Lesson is the steps to walk a player through. It takes for granted the
	// flags that are clearly right, and the mines that only add to a count.
	Lesson []Step
	// Steps are the whole proof, in which each step rests only on those before
	// it. Only [Explain] gives them.
	Steps  []Step
	Advice solver.Advice // of a guess

	pos solver.Position
}

// HintFor returns the hint for a round in progress.
func HintFor(ctx context.Context, r *round.Round, cursor engine.Point) Hint {
	g := r.Game()
	if r.Layout.IsZero() {
		return Hint{Kind: Start, Cell: solver.FirstCell(r.Size, r.First)}
	}
	if g.Status() == engine.Ready && r.Start != round.NoCell {
		return Hint{Kind: Start, Cell: r.Start}
	}
	pos := solver.See(g)
	return hintIn(ctx, pos, solver.SolveGame(ctx, g), cursor)
}

func hintIn(ctx context.Context, pos solver.Position, odds solver.Odds, cursor engine.Point) Hint {
	kind, cells := safeCells(pos, odds)
	if len(cells) == 0 {
		return guess(ctx, pos)
	}
	hint := Hint{Kind: kind, pos: pos}
	q := question{pos: pos, cells: cells, cursor: cursor, trusted: trustedFlags(pos, odds)}
	hint.Cell, hint.Lesson = q.lesson(ctx)
	return hint
}

// Explain returns the hint for a position and its odds, with the whole proof.
func Explain(ctx context.Context, pos solver.Position, odds solver.Odds, cursor engine.Point) Hint {
	kind, cells := safeCells(pos, odds)
	if len(cells) == 0 {
		return guess(ctx, pos)
	}
	hint := Hint{Kind: kind, pos: pos}
	hint.Cell, hint.Steps = question{pos: pos, cells: cells, cursor: cursor}.proof(ctx)
	hint.Lesson = WhyIn(ctx, pos, odds, hint.Cell).Lesson
	return hint
}

// safeCells returns the cells that a hint may be about: wrong flags, if there are any.
func safeCells(pos solver.Position, odds solver.Odds) (HintKind, []engine.Point) {
	if wrong := flagged(pos, odds.Safe()); len(wrong) > 0 {
		return WrongFlag, wrong
	}
	return SafeCell, odds.Safe()
}

// trustedFlags returns the flags that a lesson may take for granted: the proven ones, less any
// that share a number with an unproven flag. The player could not tell which of those is right.
func trustedFlags(pos solver.Position, odds solver.Odds) []engine.Point {
	hasUnprovenFlag := func(number engine.Point) bool {
		for p := range pos.Size.Neighbors(number) {
			if pos.At(p) == engine.Flagged && riskAt(odds, p) < 1 {
				return true
			}
		}
		return false
	}
	return slices.DeleteFunc(flagged(pos, odds.Mines()), func(flag engine.Point) bool {
		for p := range pos.Size.Neighbors(flag) {
			if pos.At(p).IsOpen() && hasUnprovenFlag(p) {
				return true
			}
		}
		return false
	})
}

func flagged(pos solver.Position, cells []engine.Point) []engine.Point {
	var flags []engine.Point
	for _, p := range cells {
		if pos.At(p) == engine.Flagged {
			flags = append(flags, p)
		}
	}
	return flags
}

func guess(ctx context.Context, pos solver.Position) Hint {
	advice, ok := solver.Advise(ctx, pos)
	if !ok {
		return Hint{Kind: Done, Cell: round.NoCell}
	}
	return Hint{Kind: Guess, Cell: advice.Cell, Advice: advice}
}

// Holds reports whether the hint can go on in a game that has moved on: all
// that has changed is flags put on mines that its lesson shows.
func (h Hint) Holds(g engine.Game) bool { return holds(h.pos, h.Lesson, g) }

func holds(pos solver.Position, lesson []Step, g engine.Game) bool {
	if len(lesson) == 0 || g.Size() != pos.Size || g.Status().Over() {
		return false
	}
	var mines []engine.Point
	for _, step := range lesson {
		mines = append(mines, step.Given...)
		mines = append(mines, step.Mines...)
		for _, statement := range step.Argument {
			if statement.AllMines() {
				mines = append(mines, statement.Cells...)
			}
		}
	}
	known := newKnowledge(pos, mines)
	now := solver.See(g)
	for p := range pos.Size.Points() {
		rightFlag := now.At(p) == engine.Flagged && known.isMine(p)
		if now.At(p) != pos.At(p) && !rightFlag {
			return false
		}
	}
	return true
}
