package coach

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// Walker takes a solver through a round's moves in order, so that each position
// costs only what its move changed. An undo that covers cells again takes back
// what they proved, and for that the solver reads the whole board once more.
type Walker struct {
	round *round.Round
	moves int // that it has passed

	opened []engine.Point // the open cells, in the order that they opened
	isOpen []bool

	solver  solver.Tracker
	isAhead bool // the solver has seen cells that are covered again
}

// NewWalker starts before a round's first move.
func NewWalker(r *round.Round) *Walker {
	w := &Walker{round: r, isOpen: make([]bool, r.Size.Cells())}
	w.solver.Reset(r.Size)
	return w
}

// Before returns the solver on the position before move i. It cannot go back to an earlier move.
func (w *Walker) Before(i int) *solver.Tracker {
	for w.moves < i {
		w.pass()
	}
	if w.isAhead {
		w.solver.Load(solver.See(w.round.After(i)))
		w.isAhead = false
	}
	return &w.solver
}

// pass passes one move. It returns the cells that opened, or that an undo covered.
func (w *Walker) pass() []engine.Point {
	m, before, after := w.round.Moves()[w.moves], w.round.After(w.moves), w.round.After(w.moves+1)
	w.moves++
	if m.Kind == round.Undo {
		return w.cover(after)
	}
	return w.show(after, m.Opens(before))
}

// show takes in those of some cells that are newly open, and those that their zeros flooded.
func (w *Walker) show(g engine.Game, cells []engine.Point) []engine.Point {
	size, first := g.Size(), len(w.opened)
	for len(cells) > 0 {
		p := cells[len(cells)-1]
		cells = cells[:len(cells)-1]
		if w.isOpen[size.Index(p)] {
			continue
		}
		if c := g.Cell(p); c.IsOpen() {
			w.isOpen[size.Index(p)] = true
			w.opened = append(w.opened, p)
			w.solver.Show(p, c)
			if c == 0 {
				cells = slices.AppendSeq(cells, size.Neighbors(p))
			}
		}
	}
	return w.opened[first:]
}

func (w *Walker) cover(g engine.Game) []engine.Point {
	left := len(w.opened)
	for left > 0 && !g.Cell(w.opened[left-1]).IsOpen() {
		left--
		w.isOpen[g.Size().Index(w.opened[left])] = false
		w.isAhead = true
	}
	covered := w.opened[left:]
	w.opened = w.opened[:left]
	return covered
}
