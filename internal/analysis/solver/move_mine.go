package solver

import "minesweeper/engine"

// MoveMine corrects the open numbers after a mine has moved between two undecided
// cells. What one or two clues have proven still follows from the new numbers: a
// clue that proved something alone touches no undecided cell, and two that did so
// together touch only shared ones, which keeps their difference. Proofs that took
// more clues or the counter may no longer follow.
func (t *Tracker) MoveMine(from, to engine.Point) {
	t.changeNumbers(t.index(from), -1)
	t.changeNumbers(t.index(to), 1)
	t.counter.upToDateAt = outdated
}

// changeNumbers adds to the open numbers around a cell, and has them tested again.
func (t *Tracker) changeNumbers(cell index, by int8) {
	for _, step := range &t.step {
		if n := &t.grid[cell+step]; n.state == open {
			n.need += by
			n.flags &^= waiting
			t.singles = append(t.singles, cell+step)
		}
	}
}
