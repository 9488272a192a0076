// Package puzzle makes positions to practise on: from a seed for each topic, and
// from the mistakes in a game.
//
// One rule answers them all. Any cell that is proven safe is right, and any other
// is wrong, mine or not. Where none is safe, a guess is right unless the coach
// would call it poor.
package puzzle

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

// Puzzle is a position, its answers and their explanation.
type Puzzle struct {
	Topic topic.Topic
	Game  engine.Game // only proven mines are flagged
	Odds  solver.Odds
	Right []engine.Point // in reading order

	// Answer explains one of the right cells.
	Answer coach.Why
	// Trap explains the proven mine that was opened in the player's own game.
	// Its Finding is NoFinding in any other puzzle.
	Trap coach.Why
	// WrongFlag says that the mistake in the player's own game was a flag.
	WrongFlag bool
}

// IsGuess reports whether no cell is safe.
func (puzzle Puzzle) IsGuess() bool { return puzzle.Answer.Finding == coach.FoundRisk }

// IsRight reports whether opening a cell solves the puzzle.
func (puzzle Puzzle) IsRight(p engine.Point) bool { return slices.Contains(puzzle.Right, p) }

// Risk returns the chance that a covered cell is a mine.
func (puzzle Puzzle) Risk(p engine.Point) float64 {
	risk, _ := puzzle.Odds.At(p)
	return risk
}

// newPuzzle solves a position. The answer explained is the key, a safe cell, or for
// round.NoCell the easiest there is.
func newPuzzle(ctx context.Context, t topic.Topic, g engine.Game, key engine.Point) Puzzle {
	pos := solver.See(g)
	puzzle := Puzzle{Topic: t, Game: g, Odds: solver.SolveGame(ctx, g)}
	puzzle.Right = puzzle.Odds.Safe()
	if key == round.NoCell {
		key = coach.Explain(ctx, pos, puzzle.Odds, pos.Size.Center()).Cell
	}
	if key == round.NoCell { // the context has ended
		return puzzle
	}
	puzzle.Answer = coach.WhyIn(ctx, pos, puzzle.Odds, key)
	if puzzle.IsGuess() {
		limit := min(puzzle.Answer.Risk+coach.PoorMargin, 1)
		puzzle.Right = cellsWhere(g, func(p engine.Point) bool { return g.Cell(p).CanOpen() && puzzle.Risk(p) < limit })
	}
	return puzzle
}

func cellsWhere(g engine.Game, holds func(engine.Point) bool) []engine.Point {
	var cells []engine.Point
	for p := range g.Size().Points() {
		if holds(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

func withFlags(g engine.Game, cells []engine.Point) engine.Game {
	for _, p := range cells {
		g = g.Flag(p)
	}
	return g
}

// opened returns a game in which just the chosen cells are open, and none is flagged.
func opened(layout engine.Layout, isOpen func(engine.Point) bool) engine.Game {
	g := engine.FromLayout(layout)
	covered := cellsWhere(g, func(p engine.Point) bool { return !isOpen(p) })
	g = withFlags(g, covered) // the flags keep a zero from opening these cells
	for p := range layout.Size().Points() {
		g = g.Reveal(p)
	}
	return withFlags(g, covered)
}
