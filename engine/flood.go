package engine

// Opening a zero opens its neighbours in turn. The flood takes a row's run of
// zeros at a time, so it looks at a cell three times, not eight.

// flood is the work of one move that opens cells.
type flood struct {
	marks   draft
	cells   string // of the layout
	width   int
	runs    []int // a cell of each run of zeros that is still to open
	opened  int   // safe cells
	hitMine bool
}

// open uncovers the targets and floods from the zeros among them.
func (g Game) open(targets []Point) Game {
	f := flood{marks: g.marks.edit(), cells: g.layout.cells, width: g.size.Width}
	for _, p := range targets {
		i := g.size.Index(p)
		f.reach(i, i)
	}
	for len(f.runs) > 0 {
		last := len(f.runs) - 1
		at := f.runs[last]
		f.runs = f.runs[:last]
		if f.canOpen(at) {
			f.openRun(at)
		}
	}
	g.marks = f.marks.marks
	g.opened += int32(f.opened)
	switch {
	case f.hitMine:
		g.status = Lost
	case g.SafeLeft() == 0:
		g.status = Won
	default:
		g.status = Playing
	}
	return g
}

func (f *flood) canOpen(i int) bool {
	m := f.marks.at(i)
	return m != opened && m != flagged
}

// reach opens the cells from first to last in one row, or queues their runs.
func (f *flood) reach(first, last int) {
	queued := false // the run that cell i would continue
	for i := first; i <= last; i++ {
		switch {
		case !f.canOpen(i):
			queued = false
		case f.cells[i] == mined:
			f.marks.set(i, opened)
			f.hitMine = true
		case f.cells[i] != 0:
			f.marks.set(i, opened)
			f.opened++
			queued = false
		case !queued:
			f.runs = append(f.runs, i)
			queued = true
		}
	}
}

// openRun opens the run of zeros through a cell, and reaches the cells around it.
func (f *flood) openRun(at int) {
	rowStart := at - at%f.width
	rowEnd := rowStart + f.width
	before := at - 1
	for before >= rowStart && f.cells[before] == 0 && f.canOpen(before) {
		f.marks.set(before, opened)
		before--
	}
	after := at
	for after < rowEnd && f.cells[after] == 0 && f.canOpen(after) {
		f.marks.set(after, opened)
		after++
	}
	f.opened += after - before - 1

	first, last := max(before, rowStart), min(after, rowEnd-1)
	f.reach(first, first)
	f.reach(last, last)
	if rowStart > 0 {
		f.reach(first-f.width, last-f.width)
	}
	if rowEnd < len(f.cells) {
		f.reach(first+f.width, last+f.width)
	}
}
