package engine

// Reveal opens the covered, unflagged cell at p. A zero opens its unflagged
// neighbours in turn. A mine loses, and the last safe cell wins.
func (g Game) Reveal(p Point) Game {
	if !g.accepts(p) || !g.Cell(p).CanOpen() {
		return g
	}
	if g.layout.IsZero() {
		g.layout = deal(g.size, g.first, g.seed, p)
	}
	return g.open([]Point{p})
}

// Chord opens all unflagged neighbours of the open cell at p, if it is a zero
// or has as many flags around it as its number. A wrong flag makes that fatal.
func (g Game) Chord(p Point) Game {
	targets := g.ChordCells(p)
	if len(targets) == 0 {
		return g
	}
	return g.open(targets)
}

// ChordCells returns the cells that [Game.Chord] would open at p, before any flood.
func (g Game) ChordCells(p Point) []Point {
	number := g.Cell(p)
	if !g.accepts(p) || !number.IsOpen() {
		return nil
	}
	var flags Cell
	var targets []Point
	for q := range g.size.Neighbors(p) {
		switch c := g.Cell(q); {
		case c == Flagged:
			flags++
		case c.CanOpen():
			targets = append(targets, q)
		}
	}
	if number != 0 && number != flags {
		return nil
	}
	return targets
}

// Flag puts a flag on the covered cell at p, or takes it off.
func (g Game) Flag(p Point) Game { return g.toggle(p, flagged) }

// Question puts a question mark on the covered cell at p, in place of any
// flag, or takes it off. The mark is only a note: it protects nothing.
func (g Game) Question(p Point) Game { return g.toggle(p, questioned) }

func (g Game) accepts(p Point) bool { return !g.status.Over() && g.size.Contains(p) }

func (g Game) toggle(p Point, to mark) Game {
	if !g.accepts(p) || g.Cell(p).IsOpen() {
		return g
	}
	i := g.size.Index(p)
	from := g.marks.at(i)
	if from == to {
		to = covered
	}
	if from == flagged {
		g.flags--
	} else if to == flagged {
		g.flags++
	}
	d := g.marks.edit()
	d.set(i, to)
	g.marks = d.marks
	return g
}

// open uncovers the targets and floods from the zeros among them. The flood
// takes a row's run of zeros at a time, so it looks at a cell three times, not eight.
func (g Game) open(targets []Point) Game {
	d, cells, width := g.marks.edit(), g.layout.cells, g.size.Width
	closed := func(i int) bool { m := d.at(i); return m != opened && m != flagged }
	runs := make([]int, 0, 64) // a cell of each run that is still to open
	// reach opens the cells from first to last in one row, or queues their runs.
	reach := func(first, last int) {
		for i, queued := first, false; i <= last; i++ {
			switch {
			case !closed(i):
				queued = false
			case cells[i] == mined:
				d.set(i, opened)
				g.status = Lost
			case cells[i] != 0:
				d.set(i, opened)
				g.opened, queued = g.opened+1, false
			case !queued:
				runs, queued = append(runs, i), true
			}
		}
	}
	g.status = Playing
	for _, p := range targets {
		reach(g.size.Index(p), g.size.Index(p))
	}
	for len(runs) > 0 {
		at := runs[len(runs)-1]
		if runs = runs[:len(runs)-1]; !closed(at) {
			continue
		}
		start, before, after := at-at%width, at-1, at
		for ; before >= start && cells[before] == 0 && closed(before); before-- {
			d.set(before, opened)
		}
		for ; after < start+width && cells[after] == 0 && closed(after); after++ {
			d.set(after, opened)
		}
		g.opened += int32(after - before - 1)
		first, last := max(before, start), min(after, start+width-1)
		reach(first, first)
		reach(last, last)
		if start > 0 {
			reach(first-width, last-width)
		}
		if start+width < len(cells) {
			reach(first+width, last+width)
		}
	}
	if g.status == Playing && g.SafeLeft() == 0 {
		g.status = Won
	}
	g.marks = d.marks
	return g
}
