// Package noguess makes boards that logic alone clears from a given first cell.
//
// It draws boards and rejects those that need a guess or have another grade,
// which makes every board that is left equally likely. Where that would take too
// long on a custom size, it moves mines instead (repair.go). Either way a board
// is returned only after a solver that sees just the numbers has cleared it.
package noguess

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/grade"
)

// ErrNotFound means that the work bound was reached without a board.
var ErrNotFound = errors.New("no board found that needs no guess")

const (
	// maxDrawnCells is how many cells of random boards are tried before repair takes
	// over.
	maxDrawnCells = 400_000
	// Above highDensity almost no large random board passes, so few are tried.
	highDensity = 0.27
	// gradedDrawFactor multiplies the tries when a grade is asked for, since fewer
	// boards pass.
	gradedDrawFactor = 20
)

// Generator makes boards of one size from one first cell. It is not safe for
// concurrent use.
type Generator struct {
	size       engine.Size
	start      engine.Point
	grade      grade.Grade
	candidates []engine.Point // cells that may hold a mine
	shuffled   []engine.Point // the candidates shuffled, mines first
	field      field
	tracker    solver.Tracker
	source     rand.PCG
	random     *rand.Rand
}

// New returns a generator of boards of any grade. The first cell opens an area
// wherever there is room.
func New(size engine.Size, start engine.Point) *Generator { return NewGraded(size, start, grade.Any) }

// NewGraded is [New] for the boards of one grade.
func NewGraded(size engine.Size, start engine.Point, want grade.Grade) *Generator {
	g := &Generator{
		size:       size,
		start:      start,
		grade:      want,
		candidates: engine.Opening.Candidates(size, start),
		field:      newField(size),
	}
	g.random = rand.New(&g.source)
	return g
}

// Board returns the board for a seed. The search is bounded by work, so a seed
// always gives the same answer unless the context ends first.
func (g *Generator) Board(ctx context.Context, seed uint64) (engine.Layout, error) {
	g.source.Seed(seed, 2)
	g.shuffled = append(g.shuffled[:0], g.candidates...)
	err := g.search(ctx)
	if err == nil {
		err = ctx.Err() // a solve that was cut short may have turned a board down
	}
	if err != nil {
		return engine.Layout{}, err
	}
	return engine.NewLayout(g.size.Width, g.size.Height, g.mines())
}

// search shuffles until g.mines is a board that needs no guess.
func (g *Generator) search(ctx context.Context) error {
	for range g.draws() {
		if err := ctx.Err(); err != nil {
			return err
		}
		g.draw()
		if g.field.hasFiftyFifty(g.mines(), g.start) {
			continue
		}
		g.field.countNeighbors(g.mines())
		if g.accepts(ctx) {
			return nil
		}
	}
	return g.repair(ctx)
}

// draws returns how many boards to draw before repairing one.
func (g *Generator) draws() int {
	if g.size.Level() != engine.Custom {
		return math.MaxInt
	}
	draws := maxDrawnCells/g.size.Cells() + 1
	if float64(g.size.Mines) > highDensity*float64(g.size.Cells()) {
		draws = draws/20 + 1
	}
	if g.grade != grade.Any {
		draws *= gradedDrawFactor
	}
	return draws
}

// accepts reports whether the field needs no guess, and has the grade asked for.
func (g *Generator) accepts(ctx context.Context) bool {
	if g.grade == grade.Any {
		g.begin()
		g.openSafeCells(g.logic(ctx, grade.Hard))
		return g.tracker.Undecided() == 0
	}
	got, _ := g.easiest(ctx, g.grade)
	return got == g.grade
}

func (g *Generator) mines() []engine.Point { return g.shuffled[:g.size.Mines] }

// draw deals the mines uniformly. Daily boards depend on its order.
func (g *Generator) draw() {
	for i := range g.size.Mines {
		j := i + g.random.IntN(len(g.shuffled)-i)
		g.shuffled[i], g.shuffled[j] = g.shuffled[j], g.shuffled[i]
	}
	g.field.lay(g.mines())
}

// begin opens the first cell.
func (g *Generator) begin() {
	g.tracker.Reset(g.size)
	g.tracker.Show(g.start, g.field.numberAt(g.start))
}

// openSafeCells opens each cell that next proves safe.
func (g *Generator) openSafeCells(next func() (engine.Point, bool)) {
	for p, ok := next(); ok; p, ok = next() {
		g.tracker.Show(p, g.field.numberAt(p))
	}
}
