package solver

// A coin is a group of cells whose mines can swap places without changing any
// other cell's number, because every cell that could tell is a mine: two cells
// side by side, or a square of four. Half of such layouts are lost whatever the
// player does, so that part of a cell's risk costs nothing to take, and taking
// it early reveals a number. Each possible coin costs one count.

import (
	"context"
	"slices"
)

// fiftyFiftyShape gives the cells that hold the mines one way, those that hold them
// the other way, and those that could tell.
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
	// These two won the most games: how much of a coin's free risk counts, and
	// how many of its witnesses may be undecided.
	fiftyFiftyWeight     = 0.9
	maxUnknownOuterCells = 2
)

// rateFiftyFifties gives the candidates their bonus. If a cell is a mine only ever
// as part of one coin, no move is better, and it is returned.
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

// forkWithFiftyFifty returns a fork in which the shape is a coin that fell heads.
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

// couldBeFiftyFifty reports whether the shape lies on unknown cells, with few enough
// witnesses undecided that all of them may well be mines.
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
