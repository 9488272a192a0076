package noguess

import (
	"slices"

	"minesweeper/engine"
)

// field is a layout that can change in place, padded by two cells so that
// nothing needs a bounds test.
type field struct {
	stride  int
	blank   []bool
	solid   []bool  // a mine, or off the board: shows no number
	numbers []uint8 // mines around
}

func newField(size engine.Size) field {
	f := field{stride: size.Width + 2}
	f.blank = slices.Repeat([]bool{true}, (size.Height+5)*f.stride)
	for p := range size.Points() {
		f.blank[f.index(p)] = false
	}
	f.solid, f.numbers = slices.Clone(f.blank), make([]uint8, len(f.blank))
	return f
}

func (f *field) index(p engine.Point) int { return (p.Row+2)*f.stride + p.Col + 2 }

func (f *field) shows(p engine.Point) engine.Cell { return engine.Cell(f.numbers[f.index(p)]) }

// lay places the mines; number must follow before the numbers are read.
func (f *field) lay(mines []engine.Point) {
	copy(f.solid, f.blank)
	for _, p := range mines {
		f.solid[f.index(p)] = true
	}
}

func (f *field) number(mines []engine.Point) {
	clear(f.numbers)
	for _, p := range mines {
		i := f.index(p)
		for _, row := range [...]int{i - f.stride, i, i + f.stride} {
			f.numbers[row-1]++
			f.numbers[row]++
			f.numbers[row+1]++
		}
	}
}

// hasCoin reports whether a mine could swap with the cell beside it without
// changing any other number. No logic tells such a pair apart, so the board can
// be rejected unplayed.
func (f *field) hasCoin(mines []engine.Point, start engine.Point) bool {
	type heading struct{ along, across int }
	headings := [...]heading{{1, f.stride}, {-1, f.stride}, {f.stride, 1}, {-f.stride, 1}}
	for _, p := range mines {
		i := f.index(p)
		for _, h := range headings {
			twin := i + h.along
			if f.isWall(i-h.along, h.across) && !f.solid[twin] && f.isWall(twin+h.along, h.across) && twin != f.index(start) {
				return true
			}
		}
	}
	return false
}

// isWall reports whether the three cells in a line through i show no number.
func (f *field) isWall(i, step int) bool {
	return f.solid[i] && f.solid[i-step] && f.solid[i+step]
}
