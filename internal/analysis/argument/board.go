package argument

// Undecided cells that touch the same clues cannot be told apart, and form a
// box. A group of cells is then a bit for each box.

import (
	"math/bits"
	"slices"

	"minesweeper/engine"
)

type (
	group     uint64 // a bit for each box
	numberSet uint64 // a bit for each number
)

// maxBits is how many boxes, and how many numbers, a board can have.
const maxBits = 64

// number is a clue or the counter.
type number struct {
	source Source
	at     engine.Point
	cells  group
	known  []engine.Point // its given mines
	needs  int
}

type box struct {
	cells []engine.Point
	clues numberSet
}

type board struct {
	size    engine.Size
	numbers []number
	boxes   []box
	counter numberSet // empty if it is not given
}

// newBoard fails if the givens have too many clues or boxes.
func newBoard(givens Givens) (*board, bool) {
	if len(givens.Clues) >= maxBits {
		return nil, false
	}
	pos := givens.Position
	b := &board{size: pos.Size}
	settled := map[engine.Point]Content{}
	for _, p := range givens.Safe {
		settled[p] = Safe
	}
	for _, p := range givens.Mines {
		settled[p] = Mine
	}

	touching := map[engine.Point]numberSet{}
	var cells []engine.Point
	for i, at := range givens.Clues {
		n := number{source: FromClue, at: at}
		for p := range pos.Size.Neighbors(at) {
			content, isSettled := settled[p]
			if content == Mine {
				n.known = append(n.known, p)
			}
			if isSettled || pos.At(p).IsOpen() {
				continue
			}
			if touching[p] == 0 {
				cells = append(cells, p)
			}
			touching[p] |= 1 << i
		}
		n.needs = int(pos.At(at)) - len(n.known)
		b.numbers = append(b.numbers, n)
	}
	if givens.Counter {
		for p := range pos.Size.Points() {
			if _, isSettled := settled[p]; !isSettled && !pos.At(p).IsOpen() && touching[p] == 0 {
				cells = append(cells, p)
			}
		}
	}

	for _, p := range cells {
		b.addCell(p, touching[p])
	}
	if givens.Counter {
		b.counter = 1 << len(b.numbers)
		b.numbers = append(b.numbers, number{
			source: FromCounter,
			cells:  1<<len(b.boxes) - 1,
			known:  givens.Mines,
			needs:  pos.Size.Mines - len(givens.Mines),
		})
	}
	return b, len(b.boxes) <= maxBits
}

func (b *board) addCell(p engine.Point, clues numberSet) {
	i := slices.IndexFunc(b.boxes, func(x box) bool { return x.clues == clues })
	if i < 0 {
		i = len(b.boxes)
		b.boxes = append(b.boxes, box{clues: clues})
		for n := range b.numbers {
			if clues&(1<<n) != 0 {
				b.numbers[n].cells |= 1 << i
			}
		}
	}
	b.boxes[i].cells = append(b.boxes[i].cells, p)
}

// first returns the group's first box.
func (b *board) first(g group) *box { return &b.boxes[bits.TrailingZeros64(uint64(g))] }

// count returns how many cells the group has.
func (b *board) count(g group) (n int) {
	for ; g != 0; g &= g - 1 {
		n += len(b.first(g).cells)
	}
	return n
}

// cluesAround returns the clues that touch the group.
func (b *board) cluesAround(g group) (clues numberSet) {
	for ; g != 0; g &= g - 1 {
		clues |= b.first(g).clues
	}
	return clues
}

// cellsOf returns the group's cells, row by row.
func (b *board) cellsOf(g group) (cells []engine.Point) {
	for ; g != 0; g &= g - 1 {
		cells = append(cells, b.first(g).cells...)
	}
	slices.SortFunc(cells, func(p, q engine.Point) int { return b.size.Index(p) - b.size.Index(q) })
	return cells
}

// groupOf returns the boxes that hold the cells.
func (b *board) groupOf(cells []engine.Point) (g group) {
	for i, box := range b.boxes {
		if slices.ContainsFunc(cells, func(p engine.Point) bool { return slices.Contains(box.cells, p) }) {
			g |= 1 << i
		}
	}
	return g
}
