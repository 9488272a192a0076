package coach

// What one number, or two side by side, prove. A step is given only the mines
// that it cannot do without, and lists every mine that it shows, known or not.

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
)

// Number is an open cell, with the known mines taken off.
type Number struct {
	At    engine.Point
	Known []engine.Point // mines beside it
	Needs int            // how many more it needs

	unknown []engine.Point // its other covered neighbours
}

// knowledge is a position, and the mines that have been worked out in it.
type knowledge struct {
	size  engine.Size
	pos   solver.Position
	mines []bool
}

func newKnowledge(pos solver.Position, mines []engine.Point) knowledge {
	k := knowledge{size: pos.Size, pos: pos, mines: make([]bool, pos.Size.Cells())}
	k.add(mines)
	return k
}

func (k knowledge) isMine(p engine.Point) bool { return k.mines[k.size.Index(p)] }

func (k knowledge) add(mines []engine.Point) {
	for _, p := range mines {
		k.mines[k.size.Index(p)] = true
	}
}

// given returns the known mines that a step's clues touch, or all if it counts them.
func (k knowledge) given(step Step) []engine.Point {
	var mines []engine.Point
	if step.Rule == MineCount {
		for p := range k.size.Points() {
			if k.isMine(p) {
				mines = append(mines, p)
			}
		}
		return mines
	}
	for _, p := range step.Clues {
		mines = append(mines, without(k.number(p).Known, mines)...)
	}
	return mines
}

// number has no cells around it if p is not an open cell.
func (k knowledge) number(p engine.Point) Number {
	n := Number{At: p}
	if !k.size.Contains(p) || !k.pos.At(p).IsOpen() {
		return n
	}
	known, unknown := make([]engine.Point, 0, 8), make([]engine.Point, 0, 8) // on the stack
	for q := range k.size.Neighbors(p) {
		if k.isMine(q) {
			known = append(known, q)
		} else if !k.pos.At(q).IsOpen() {
			unknown = append(unknown, q)
		}
	}
	n.Known = append(n.Known, known...)
	n.unknown = append(n.unknown, unknown...)
	n.Needs = int(k.pos.At(p)) - len(n.Known)
	return n
}

// hasUndecided reports whether p is a number that touches an undecided cell. Most
// do not, and this tells so without the memory that a [Number] takes.
func (k knowledge) hasUndecided(p engine.Point) bool {
	if !k.pos.At(p).IsOpen() {
		return false
	}
	for q := range k.size.Neighbors(p) {
		if !k.isMine(q) && !k.pos.At(q).IsOpen() {
			return true
		}
	}
	return false
}

// alone applies when the number needs none of its cells, or all.
func (n Number) alone() (Step, bool) {
	step := Step{Rule: OneClue, Clues: []engine.Point{n.At}}
	switch {
	case len(n.unknown) == 0:
		return Step{}, false
	case n.Needs == 0:
		step.Given, step.Safe = n.Known, n.unknown
	case n.Needs == len(n.unknown):
		step.Mines = slices.Concat(n.unknown, n.Known)
	default:
		return Step{}, false
	}
	return step, true
}

// against applies when n needs as many more mines than other as it has cells of its own.
func (n Number) against(other Number) (Step, bool) {
	shared := 0
	for _, p := range n.unknown {
		if slices.Contains(other.unknown, p) {
			shared++
		}
	}
	if shared == 0 || n.Needs-other.Needs != len(n.unknown)-shared {
		return Step{}, false
	}
	own := without(n.unknown, other.unknown)
	safe := without(other.unknown, n.unknown)
	return Step{
		Rule:  TwoClues,
		Clues: []engine.Point{n.At, other.At},
		Given: without(other.Known, n.Known),
		Mines: slices.Concat(own, without(n.Known, other.Known)),
		Safe:  safe,
	}, len(own)+len(safe) > 0
}

// frontier returns the open cells that touch a covered one.
func frontier(pos solver.Position) []engine.Point {
	var clues []engine.Point
	for p := range pos.Size.Points() {
		if !pos.At(p).IsOpen() {
			continue
		}
		for q := range pos.Size.Neighbors(p) {
			if !pos.At(q).IsOpen() {
				clues = append(clues, p)
				break
			}
		}
	}
	return clues
}

// numbers returns the clues that still touch an undecided cell.
func (k knowledge) numbers(clues []engine.Point) []Number {
	numbers := make([]Number, 0, len(clues))
	for _, p := range clues {
		if k.hasUndecided(p) {
			numbers = append(numbers, k.number(p))
		}
	}
	return numbers
}

// pairs returns every step that two of the numbers make. They must be in reading order.
func pairs(numbers []Number) []Step {
	const reach = 8 // the squared distance of the farthest numbers that share a cell
	var steps []Step
	for i, a := range numbers {
		for _, b := range numbers[i+1:] {
			if b.At.Row > a.At.Row+2 {
				break
			}
			if solver.Distance(a.At, b.At) > reach {
				continue
			}
			if step, ok := a.against(b); ok {
				steps = append(steps, step)
			}
			if step, ok := b.against(a); ok {
				steps = append(steps, step)
			}
		}
	}
	return steps
}
