package solver

import (
	"context"
	"math"

	"minesweeper/engine"
)

// IsFiftyFifty reports whether a covered cell belongs to a 50/50 that no number
// can ever settle. It supposes the cell to be a mine, and then safe. The cells
// that are thereby settled in opposite ways must hold as many mines in both cases,
// and give the same number to every other cell that could be opened. It follows
// [Tracker.Count], and costs two more counts.
func (t *Tracker) IsFiftyFifty(ctx context.Context, cell engine.Point) bool {
	if !t.counter.exact || math.Abs(t.Risk(cell)-0.5) > epsilon {
		return false
	}
	ifMine := t.settledBy(ctx, assumption{mines: []engine.Point{cell}})
	ifSafe := t.settledBy(ctx, assumption{safe: []engine.Point{cell}})

	swapped := map[engine.Point]bool{}
	numberChange := map[engine.Point]int{}
	totalChange := 0
	for p, mines := range ifMine {
		otherwise, settled := ifSafe[p]
		if !settled || otherwise == mines {
			continue
		}
		swapped[p] = true
		totalChange += mines - otherwise
		for q := range t.size.Neighbors(p) {
			numberChange[q] += mines - otherwise
		}
	}
	for p, change := range numberChange {
		if change != 0 && !swapped[p] && t.Risk(p) != 1 {
			return false
		}
	}
	return totalChange == 0
}

// settledBy returns the undecided cells that an assumption settles, each with
// its number of mines: 0 or 1.
func (t *Tracker) settledBy(ctx context.Context, a assumption) map[engine.Point]int {
	trial := t.fork()
	trial.assume(a)
	trial.count(ctx)
	settled := map[engine.Point]int{}
	note := func(i index) {
		if risk := trial.risk(i); risk == 0 || risk == 1 {
			settled[t.point(i)] = int(risk)
		}
	}
	for _, cell := range t.counter.cells {
		note(cell.at)
	}
	before, after := &t.counter, &trial.counter
	isOutsideUnsettled := after.outsideCells == before.outsideCells && after.outside > 0 && after.outside < 1
	if before.outsideCells > 0 && !isOutsideUnsettled {
		for i := range t.undecided() {
			note(i)
		}
	}
	return settled
}

// findFiftyFifty returns a cell of a 50/50 of any shape that no number can settle.
func (t *Tracker) findFiftyFifty(ctx context.Context) (index, bool) {
	work := 0
	for i := range t.undecided() {
		if math.Abs(t.risk(i)-0.5) > epsilon {
			continue
		}
		if t.IsFiftyFifty(ctx, t.point(i)) {
			return i, true
		}
		work += 2 * t.counter.work
		if work > maxFiftyFiftyWork {
			break
		}
	}
	return 0, false
}
