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
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// Puzzle is a position, its answers and their explanation.
type Puzzle struct {
	Topic topic.Topic
	Game  engine.Game // only proven mines are flagged, except by the player in a game of theirs
	Odds  solver.Odds
	Right []engine.Point // in reading order

	// Answer explains one of the right cells.
	Answer coach.Why
	// Mine explains the mine that the puzzle asks for, and is nil if it asks for none.
	Mine  *coach.Why
	Fault Fault // of a puzzle that comes back
	Run   *Run  // nil unless the puzzle is a run
}

// Fault is how the player went wrong in a position that comes back.
type Fault string

// The faults.
const (
	NoFault       Fault = ""
	OpenedMine    Fault = "mine"
	WrongFlag     Fault = "flag"
	PoorGuess     Fault = "poor"
	NeedlessGuess Fault = "needless"
	Missed        Fault = "missed" // in Learn, not in a game
)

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
	switch {
	case key != round.NoCell && len(puzzle.Right) > 0:
		puzzle.Answer = coach.WhyIn(ctx, pos, puzzle.Odds, key)
	case len(puzzle.Right) > 0:
		puzzle.Answer = coach.WhySafe(ctx, pos, puzzle.Odds, pos.Size.Center())
	default:
		advice, ok := solver.Advise(ctx, pos)
		if !ok {
			return puzzle
		}
		puzzle.Answer = coach.WhyIn(ctx, pos, puzzle.Odds, advice.Cell)
		limit := min(advice.Risk+coach.PoorMargin, 1)
		puzzle.Right = cellsWhere(g, func(p engine.Point) bool { return !g.Cell(p).IsOpen() && puzzle.Risk(p) < limit })
	}
	return puzzle
}

// Why explains any cell of the puzzle.
func (puzzle Puzzle) Why(ctx context.Context, cell engine.Point) coach.Why {
	return coach.WhyIn(ctx, solver.See(puzzle.Game), puzzle.Odds, cell)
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

func withoutUnprovenFlags(g engine.Game, odds solver.Odds) engine.Game {
	return withFlags(g, cellsWhere(g, func(p engine.Point) bool {
		risk, _ := odds.At(p)
		return g.Cell(p) == engine.Flagged && risk < 1
	}))
}
