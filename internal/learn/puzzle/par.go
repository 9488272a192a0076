package puzzle

import (
	"context"
	"math"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
)

// Par is what a run takes a tidy player, who knows only what the numbers have shown.
type Par struct {
	Clicks     int     // without flags
	WithChords int     // clicks, flags included
	Way        float64 // in cells, from click to click
}

// clearByClicks opens the nearest cell that the easiest step shows, until the
// goal is open, and notes the par. It reports false if it gets stuck.
func (r *Run) clearByClicks(ctx context.Context, g engine.Game) bool {
	at := r.Goal[0]
	for r.Left(g) > 0 {
		way := coach.ByPairs(ctx, g, r.window.contains)
		if len(way.Safe) == 0 {
			return false
		}
		next := solver.Nearest(way.Safe, at)
		if r.Par.Clicks > 0 {
			r.Par.Way += math.Sqrt(float64(solver.Distance(at, next)))
		}
		r.Par.Clicks++
		r.steps = append(r.steps, way.Topic)
		g, at = g.Reveal(next), next
	}
	return true
}

// clearByChords returns the clicks of a player who chords wherever that costs no more than clicking.
func (r *Run) clearByChords(ctx context.Context, g engine.Game) (clicks int) {
	for r.Left(g) > 0 {
		way := coach.ByPairs(ctx, g, r.window.contains)
		best := r.bestChord(g, slices.Concat(way.Obvious, way.ByPairs))
		if best.saves < 0 {
			g = g.Reveal(append(way.Safe, r.covered(g)...)[0])
			clicks++
			continue
		}
		g = withFlags(g, best.flags).Chord(best.number)
		clicks += len(best.flags) + 1
	}
	return clicks
}

// chord is a number to chord, after some flags.
type chord struct {
	number engine.Point
	flags  []engine.Point
	saves  int // clicks, against opening its cells of the goal one by one
}

// bestChord returns the chord that saves most, of those whose mines are known.
func (r *Run) bestChord(g engine.Game, known []engine.Point) chord {
	best := chord{saves: -1}
	for _, number := range cellsWhere(g, func(p engine.Point) bool { return g.Cell(p).IsOpen() }) {
		c, opens := chord{number: number}, 0
		for p := range g.Size().Neighbors(number) {
			switch {
			case !g.Cell(p).CanOpen():
			case slices.Contains(known, p):
				c.flags = append(c.flags, p)
			case r.window.contains(p):
				opens++
			}
		}
		c.saves = opens - len(c.flags) - 1
		if needs(g, number) == len(c.flags) && c.saves > best.saves {
			best = c
		}
	}
	return best
}
