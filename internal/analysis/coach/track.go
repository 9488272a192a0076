package coach

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// Tracker takes a solver through a round's moves in order, so that each position
// costs only what its move changed. An undo that covers cells again takes back
// what they proved, and for that the solver reads the whole board once more.
type Tracker struct {
	round *round.Round
	moves int // that it has passed

	opened []engine.Point // the open cells, in the order that they opened
	isOpen []bool

	solver  solver.Tracker
	isAhead bool // the solver has seen cells that are covered again
}

// NewTracker starts before a round's first move.
func NewTracker(r *round.Round) *Tracker {
	t := &Tracker{round: r, isOpen: make([]bool, r.Size.Cells())}
	t.solver.Reset(r.Size)
	return t
}

// Before returns the solver on the position before move i. It cannot go back to an earlier move.
func (t *Tracker) Before(i int) *solver.Tracker {
	for t.moves < i {
		t.pass()
	}
	if t.isAhead {
		t.solver.Load(solver.See(t.round.After(i)))
		t.isAhead = false
	}
	return &t.solver
}

// pass passes one move. It returns the cells that opened, or that an undo covered.
func (t *Tracker) pass() []engine.Point {
	m, before, after := t.round.Moves()[t.moves], t.round.After(t.moves), t.round.After(t.moves+1)
	t.moves++
	if m.Kind == round.Undo {
		return t.cover(after)
	}
	return t.show(after, m.Opens(before))
}

// show takes in those of some cells that are newly open, and those that their zeros flooded.
func (t *Tracker) show(g engine.Game, cells []engine.Point) []engine.Point {
	size, first := g.Size(), len(t.opened)
	for len(cells) > 0 {
		p := cells[len(cells)-1]
		cells = cells[:len(cells)-1]
		if t.isOpen[size.Index(p)] {
			continue
		}
		if c := g.Cell(p); c.IsOpen() {
			t.isOpen[size.Index(p)] = true
			t.opened = append(t.opened, p)
			t.solver.Show(p, c)
			if c == 0 {
				cells = slices.AppendSeq(cells, size.Neighbors(p))
			}
		}
	}
	return t.opened[first:]
}

func (t *Tracker) cover(g engine.Game) []engine.Point {
	left := len(t.opened)
	for left > 0 && !g.Cell(t.opened[left-1]).IsOpen() {
		left--
		t.isOpen[g.Size().Index(t.opened[left])] = false
		t.isAhead = true
	}
	covered := t.opened[left:]
	t.opened = t.opened[:left]
	return covered
}
