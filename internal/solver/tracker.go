package solver

// The tracker keeps, for every cell, which neighbours are undecided and how
// many mines they must hold. Deciding a cell updates its eight neighbours, so
// following a whole game with the one-clue and two-clue rules is linear in the
// size of the board.

import (
	"context"
	"iter"
	"math/bits"
	"slices"
	"sync"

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

// directions are ordered so that 7-d is the opposite of d.
var directions = [8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

// Tracker follows a game as its cells open and finds the safe ones.
type Tracker struct {
	size    engine.Size
	stride  index
	step    [8]index
	reach   [24]index // the cells that can share a neighbour
	grid    []square
	blank   []square // the grid of an untouched board
	clues   []index  // open cells that may still have unknown neighbours
	singles []index  // clues to test alone
	pairs   []index  // clues to test against those in reach
	found   []index  // cells proven safe and not yet handed out
	unknown int
	mines   int  // among the unknown cells
	anyMine bool // ignore the mine count
	broken  bool // a contradiction was met

	counter counter
	child   *Tracker
}

var trackers = sync.Pool{New: func() any { return new(Tracker) }}

// borrow returns a pooled tracker on the position.
func borrow(pos Position) *Tracker {
	t, _ := trackers.Get().(*Tracker)
	t.Load(pos)
	return t
}

func (t *Tracker) release() {
	if !t.counter.large() {
		trackers.Put(t)
	}
}

// Reset starts on an untouched board.
func (t *Tracker) Reset(size engine.Size) {
	if size.Width != t.size.Width || size.Height != t.size.Height {
		t.shape(size)
	}
	t.size, t.unknown, t.mines, t.anyMine, t.broken = size, size.Cells(), size.Mines, false, false
	t.grid = append(t.grid[:0], t.blank...)
	t.clues, t.singles, t.pairs, t.found = t.clues[:0], t.singles[:0], t.pairs[:0], t.found[:0]
}

func (t *Tracker) shape(size engine.Size) {
	t.stride = index(size.Width + 2)
	for d, dir := range directions {
		t.step[d] = index(dir[0])*t.stride + index(dir[1])
	}
	for r, o := range overlaps {
		t.reach[r] = index(o.row)*t.stride + index(o.col)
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

// Load starts on a position. A 3x3 window of bits slides along each row, which
// is much faster than showing the open cells one by one.
func (t *Tracker) Load(pos Position) {
	t.Reset(pos.Size)
	grid, stride, width := t.grid, int(t.stride), pos.Size.Width
	first, covered := int(t.index(engine.Point{})), 0
	for row := range pos.Size.Height {
		line := grid[first+row*stride:][:width]
		for col, c := range pos.cells[row*width:][:width] {
			line[col] = loaded[min(c, engine.Covered)]
			covered += bit(!c.IsOpen())
		}
	}
	clues, n := slices.Grow(t.clues, len(pos.cells)+1)[:len(pos.cells)+1], 0
	for row := range pos.Size.Height {
		start := first + row*stride - 1 // the border before the row
		above, line, below := grid[start-stride:][:stride], grid[start:][:stride], grid[start+stride:][:stride]
		window := 0 // three bits a row, in the order of directions
		for col := 1; col < len(line); col++ {
			window = window>>1&0o333 | bit(above[col].state == unknown)<<2 | bit(line[col].state == unknown)<<5 | bit(below[col].state == unknown)<<8
			s := &line[col-1]
			s.around = uint8(window&0x0f | window>>1&0xf0)
			clues[n] = index(start + col - 1)
			n += bit(s.state == open) & bit(s.around|uint8(s.need) != 0)
		}
	}
	t.unknown, t.clues, t.singles = covered, clues[:n], append(t.singles, clues[:n]...)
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

// fork returns a scratch copy to try something on. The next fork reuses it.
func (t *Tracker) fork() *Tracker {
	if t.child == nil {
		t.child = new(Tracker)
	}
	c := t.child
	c.size, c.stride, c.step, c.reach = t.size, t.stride, t.step, t.reach
	c.unknown, c.mines, c.anyMine, c.broken = t.unknown, t.mines, t.anyMine, t.broken
	c.grid = append(c.grid[:0], t.grid...)
	c.clues = append(c.clues[:0], t.clues...)
	c.singles = append(c.singles[:0], t.singles...)
	c.pairs = append(c.pairs[:0], t.pairs...)
	c.found = c.found[:0]
	return c
}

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

// Show tells the tracker the number on an open cell.
func (t *Tracker) Show(p engine.Point, number engine.Cell) { t.show(t.index(p), int8(number)) }

func (t *Tracker) show(i index, number int8) {
	s := &t.grid[i]
	switch s.state {
	case unknown:
		t.settle(i, open)
	case safe:
	default:
		t.broken = t.broken || s.state == mine
		return
	}
	s.state = open
	s.need += number
	if s.around != 0 || s.need != 0 {
		t.singles = append(t.singles, i)
		t.clues = append(t.clues, i)
	}
}

// settle decides an unknown cell and tells its neighbours.
func (t *Tracker) settle(i index, to state) {
	var mines int8
	switch to {
	case mine:
		mines = 1
	case safe:
		t.found = append(t.found, i)
	}
	grid := t.grid
	grid[i].state = to
	t.unknown--
	t.mines -= int(mines)
	queued := len(t.singles)
	singles := slices.Grow(t.singles, len(t.step))[:queued+len(t.step)]
	for d, step := range &t.step {
		n := &grid[i-step]
		n.around &^= 1 << d
		n.need -= mines
		singles[queued] = i - step
		queued += int(n.flags & waiting)
		n.flags &^= waiting
	}
	t.singles = singles[:queued]
}

// assumption is a set of cells taken to be mines or safe.
type assumption struct{ mines, safe []engine.Point }

func (t *Tracker) assume(a assumption) {
	for _, p := range a.mines {
		t.suppose(t.index(p), mine)
	}
	for _, p := range a.safe {
		t.suppose(t.index(p), safe)
	}
}

func (t *Tracker) suppose(i index, to state) {
	if s := t.grid[i].state; s == unknown {
		t.settle(i, to)
	} else if (s == mine) != (to == mine) {
		t.broken = true
	}
}

// Quick returns a safe cell that the one-clue and two-clue rules prove, and
// that was neither shown nor returned before.
func (t *Tracker) Quick() (engine.Point, bool) {
	for {
		for len(t.found) > 0 {
			if i := pop(&t.found); t.grid[i].state == safe {
				return t.point(i), true
			}
		}
		if !t.deduce() {
			return engine.Point{}, false
		}
	}
}

// Next is like Quick but uses all logic, the mine count included.
func (t *Tracker) Next(ctx context.Context) (engine.Point, bool) {
	if p, ok := t.Quick(); ok || t.unknown == 0 || !t.count(ctx) {
		return p, ok
	}
	for _, c := range t.counter.cells {
		t.decide(c.at)
	}
	if r := t.counter.outside; t.counter.outsideCells > 0 && (r == 0 || r == 1) {
		for i := range t.undecided() {
			t.decide(i)
		}
	}
	return t.Quick()
}

// decide settles a cell if the last count proved it.
func (t *Tracker) decide(i index) {
	if t.grid[i].state != unknown {
		return
	}
	switch t.risk(i) {
	case 0:
		t.settle(i, safe)
	case 1:
		t.settle(i, mine)
	}
}

// Undecided returns how many cells are proven neither safe nor a mine.
func (t *Tracker) Undecided() int { return t.unknown }

// IsSafe reports whether p is open or has been proven safe so far.
func (t *Tracker) IsSafe(p engine.Point) bool {
	s := t.grid[t.index(p)].state
	return s == safe || s == open
}

// IsMine reports whether p has been proven a mine so far.
func (t *Tracker) IsMine(p engine.Point) bool { return t.grid[t.index(p)].state == mine }

// Frontier appends the undecided cells that touch a number, once per number.
func (t *Tracker) Frontier(cells []engine.Point) []engine.Point {
	for _, clue := range t.activeClues() {
		for i := range t.cells(clue, t.grid[clue].around) {
			cells = append(cells, t.point(i))
		}
	}
	return cells
}

func (t *Tracker) activeClues() []index {
	n := 0
	for _, i := range t.clues {
		t.clues[n] = i
		n += bit(t.grid[i].around != 0)
	}
	t.clues = t.clues[:n]
	return t.clues
}

func pop(stack *[]index) index {
	last := len(*stack) - 1
	i := (*stack)[last]
	*stack = (*stack)[:last]
	return i
}
