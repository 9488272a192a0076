// Package autoplay lets the solver play whole games through the engine.
package autoplay

import (
	"context"
	"math"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
)

// Move is one cell opened by the solver.
type Move struct {
	Cell  engine.Point
	Guess bool
	Mines []engine.Point // proven since the last move
}

// Play plays a setup's game to its end, and calls watch, if it is not nil, with
// each move. The solver learns only the numbers on open cells.
func Play(ctx context.Context, setup round.Setup, watch func(Move)) (engine.Game, error) {
	g, err := engine.New(setup.Size, setup.First, setup.Seed)
	if err != nil {
		return g, err
	}
	move := Move{Cell: solver.FirstCell(setup.Size, setup.First)}
	if setup.NoGuess {
		move.Cell = setup.Size.Center()
		layout, err := noguess.NewGraded(setup.Size, move.Cell, setup.Grade).Board(ctx, setup.Seed)
		if err != nil {
			return g, err
		}
		g = engine.FromLayout(layout)
	}
	var t solver.Tracker
	reported := map[engine.Point]bool{}
	t.Reset(setup.Size)
	for {
		if !g.Cell(move.Cell).IsOpen() { // a flood may have opened it
			g = g.Reveal(move.Cell)
			if watch != nil {
				move.Mines = newMines(&t, setup.Size, reported)
				watch(move)
			}
		}
		if g.Status().Over() {
			return g, nil
		}
		t.Show(move.Cell, g.Cell(move.Cell))
		advice, _ := t.Advise(ctx)
		if ctx.Err() != nil {
			return g, ctx.Err()
		}
		move = Move{Cell: advice.Cell, Guess: advice.Risk > 0}
	}
}

// newMines returns the proven mines that are not in reported, and adds them to it.
func newMines(t *solver.Tracker, size engine.Size, reported map[engine.Point]bool) []engine.Point {
	var mines []engine.Point
	for p := range size.Points() {
		if t.IsMine(p) && !reported[p] {
			reported[p] = true
			mines = append(mines, p)
		}
	}
	return mines
}

// Interval returns the low and high ends of Wilson's 95% interval for a win rate.
func Interval(wins, games int) [2]float64 {
	const z = 1.959964
	n := float64(games)
	rate := float64(wins) / n
	middle := rate + z*z/(2*n)
	margin := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not put an end on the wrong side of the rate, or past 0 or 1.
	low := max(min((middle-margin)/scale, rate), 0)
	high := min(max((middle+margin)/scale, rate), 1)
	return [2]float64{low, high}
}
