package solver

// Ways to start a tracker: on an untouched board, on a position, or as a copy
// of another. Each is linear in the board, and reuses its buffers.

import (
	"slices"
	"sync"

	"minesweeper/engine"
)

var trackers = sync.Pool{New: func() any { return new(Tracker) }}

// acquire returns a pooled tracker on the position.
func acquire(pos Position) *Tracker {
	t, _ := trackers.Get().(*Tracker)
	t.Load(pos)
	return t
}

func (t *Tracker) release() {
	t.counter.dropAll()
	if !t.counter.large() {
		trackers.Put(t)
	}
}

// Reset starts on an untouched board.
func (t *Tracker) Reset(size engine.Size) {
	if size.Width != t.size.Width || size.Height != t.size.Height {
		t.shape(size)
		t.counter.dropAll()
	}
	t.size = size
	t.covered, t.unknown, t.mines = size.Cells(), size.Cells(), size.Mines
	t.ignoreCount, t.contradicted = false, false
	t.grid = append(t.grid[:0], t.blank...)
	t.clues = t.clues[:0]
	t.singles = t.singles[:0]
	t.pairs = t.pairs[:0]
	t.found = t.found[:0]
	t.counter.upToDateAt = outdated
}

// Load starts on a position. A 3x3 window of bits slides along each row, which
// is much faster than showing the open cells one by one.
func (t *Tracker) Load(pos Position) {
	t.Reset(pos.Size)
	grid, stride, width := t.grid, int(t.stride), pos.Size.Width
	first := int(t.index(engine.Point{}))
	covered := 0
	for row := range pos.Size.Height {
		line := grid[first+row*stride:][:width]
		for col, c := range pos.cells[row*width:][:width] {
			line[col] = loaded[min(c, engine.Covered)]
			covered += bit(!c.IsOpen())
		}
	}
	// Every cell is written to clues, and n moves past those that are one.
	clues := slices.Grow(t.clues, len(pos.cells)+1)[:len(pos.cells)+1]
	n := 0
	for row := range pos.Size.Height {
		start := first + row*stride - 1 // the border before the row
		above := grid[start-stride:][:stride]
		line := grid[start:][:stride]
		below := grid[start+stride:][:stride]
		window := 0 // three bits a row, in the order of directions
		for col := 1; col < len(line); col++ {
			window = window >> 1 & 0b011_011_011
			window |= bit(above[col].state == unknown) << 2
			window |= bit(line[col].state == unknown) << 5
			window |= bit(below[col].state == unknown) << 8
			s := &line[col-1]
			s.around = uint8(window&0x0f | window>>1&0xf0) // without the middle bit
			clues[n] = index(start + col - 1)
			n += bit(s.state == open) & bit(s.around|uint8(s.need) != 0)
		}
	}
	t.covered, t.unknown = covered, covered
	t.clues = clues[:n]
	t.singles = append(t.singles, t.clues...)
}

// loaded is the square of each number, and of a covered cell.
var loaded = func() (all [engine.Covered + 1]square) {
	for number := range engine.Covered {
		all[number] = square{state: open, need: int8(number)}
	}
	all[engine.Covered].state = unknown
	return all
}()

// bit lets the hot loops count without branching, as boards defeat branch prediction.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// fork returns a scratch copy to try something on. It shares t's components, so
// it is good until t counts again. The next fork reuses it.
func (t *Tracker) fork() *Tracker {
	if t.child == nil {
		t.child = new(Tracker)
	}
	c := t.child
	c.size, c.stride, c.step, c.reach = t.size, t.stride, t.step, t.reach
	c.covered, c.unknown, c.mines = t.covered, t.unknown, t.mines
	c.ignoreCount, c.contradicted = t.ignoreCount, t.contradicted
	c.grid = append(c.grid[:0], t.grid...)
	c.clues = append(c.clues[:0], t.clues...)
	c.singles = append(c.singles[:0], t.singles...)
	c.pairs = append(c.pairs[:0], t.pairs...)
	c.found = c.found[:0]
	c.counter.upToDateAt = outdated
	c.counter.dropAll()
	c.counter.components = append(c.counter.components, t.counter.components...)
	return c
}
