package solver

// The board is a flat grid with a border, so a neighbour is a fixed step away.

import (
	"iter"
	"math/bits"

	"minesweeper/engine"
)

type state uint8

const (
	border state = iota // padding, so that no neighbour needs a bounds test
	unknown
	safe // proven safe, number not seen
	mine
	open
)

// index is a cell's place in the padded grid.
type index = int32

type square struct {
	state  state
	around uint8 // a bit per direction whose neighbour is unknown
	need   int8  // the number, once open, less the proven mines around
	flags  uint8 // waiting and inPairs
}

const (
	waiting = 1 << iota // a tested clue, to be tested again when a neighbour is decided
	inPairs
)

// offset is the way from one cell to another.
type offset struct{ row, col int }

func (o offset) isNeighbor() bool { return max(o.row, -o.row, o.col, -o.col) == 1 }

// directions are ordered so that 7-d is the opposite of d.
var directions = [8]offset{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

func (t *Tracker) shape(size engine.Size) {
	t.stride = index(size.Width + 2)
	for d, dir := range directions {
		t.step[d] = t.offset(0, dir)
	}
	for r, o := range overlaps {
		t.reach[r] = t.offset(0, o.offset)
	}
	t.blank = make([]square, (size.Height+6)*int(t.stride))
	for p := range size.Points() {
		i := t.index(p)
		t.blank[i].state = unknown
		for d, step := range t.step {
			t.blank[i-step].around |= 1 << d
		}
	}
}

func (t *Tracker) offset(i index, o offset) index { return i + index(o.row)*t.stride + index(o.col) }

func (t *Tracker) index(p engine.Point) index { return index(p.Row+3)*t.stride + index(p.Col+1) }

func (t *Tracker) point(i index) engine.Point {
	return engine.Point{Row: int(i/t.stride) - 3, Col: int(i%t.stride) - 1}
}

// cells yields the neighbours of i whose bits are in mask.
func (t *Tracker) cells(i index, mask uint8) iter.Seq[index] {
	return func(yield func(index) bool) {
		for ; mask != 0; mask &= mask - 1 {
			if !yield(i + t.step[bits.TrailingZeros8(mask)&7]) {
				return
			}
		}
	}
}

// undecided yields the unknown cells.
func (t *Tracker) undecided() iter.Seq[index] {
	return func(yield func(index) bool) {
		for i := range t.grid {
			if t.grid[i].state == unknown && !yield(index(i)) {
				return
			}
		}
	}
}
