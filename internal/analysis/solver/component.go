package solver

// A component's count depends only on its clues, so it is kept for as long as
// they stay as they are and no other clue touches its cells. Comparing them with
// the grid takes a few steps for each frontier cell, and holds however the grid
// came about: by a move, by loading an earlier position, or as a fork.

import "slices"

// Components that take more memory than these, in edges and ways, are not reused as buffers.
const (
	maxSpareWhileFollowing = 1 << 10 // a small component might keep the buffer for a whole game
	maxSpare               = 1 << 18
)

// component is the count of some clues that share cells. It does not change
// once counted, so forks can share it.
type component struct {
	owner *counter    // the only one that may reuse its memory
	clues []clueState // the first is the first in the grid
	cells []frontierCell
	// boxes has the risks, unless they depend on the mine count.
	boxes   []boxOdds
	outcome outcome
	work    int

	layers []layer // one for each box
	edges  []edge
	ways   []float64

	minMines int
	totals   []float64 // the layouts by mine count, from minMines on
}

// clueState is all that a count reads of a clue.
type clueState struct {
	at     index
	around uint8
	need   int8
}

func (comp *component) hasSameClues(t *Tracker) bool {
	for _, clue := range comp.clues {
		if s := t.grid[clue.at]; s.state != open || s.around != clue.around || s.need != clue.need {
			return false
		}
	}
	return true
}

// dropChanged drops the components that no longer hold. It returns the clues
// that are then in none, in the order of the grid.
func (c *counter) dropChanged(t *Tracker) []index {
	c.marked = zeros(c.marked, len(t.grid))
	c.changed = c.changed[:0]
	c.drop(maxSpareWhileFollowing, func(comp *component) bool {
		if comp.outcome != counted || !comp.hasSameClues(t) {
			return true
		}
		for _, clue := range comp.clues {
			c.marked[clue.at] = true
		}
		return false
	})
	for _, at := range t.clues {
		if !c.marked[at] {
			c.changed = append(c.changed, at)
		}
	}
	if len(c.components) > 0 {
		c.dropTouched(t)
	}
	slices.Sort(c.changed)
	return c.changed
}

// dropTouched drops the components that share a cell with a changed clue, and adds their clues to those.
func (c *counter) dropTouched(t *Tracker) {
	for _, at := range c.changed {
		for i := range t.cells(at, t.grid[at].around) {
			c.marked[i] = true
		}
	}
	c.drop(maxSpareWhileFollowing, func(comp *component) bool {
		if !slices.ContainsFunc(comp.cells, func(cell frontierCell) bool { return c.marked[cell.at] }) {
			return false
		}
		for _, clue := range comp.clues {
			c.changed = append(c.changed, clue.at)
		}
		return true
	})
}

func (c *counter) dropAll() { c.drop(maxSpare, func(*component) bool { return true }) }

// drop removes some components, and keeps those up to a size as buffers.
func (c *counter) drop(maxSize int, isStale func(*component) bool) {
	c.components = slices.DeleteFunc(c.components, func(comp *component) bool {
		stale := isStale(comp)
		if stale && comp.owner == c && cap(comp.edges)+cap(comp.ways) <= maxSize {
			c.spare = append(c.spare, comp)
		}
		return stale
	})
}

func (c *counter) newComponent() *component {
	if len(c.spare) == 0 {
		return &component{owner: c}
	}
	comp := pop(&c.spare)
	comp.clues, comp.cells, comp.layers = comp.clues[:0], comp.cells[:0], comp.layers[:0]
	comp.edges, comp.ways = comp.edges[:0], comp.ways[:0]
	return comp
}
