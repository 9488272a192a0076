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
