package coach

import (
	"slices"

	"minesweeper/engine"
)

// patterns are the runs of numbers that players know by name, longest first.
var patterns = []struct {
	name  string
	needs []int
}{
	{"1-2-2-1", []int{1, 2, 2, 1}},
	{"1-2-1", []int{1, 2, 1}},
	{"1-2", []int{1, 2}},
	{"1-1", []int{1, 1}},
}

// pattern names the run of numbers along a straight wall that begins with a
// step's two clues. As players do, it takes the known mines off each number.
func (k knowledge) pattern(step Step) (string, []Number) {
	if step.Rule != TwoClues {
		return "", nil
	}
	run := k.run(step.Clues[1], step.Clues[0])
	for _, pattern := range patterns {
		head := run[:min(len(run), len(pattern.needs))]
		if slices.EqualFunc(head, pattern.needs, func(n Number, needs int) bool { return n.Needs == needs }) {
			return pattern.name, k.inReadingOrder(head)
		}
	}
	return k.reducedCorner(step)
}

// reducedCorner names a 1-2 that known mines hide, where the wall turns a corner
// after the 1. The 2 shows its mine just as it does along a straight wall.
func (k knowledge) reducedCorner(step Step) (string, []Number) {
	run := k.run(step.Clues[0], step.Clues[1])
	one := k.number(step.Clues[1])
	if len(run) != 1 || run[0].Needs != 2 || one.Needs != 1 || len(run[0].Known)+len(one.Known) == 0 {
		return "", nil
	}
	return "1-2", k.inReadingOrder(append(run, one))
}

func (k knowledge) inReadingOrder(run []Number) []Number {
	slices.SortFunc(run, func(a, b Number) int { return k.size.Index(a.At) - k.size.Index(b.At) })
	return run
}

// run returns the numbers from first through second and on, for as long as all
// their undecided cells lie in one line beside them.
func (k knowledge) run(first, second engine.Point) []Number {
	rows, cols := second.Row-first.Row, second.Col-first.Col
	cells := k.number(first).unknown
	if rows*rows+cols*cols != 1 || len(cells) == 0 {
		return nil
	}
	offWall := func(p engine.Point) bool {
		if rows == 0 {
			return p.Row != cells[0].Row
		}
		return p.Col != cells[0].Col
	}
	var run []Number
	for i := range len(patterns[0].needs) {
		n := k.number(engine.Point{Row: first.Row + i*rows, Col: first.Col + i*cols})
		if len(n.unknown) == 0 || slices.ContainsFunc(n.unknown, offWall) {
			break
		}
		run = append(run, n)
	}
	return run
}
