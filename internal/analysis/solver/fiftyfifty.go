package solver

// A 50/50 is a group of cells whose mines can swap places without changing any
// other cell's number, because every outer cell that would show the difference is
// a mine. It is two cells side by side, or a square of four. Half of such layouts
// are lost whatever the player does, so that part of a cell's risk costs nothing
// to take, and taking it early reveals a number. Any other cell gains as well, if
// its being safe makes the 50/50 less likely. Each possible 50/50 costs one count.

import (
	"context"
	"slices"
)

// fiftyFiftyShape gives the two ways in which the mines can lie, and the outer
// cells whose numbers would tell those ways apart.
type fiftyFiftyShape struct{ oneWay, otherWay, outer []offset }

var fiftyFiftyShapes = []*fiftyFiftyShape{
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
	// minFiftyFiftyChance is the estimated chance below which a 50/50 is not counted.
	minFiftyFiftyChance = 0.003
	// fiftyFiftyWeight is how much of the risk that costs nothing counts as a bonus.
	fiftyFiftyWeight = 0.65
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
			lost := trial.share(t) // as many layouts again lie the other way
			members := make([]index, 0, 4)
			for _, o := range slices.Concat(shape.oneWay, shape.otherWay) {
				i := t.offset(corner, o)
				if lost > t.risk(i)*(1-epsilon) {
					return i, true
				}
				members = append(members, i)
			}
			for k, c := range candidates {
				stillLost := lost * (1 - trial.risk(c.at)) / c.safety // once c has proved safe
				if slices.Contains(members, c.at) {
					stillLost = 0
				}
				candidates[k].bonus += fiftyFiftyWeight * (lost - stillLost)
			}
		}
	}
	return 0, false
}

// forkWithFiftyFifty returns a fork in which the outer cells are mines, and the
// shape's mines lie the first way.
func (t *Tracker) forkWithFiftyFifty(corner index, shape *fiftyFiftyShape) *Tracker {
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

// couldBeFiftyFifty reports whether the shape lies on unknown cells, and is likely
// enough if their risks are taken to be independent.
func (t *Tracker) couldBeFiftyFifty(corner index, shape *fiftyFiftyShape) bool {
	likelihood := 1.0
	for _, o := range shape.otherWay {
		i := t.offset(corner, o)
		if t.grid[i].state != unknown {
			return false
		}
		likelihood *= 1 - t.risk(i)
	}
	for _, o := range shape.oneWay {
		i := t.offset(corner, o)
		if t.grid[i].state != unknown {
			return false
		}
		likelihood *= t.risk(i)
	}
	for _, o := range shape.outer {
		if i := t.offset(corner, o); t.grid[i].state != border {
			likelihood *= t.risk(i) // negative if the cell is open
		}
		if likelihood < minFiftyFiftyChance {
			return false
		}
	}
	return true
}
