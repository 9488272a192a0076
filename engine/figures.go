package engine

// Figures measure how much work a layout is.
type Figures struct {
	// BBBV, written 3BV, is the fewest reveals that clear the board: one for
	// each opening and one for each safe cell outside all openings.
	BBBV int
	// Openings are the groups of touching zeros, each with its border.
	Openings int
	// Islands are the groups of touching safe cells outside all openings.
	Islands int
}

// Figures measures the layout.
func (l Layout) Figures() Figures { return l.measure(func(int) bool { return true }) }

// SolvedBBBV returns the part of the 3BV that is done: the openings that are
// wholly open, and the open cells outside all openings.
func (g Game) SolvedBBBV() int {
	return g.layout.measure(func(i int) bool { return g.marks.at(i) == opened }).BBBV
}

// measure walks the openings, then the islands. Only cells that are done count
// towards the 3BV.
func (l Layout) measure(done func(i int) bool) Figures {
	var f Figures
	seen := make([]bool, len(l.cells))
	var stack []int
	// walk visits the group around i. It passes on only through cells that spread.
	walk := func(i int, spreads func(number byte) bool) (doneCells int, allDone bool) {
		seen[i] = true
		allDone = true
		stack = append(stack, i)
		for len(stack) > 0 {
			i = stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if done(i) {
				doneCells++
			} else {
				allDone = false
			}
			for q := range l.size.Neighbors(l.size.Point(i)) {
				j := l.size.Index(q)
				if !spreads(l.cells[j]) {
					allDone = allDone && done(j)
				} else if !seen[j] {
					stack = append(stack, j)
				}
				seen[j] = true
			}
		}
		return doneCells, allDone
	}
	for i := range seen {
		if !seen[i] && l.cells[i] == 0 {
			f.Openings++
			if _, whole := walk(i, func(n byte) bool { return n == 0 }); whole {
				f.BBBV++
			}
		}
	}
	for i := range seen {
		if !seen[i] && l.cells[i] != mined {
			f.Islands++
			cells, _ := walk(i, func(n byte) bool { return n != mined })
			f.BBBV += cells
		}
	}
	return f
}
