// Package noguess makes boards that logic alone clears from a given first cell.
//
// It draws boards and rejects those that need a guess, which makes every
// no-guess board equally likely. Where that would take too long it moves mines
// instead (repair.go). Either way a board is returned only after a solver that
// sees just the numbers has cleared it.
package noguess

import (
	"context"
	"errors"
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/internal/solver"
)

// ErrNotFound means that the work bound was reached without a board.
var ErrNotFound = errors.New("no board found that needs no guess")

const (
	// drawnCells is how many cells are dealt before drawing gives way to repair.
	drawnCells = 400_000
	// Above this density next to no large board passes, so drawing is brief.
	denseMines = 0.27
)

// Generator makes boards of one size from one first cell. It is not safe for
// concurrent use.
type Generator struct {
	size       engine.Size
	start      engine.Point
	candidates []engine.Point // cells that may hold a mine
	deck       []engine.Point // the candidates shuffled, mines first
	field      field
	tracker    solver.Tracker
	source     rand.PCG
	random     *rand.Rand
}

// New returns a generator. The first cell opens an area wherever there is room.
func New(size engine.Size, start engine.Point) *Generator {
	g := &Generator{size: size, start: start, candidates: engine.Opening.Candidates(size, start), field: newField(size)}
	g.random = rand.New(&g.source)
	return g
}

// Board returns the board for a seed. The search is bounded by work, so a seed
// always gives the same answer unless the context ends first.
func (g *Generator) Board(ctx context.Context, seed uint64) (engine.Layout, error) {
	g.source.Seed(seed, 2)
	g.deck = append(g.deck[:0], g.candidates...)
	draws := drawnCells/g.size.Cells() + 1
	if float64(g.size.Mines) > denseMines*float64(g.size.Cells()) {
		draws = draws/20 + 1
	}
	for n := 0; ; n++ {
		if err := ctx.Err(); err != nil {
			return engine.Layout{}, err
		}
		if n == draws && g.size.Level() == engine.Custom {
			if err := g.repair(ctx); err != nil {
				return engine.Layout{}, err
			}
			break
		}
		g.draw()
		if g.field.hasCoin(g.mines(), g.start) {
			continue
		}
		g.field.number(g.mines())
		g.play(func() (engine.Point, bool) { return g.tracker.Next(ctx) })
		if g.tracker.Undecided() == 0 {
			break
		}
	}
	return engine.NewLayout(g.size.Width, g.size.Height, g.mines())
}

func (g *Generator) mines() []engine.Point { return g.deck[:g.size.Mines] }

// draw deals the mines uniformly. Daily boards depend on its order.
func (g *Generator) draw() {
	for i := range g.size.Mines {
		j := i + g.random.IntN(len(g.deck)-i)
		g.deck[i], g.deck[j] = g.deck[j], g.deck[i]
	}
	g.field.lay(g.mines())
}

// play opens the first cell, then each that next proves safe.
func (g *Generator) play(next func() (engine.Point, bool)) {
	g.tracker.Reset(g.size)
	for p, ok := g.start, true; ok; p, ok = next() {
		g.tracker.Show(p, g.field.shows(p))
	}
}
