package solver

// Boards are graded by a solver that may use only one or two numbers at once. The
// mine counter is one more number, whose cells are all the undecided ones.
// Comparing it with each clue is linear in the frontier, and is done only when the
// cheap rules are stuck.

import "minesweeper/engine"

// ByOneNumber is like [Tracker.Quick] but uses one clue, or the counter, at a time.
func (t *Tracker) ByOneNumber() (engine.Point, bool) {
	for {
		p, ok := t.takeFound()
		if ok {
			return p, true
		}
		switch {
		case len(t.singles) > 0:
			t.oneClue(pop(&t.singles))
		case !t.counterAlone():
			return engine.Point{}, false
		}
	}
}

// ByTwoNumbers is like [Tracker.Quick] but also uses a clue with the counter.
func (t *Tracker) ByTwoNumbers() (engine.Point, bool) {
	for {
		if p, ok := t.Quick(); ok {
			return p, true
		}
		if !t.counterAndClue() {
			return engine.Point{}, false
		}
	}
}

// counterAndClue decides the cells away from a clue that leaves them no mines
// or just enough to fill them. It reports whether there was such a clue.
func (t *Tracker) counterAndClue() bool {
	for _, at := range t.activeClues() {
		clue := t.grid[at]
		cells := t.unknown - int(ones(clue.around))
		mines := t.mines - int(clue.need)
		if cells == 0 || mines != 0 && mines != cells {
			continue
		}
		to := mine
		if mines == 0 {
			to = safe
		}
		for i := range t.undecided() {
			if Distance(t.point(i), t.point(at)) > 2 {
				t.settle(i, to)
			}
		}
		return true
	}
	return false
}
