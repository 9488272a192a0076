package solver

// Only a few cells are worth a closer look as a guess: those nearly as safe as the
// safest, whose number is not known already. One pass over the grid finds them.

import (
	"cmp"
	"math"
	"slices"
)

const (
	// epsilon is the difference below which two chances are taken as equal.
	epsilon = 1e-9
	// minSafetyRatio is the part of the best safety that a candidate must have.
	minSafetyRatio = 0.88
)

type candidate struct {
	at     index
	safety float64
	bonus  float64 // for the later guesses that opening it may save
	score  float64 // from looking ahead
}

// candidates returns the cells worth weighing, safest first. Among equals,
// those with fewer unknown neighbours come first: they are likelier to open an area.
func (t *Tracker) candidates() []candidate {
	var all, uninformative []candidate
	var remote [9]bool // one cell far from any clue stands for all that have as many unknown neighbours
	floor := 0.0
	for i := range t.undecided() {
		c := candidate{at: i, safety: 1 - t.risk(i), bonus: mineNeighborBonus * float64(-t.grid[i].need)}
		if c.safety < floor || c.safety == 0 {
			continue
		}
		if n := ones(t.grid[i].around); n > 0 && t.remote(i) {
			if remote[n] {
				continue
			}
			remote[n] = true
		} else if t.isUninformative(i) {
			uninformative = append(uninformative, c)
			continue
		}
		all = append(all, c)
		floor = max(floor, c.safety*minSafetyRatio)
	}
	if len(all) == 0 {
		all = uninformative
	}
	slices.SortStableFunc(all, func(a, b candidate) int {
		bySafety := cmp.Compare(math.Round(b.safety/epsilon), math.Round(a.safety/epsilon))
		byNeighbors := cmp.Compare(ones(t.grid[a.at].around), ones(t.grid[b.at].around))
		return cmp.Or(bySafety, byNeighbors)
	})
	return slices.DeleteFunc(all, func(c candidate) bool { return c.safety < floor })
}

// remote reports whether neither the cell nor a neighbour is on the frontier.
func (t *Tracker) remote(i index) bool {
	for j := range t.cells(i, t.grid[i].around) {
		if t.counter.cellAt[j] != 0 {
			return false
		}
	}
	return t.counter.cellAt[i] == 0
}

// isUninformative reports whether a cell's number is known before it opens: it has
// no unknown neighbours, or exactly those of some clue.
func (t *Tracker) isUninformative(i index) bool {
	around := t.grid[i].around
	if around == 0 {
		return true
	}
	for r, step := range &t.reach {
		clue := t.grid[i+step]
		if around&^overlaps[r].shared != 0 || clue.state != open {
			continue
		}
		own := ones(clue.around &^ overlaps[23-r].shared)
		if t.grid[i].state == unknown && overlaps[r].isNeighbor() {
			own-- // the cell itself
		}
		if own == 0 {
			return true
		}
	}
	return false
}
