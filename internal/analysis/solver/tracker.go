package solver

// The tracker keeps, for every cell, which neighbours are undecided and how
// many mines they must hold. Deciding a cell updates its eight neighbours, so
// following a whole game with the one-clue and two-clue rules is linear in the
// size of the board.

import (
	"context"
	"slices"

	"minesweeper/engine"
)

// Tracker follows a game as its cells open and finds the safe ones.
type Tracker struct {
	size         engine.Size
	stride       index
	step         [8]index
	reach        [24]index // the cells that can share a neighbour
	grid         []square
	blank        []square // the grid of an untouched board
	clues        []index  // open cells that may still have unknown neighbours
	singles      []index  // clues to test alone
	pairs        []index  // clues to test against those in reach
	found        []index  // cells proven safe and not yet handed out
	covered      int
	unknown      int
	mines        int  // among the unknown cells
	ignoreCount  bool // any number of mines will do
	contradicted bool // no layout fits

	counter counter
	child   *Tracker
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
		t.contradicted = t.contradicted || s.state == mine
		return
	}
	t.covered--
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
		t.contradicted = true
	}
}

// Quick returns a safe cell that the one-clue and two-clue rules prove, and
// that was neither shown nor returned before.
func (t *Tracker) Quick() (engine.Point, bool) {
	for {
		p, ok := t.takeFound()
		if ok {
			return p, true
		}
		if !t.deduce() {
			return engine.Point{}, false
		}
	}
}

func (t *Tracker) takeFound() (engine.Point, bool) {
	for len(t.found) > 0 {
		if i := pop(&t.found); t.grid[i].state == safe {
			return t.point(i), true
		}
	}
	return engine.Point{}, false
}

// Next is like Quick but uses all logic, the mine count included.
func (t *Tracker) Next(ctx context.Context) (engine.Point, bool) {
	if p, ok := t.Quick(); ok {
		return p, true
	}
	if t.unknown == 0 || !t.count(ctx) {
		return engine.Point{}, false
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

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
