package noguess

import (
	"slices"

	"minesweeper/engine"
)

// field is a layout that can change in place, padded by two cells so that
// nothing needs a bounds test.
type field struct {
	stride   int
	offBoard []uint8 // 1 in the padding
	noNumber []uint8 // 1 for a mine or the padding, which show no number
	numbers  []uint8 // mines on and around a cell
}

func newField(size engine.Size) field {
	f := field{stride: size.Width + 2}
	f.offBoard = slices.Repeat([]uint8{1}, (size.Height+5)*f.stride)
	for p := range size.Points() {
		f.offBoard[f.index(p)] = 0
	}
	f.noNumber = slices.Clone(f.offBoard)
	f.numbers = make([]uint8, len(f.offBoard))
	return f
}

func (f *field) index(p engine.Point) int { return (p.Row+2)*f.stride + p.Col + 2 }

func (f *field) numberAt(p engine.Point) engine.Cell { return engine.Cell(f.numbers[f.index(p)]) }

func (f *field) isMine(p engine.Point) bool { return f.noNumber[f.index(p)] == 1 }

// lay places the mines. The numbers are stale until countNeighbors is called,
// which is saved for the boards that pass hasFiftyFifty.
func (f *field) lay(mines []engine.Point) {
	copy(f.noNumber, f.offBoard)
	for _, p := range mines {
		f.noNumber[f.index(p)] = 1
	}
}

func (f *field) countNeighbors(mines []engine.Point) {
	clear(f.numbers)
	for _, p := range mines {
		f.add(p)
	}
}

// add puts a mine on p and counts it in the numbers.
func (f *field) add(p engine.Point) {
	i := f.index(p)
	f.noNumber[i] = 1
	for _, row := range [...]int{i - f.stride, i, i + f.stride} {
		f.numbers[row-1]++
		f.numbers[row]++
		f.numbers[row+1]++
	}
}

// remove undoes add.
func (f *field) remove(p engine.Point) {
	i := f.index(p)
	f.noNumber[i] = 0
	for _, row := range [...]int{i - f.stride, i, i + f.stride} {
		f.numbers[row-1]--
		f.numbers[row]--
		f.numbers[row+1]--
	}
}

// zerosAround counts the cells on and around p that show a zero.
func (f *field) zerosAround(p engine.Point) int {
	i := f.index(p)
	zeros := 0
	for _, row := range [...]int{i - f.stride, i, i + f.stride} {
		for j := row - 1; j <= row+1; j++ {
			if f.numbers[j]|f.offBoard[j] == 0 {
				zeros++
			}
		}
	}
	return zeros
}
