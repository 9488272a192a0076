package noguess

import (
	"slices"

	"minesweeper/engine"
)

// field is a layout that can change in place, padded by two cells so that
// nothing needs a bounds test.
type field struct {
	stride   int
	blank    []bool
	noNumber []bool  // a mine, or off the board: shows no number
	numbers  []uint8 // mines around
}

func newField(size engine.Size) field {
	f := field{stride: size.Width + 2}
	f.blank = slices.Repeat([]bool{true}, (size.Height+5)*f.stride)
	for p := range size.Points() {
		f.blank[f.index(p)] = false
	}
	f.noNumber, f.numbers = slices.Clone(f.blank), make([]uint8, len(f.blank))
	return f
}

func (f *field) index(p engine.Point) int { return (p.Row+2)*f.stride + p.Col + 2 }

func (f *field) numberAt(p engine.Point) engine.Cell { return engine.Cell(f.numbers[f.index(p)]) }

// lay places the mines. The numbers are stale until countNeighbors is called,
// which is saved for the boards that pass hasFiftyFifty.
func (f *field) lay(mines []engine.Point) {
	copy(f.noNumber, f.blank)
	for _, p := range mines {
		f.noNumber[f.index(p)] = true
	}
}

func (f *field) countNeighbors(mines []engine.Point) {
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

// hasFiftyFifty reports whether a mine could swap with the cell beside it without
// changing any other number. No logic tells such a pair apart, so the board can
// be rejected unplayed.
func (f *field) hasFiftyFifty(mines []engine.Point, start engine.Point) bool {
	type direction struct{ along, across int }
	directions := [...]direction{{1, f.stride}, {-1, f.stride}, {f.stride, 1}, {-f.stride, 1}}
	for _, p := range mines {
		i := f.index(p)
		for _, h := range directions {
			neighbor := i + h.along
			if f.showsNoNumbers(i-h.along, h.across) && !f.noNumber[neighbor] && f.showsNoNumbers(neighbor+h.along, h.across) && neighbor != f.index(start) {
				return true
			}
		}
	}
	return false
}

// showsNoNumbers reports whether the three cells in a line through i show no number.
func (f *field) showsNoNumbers(i, step int) bool {
	return f.noNumber[i] && f.noNumber[i-step] && f.noNumber[i+step]
}
