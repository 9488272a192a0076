// Package zini estimates the fewest clicks that clear a board with flags and
// chords, by the greedy method of Zimmermann and Nikolaus.
//
// A safe cell's premium is the 3BV that chording it would solve, less the clicks
// that this takes. The best cell is chorded for as long as that does not lose,
// and otherwise one unit of 3BV is clicked. A move changes only the premiums near
// it, and a binary tree over the cells remembers the best under each node, so a
// move costs time logarithmic in the board.
package zini

import (
	"math"
	"slices"

	"minesweeper/engine"
)

// Of returns the ZiNi of a layout.
func Of(layout engine.Layout) int {
	b := newBoard(layout)
	clicks := 0
	next := 0 // no cell before this one is a unit of 3BV that is left
	for {
		for next < len(b.cells) && !b.cells[next].isUnsolved() {
			next++
		}
		if next == len(b.cells) {
			return clicks
		}
		if best := b.bestUnder(root); b.cells[best].premium >= 0 {
			clicks += b.chord(best)
		} else {
			b.open(next)
			clicks++
		}
	}
}

type cell struct {
	mine    bool
	zero    bool
	opening int  // of a zero, from 1
	alone   bool // safe, and in no opening
	done    bool // opened, or flagged
	premium int
}

func (c cell) isUnsolved() bool { return !c.done && (c.zero || c.alone) }

const (
	root  = 1
	stale = -1
)

// board holds its cells column by column, since ties go down each column from the left.
type board struct {
	cells     []cell
	neighbors [][]int
	// best has the best cell under each node, or stale. Node n has the children
	// 2n and 2n+1, and the cells are the nodes from len(b.cells) on.
	best []int
}

func newBoard(layout engine.Layout) *board {
	size := layout.Size()
	b := &board{
		cells:     make([]cell, size.Cells()),
		neighbors: make([][]int, size.Cells()),
		best:      slices.Repeat([]int{stale}, 2*size.Cells()),
	}
	index := func(p engine.Point) int { return p.Col*size.Height + p.Row }
	all := make([]int, 0, 8*size.Cells())
	for p := range size.Points() {
		c := cell{mine: layout.Mine(p), zero: !layout.Mine(p)}
		first := len(all)
		for q := range size.Neighbors(p) {
			all = append(all, index(q))
			c.zero = c.zero && !layout.Mine(q)
		}
		b.cells[index(p)], b.neighbors[index(p)] = c, all[first:]
	}
	for i := range b.cells {
		c := &b.cells[i]
		c.alone = !c.mine && !c.zero && !slices.ContainsFunc(b.neighbors[i], func(j int) bool { return b.cells[j].zero })
		b.labelOpening(i, i+1)
	}
	return b
}

func (b *board) labelOpening(i, label int) {
	if c := &b.cells[i]; c.zero && c.opening == 0 {
		c.opening = label
		for _, j := range b.neighbors[i] {
			b.labelOpening(j, label)
		}
	}
}

// bestUnder returns the first cell with the highest premium under a node.
func (b *board) bestUnder(node int) int {
	if b.best[node] != stale {
		return b.best[node]
	}
	best := node - len(b.cells)
	if best >= 0 {
		b.cells[best].premium = b.premium(best)
	} else {
		left, right := b.bestUnder(2*node), b.bestUnder(2*node+1)
		best = min(left, right)
		if other := max(left, right); b.cells[other].premium > b.cells[best].premium {
			best = other
		}
	}
	b.best[node] = best
	return best
}

func (b *board) premium(i int) int {
	c := b.cells[i]
	if c.mine {
		return math.MinInt
	}
	premium := -1 // the chord
	if !c.done {
		premium--
	}
	if !c.done && c.alone {
		premium++
	}
	openings := make([]int, 0, 8)
	if c.zero && !c.done {
		openings = append(openings, c.opening)
	}
	for _, j := range b.neighbors[i] {
		switch n := b.cells[j]; {
		case n.done:
		case n.mine:
			premium--
		case n.alone:
			premium++
		case n.zero && !slices.Contains(openings, n.opening):
			openings = append(openings, n.opening)
		}
	}
	return premium + len(openings)
}

// chord opens a cell if need be, flags its mines and chords it. It returns the clicks.
func (b *board) chord(i int) int {
	clicks := 1
	if !b.cells[i].done {
		b.open(i)
		clicks++
	}
	for _, j := range b.neighbors[i] {
		if b.cells[j].mine && !b.cells[j].done {
			clicks++
		}
		b.open(j)
	}
	return clicks
}

// open opens a safe cell and floods from a zero, or flags a mine.
func (b *board) open(i int) {
	if b.cells[i].done {
		return
	}
	b.cells[i].done = true
	b.markStale(i)
	for _, j := range b.neighbors[i] {
		b.markStale(j)
		if b.cells[i].zero {
			b.open(j)
		}
	}
}

func (b *board) markStale(i int) {
	for node := len(b.cells) + i; node >= root && b.best[node] != stale; node /= 2 {
		b.best[node] = stale
	}
}
