package solver

// Counting costs about the product of the choices left to the clues that are
// begun but not finished, so the order of the boxes decides everything. The
// greedy order finishes next the clue that begins the fewest others. It is
// near linear; only where it looks costly are other starts and sweeps tried.

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	cheapOrder   = 20_000 // estimated states below which no better order is sought
	orderRetries = 48
)

// sweeps weigh a cell's row and column, to order cells from each side of the board.
var sweeps = []offset{{1, 256}, {256, 1}, {-1, -256}, {-256, -1}}

// arrange puts a component's boxes into f.order, and returns the work of any search for that order.
func (f *frontier) arrange(ctx context.Context, t *Tracker, members []clueID) (work int) {
	f.greedy(members, members[len(members)-1])
	if len(members) < 12 {
		return 0
	}
	cost := f.estimate(members)
	if cost < cheapOrder {
		return 0
	}
	best := slices.Clone(f.order)
	consider := func() {
		work += 50 * len(f.order)
		if e := f.estimate(members); e < cost {
			cost = e
			copy(best, f.order)
		}
	}
	for i := 0; i < len(members) && cost > cheapOrder; i += len(members)/orderRetries + 1 {
		if ctx.Err() != nil {
			break
		}
		f.greedy(members, members[i])
		consider()
	}
	for _, weight := range sweeps {
		if ctx.Err() != nil {
			break
		}
		place := func(b boxID) int {
			first := math.MaxInt
			for _, id := range f.boxes[b].clues.all() {
				p := t.point(f.clues[id].at)
				first = min(first, p.Row*weight.row+p.Col*weight.col)
			}
			return first
		}
		slices.SortStableFunc(f.order, func(a, b boxID) int { return cmp.Compare(place(a), place(b)) })
		consider()
	}
	copy(f.order, best)
	return work
}

func (f *frontier) rewind(members []clueID) {
	for _, id := range members {
		f.clues[id].left = f.clues[id].cells
	}
}

func (f *frontier) greedy(members []clueID, next clueID) {
	f.rewind(members)
	f.order, f.begun = f.order[:0], f.begun[:0]
	for {
		for _, b := range f.clues[next].boxes.all() {
			f.place(b)
		}
		f.begun = slices.DeleteFunc(f.begun, func(id clueID) bool { return f.clues[id].left == 0 })
		if len(f.begun) == 0 {
			break
		}
		next = f.cheapestBegun()
	}
	for _, b := range f.order {
		f.boxes[b].placed = false
	}
}

// cheapestBegun returns the begun clue that would begin the fewest others.
func (f *frontier) cheapestBegun() clueID {
	best, fewest := f.begun[0], math.MaxInt
	for _, id := range f.begun[:min(len(f.begun), 2*keySlots)] {
		if n := f.wouldBegin(id); n < fewest {
			best, fewest = id, n
		}
		if fewest == 0 {
			break
		}
	}
	return best
}

func (f *frontier) place(b boxID) {
	box := &f.boxes[b]
	if box.placed {
		return
	}
	box.placed = true
	f.order = append(f.order, b)
	for _, id := range box.clues.all() {
		clue := &f.clues[id]
		if clue.left == clue.cells {
			f.begun = append(f.begun, id)
		}
		clue.left -= box.size
	}
}

// wouldBegin counts the untouched clues that finishing this one begins.
func (f *frontier) wouldBegin(id clueID) (n int) {
	f.mark++
	for _, b := range f.clues[id].boxes.all() {
		if f.boxes[b].placed {
			continue
		}
		for _, other := range f.boxes[b].clues.all() {
			if clue := &f.clues[other]; clue.left == clue.cells && clue.mark != f.mark {
				clue.mark = f.mark
				n++
			}
		}
	}
	return n
}

// estimate bounds the number of states that f.order leads to.
func (f *frontier) estimate(members []clueID) (total float64) {
	choices := func(k *clue) float64 {
		maxMines := min(k.need, k.left)
		minMines := max(0, k.need-(k.cells-k.left))
		return float64(maxMines - minMines + 1)
	}
	f.rewind(members)
	states, begun := 1.0, 0
	for _, b := range f.order {
		ended := 0
		for _, id := range f.boxes[b].clues.all() {
			k := &f.clues[id]
			if k.left == k.cells {
				begun++
			}
			before := choices(k)
			k.left -= f.boxes[b].size
			if k.left == 0 {
				ended++
			}
			states *= choices(k) / before
		}
		if begun > keySlots {
			return math.Inf(1)
		}
		begun -= ended
		total += states
	}
	return total
}
