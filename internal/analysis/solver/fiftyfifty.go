package solver

// A 50/50 is a group of cells whose mines can swap places without changing any
// other cell's number, because every outer cell that would show the difference is
// a mine. It is two cells side by side, or a square of four. Half of such layouts
// are lost whatever the player does, so that part of a cell's risk costs nothing
// to take, and taking it early reveals a number. Each possible 50/50 costs one
// count.

import (
	"context"
	"slices"
)

// fiftyFiftyShape gives the two ways in which the mines can lie, and the outer
// cells whose numbers would tell those ways apart.
type fiftyFiftyShape struct{ oneWay, otherWay, outer []offset }

var fiftyFiftyShapes = []fiftyFiftyShape{
	{ // side by side
		oneWay:   []offset{{0, 0}},
		otherWay: []offset{{0, 1}},
		outer:    []offset{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}},
	},
	{ // one above the other
		oneWay:   []offset{{0, 0}},
		otherWay: []offset{{1, 0}},
		outer:    []offset{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}},
	},
	{ // a square
		oneWay:   []offset{{0, 0}, {1, 1}},
		otherWay: []offset{{0, 1}, {1, 0}},
		outer:    []offset{{-1, -1}, {-1, 2}, {2, -1}, {2, 2}},
	},
}

const (
	maxFiftyFiftyWork = 4 << 20
	// fiftyFiftyWeight is how much of the risk that costs nothing counts as a bonus.
	// It and maxUnknownOuterCells have the values that won the most games.
	fiftyFiftyWeight     = 0.9
	maxUnknownOuterCells = 2
)

// rateFiftyFifties gives the candidates their bonus. It returns a cell that can be
// a mine only as part of one 50/50, since no move is better than that.
func (t *Tracker) rateFiftyFifties(ctx context.Context, candidates []candidate) (index, bool) {
	work := 0
	for corner := range t.undecided() {
		for _, shape := range fiftyFiftyShapes {
			if work > maxFiftyFiftyWork || !t.couldBeFiftyFifty(corner, shape) {
				continue
			}
			trial := t.forkWithFiftyFifty(corner, shape)
			fits := trial.count(ctx) && trial.counter.exact
			work += trial.counter.work
			if !fits {
				continue
			}
			free := trial.share(t)
			for _, o := range slices.Concat(shape.oneWay, shape.otherWay) {
				i := t.offset(corner, o)
				if free > t.risk(i)*(1-epsilon) {
					return i, true
				}
				if k := slices.IndexFunc(candidates, func(c candidate) bool { return c.at == i }); k >= 0 {
					candidates[k].bonus += fiftyFiftyWeight * free / candidates[k].safety
				}
			}
		}
	}
	return 0, false
}

// forkWithFiftyFifty returns a fork in which the outer cells are mines, and the
// shape's mines lie the first way.
func (t *Tracker) forkWithFiftyFifty(corner index, shape fiftyFiftyShape) *Tracker {
	trial := t.fork()
	for _, o := range slices.Concat(shape.oneWay, shape.outer) {
		if i := t.offset(corner, o); t.grid[i].state == unknown {
			trial.settle(i, mine)
		}
	}
	for _, o := range shape.otherWay {
		trial.settle(t.offset(corner, o), safe)
	}
	return trial
}

// couldBeFiftyFifty reports whether the shape lies on unknown cells, and its outer
// cells are likely enough to be all mines.
func (t *Tracker) couldBeFiftyFifty(corner index, shape fiftyFiftyShape) bool {
	for _, side := range [...][]offset{shape.oneWay, shape.otherWay} {
		for _, o := range side {
			if t.grid[t.offset(corner, o)].state != unknown {
				return false
			}
		}
	}
	undecided := 0
	for _, o := range shape.outer {
		switch t.grid[t.offset(corner, o)].state {
		case unknown:
			undecided++
		case safe, open:
			return false
		}
	}
	return undecided <= maxUnknownOuterCells
}
