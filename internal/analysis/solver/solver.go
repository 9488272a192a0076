// Package solver works out what follows from the open numbers and the mine
// count: proofs, exact odds and the best guess. It never sees a layout and
// never trusts a flag.
//
// A [Tracker] settles the easy cells (tracker.go). What remains is grouped into
// boxes and components (frontier.go), ordered (order.go), counted (count.go)
// and joined by mine count (combine.go). Components that a move did not touch are
// not counted again (component.go).
package solver

import (
	"context"
	"slices"

	"minesweeper/engine"
)

// Odds are the chances that cells hold a mine. A risk of exactly 0 or 1 is
// proven, even when the other figures are not exact.
type Odds struct {
	// Exact is false if the work bound was reached or the context ended.
	Exact bool
	// Elsewhere is the risk of the cells that touch no number, or -1 if every
	// undecided cell touches one.
	Elsewhere float64

	size engine.Size
	risk []float64 // -1 where open
}

// At returns the risk at p, or false if p is open.
func (o Odds) At(p engine.Point) (risk float64, covered bool) {
	risk = o.risk[o.size.Index(p)]
	return risk, risk >= 0
}

// Safe returns the cells that are proven safe, in row-major order.
func (o Odds) Safe() []engine.Point { return o.where(0) }

// Mines returns the cells that are proven mines, in row-major order.
func (o Odds) Mines() []engine.Point { return o.where(1) }

func (o Odds) where(risk float64) []engine.Point {
	var cells []engine.Point
	for i, r := range o.risk {
		if r == risk {
			cells = append(cells, o.size.Point(i))
		}
	}
	return cells
}

// MinRisk returns the lowest risk of any covered cell.
func (o Odds) MinRisk() float64 {
	lowest := 1.0
	for _, r := range o.risk {
		if r >= 0 {
			lowest = min(lowest, r)
		}
	}
	return lowest
}

// Solve returns the odds of every covered cell. If no layout fits the
// position, the error is a [Conflict].
func Solve(ctx context.Context, pos Position) (Odds, error) {
	t := acquire(pos)
	defer t.release()
	if !t.count(ctx) {
		return Odds{}, Conflict{minimalConflict(ctx, pos, assumption{}, pos.Size.Center())}
	}
	odds := Odds{Exact: t.counter.exact, Elsewhere: -1, size: pos.Size, risk: make([]float64, len(pos.cells))}
	if t.counter.outsideCells > 0 {
		odds.Elsewhere = t.counter.outside
	}
	// These are the answers of t.risk off the frontier. Calling it for every cell is slower.
	byState := [8]float64{unknown: t.counter.outside, safe: 0, mine: 1, open: -1}
	width := pos.Size.Width
	for row := range pos.Size.Height {
		risks := odds.risk[row*width:][:width]
		for col, s := range t.grid[t.index(engine.Point{Row: row}):][:width] {
			risks[col] = byState[s.state&7]
		}
	}
	for _, cell := range t.counter.cells {
		odds.risk[pos.Size.Index(t.point(cell.at))] = t.risk(cell.at)
	}
	return odds, nil
}

// SolveGame is [Solve] for what the player of a game sees. It cannot fail,
// because the game's own layout fits.
func SolveGame(ctx context.Context, g engine.Game) Odds {
	odds, _ := Solve(ctx, See(g))
	return odds
}

// SafeByNumbers returns those of some cells that the numbers prove safe without the mine count.
func SafeByNumbers(ctx context.Context, pos Position, cells []engine.Point) []engine.Point {
	t := acquire(pos)
	defer t.release()
	t.ignoreCount = true
	if !t.count(ctx) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(cells), func(p engine.Point) bool { return t.Risk(p) != 0 })
}

// Count works out the odds, and reports whether they are exact. Some layout must
// fit. It must come before [Tracker.Risk], [Tracker.MinRisk] and [Tracker.JointRisk].
func (t *Tracker) Count(ctx context.Context) (exact bool) {
	t.count(ctx)
	return t.counter.exact
}

// Risk returns the risk at p, or -1 if p is open.
func (t *Tracker) Risk(p engine.Point) float64 { return t.risk(t.index(p)) }

// MinRisk returns the lowest risk of any covered cell.
func (t *Tracker) MinRisk() float64 {
	if decided, mines := t.covered-t.unknown, t.size.Mines-t.mines; decided > mines {
		return 0
	}
	lowest := 1.0
	if t.counter.outsideCells > 0 {
		lowest = t.counter.outside
	}
	for _, box := range t.counter.boxes {
		lowest = min(lowest, box.risk)
	}
	return lowest
}

// JointRisk returns the chance that at least one of the covered cells is a mine.
func (t *Tracker) JointRisk(ctx context.Context, cells []engine.Point) float64 {
	trial := t.fork()
	trial.assume(assumption{safe: cells})
	if !trial.countLayouts(ctx) {
		return 1
	}
	return max(1-trial.share(t), 0)
}
