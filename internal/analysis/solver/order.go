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

// arrange puts a component's boxes into c.order.
func (c *counter) arrange(ctx context.Context, t *Tracker, members []clueID) {
	c.greedy(members, members[len(members)-1])
	if len(members) < 12 {
		return
	}
	cost := c.estimate(members)
	if cost < cheapOrder {
		return
	}
	best := slices.Clone(c.order)
	consider := func() {
		c.work += 50 * len(c.order)
		if e := c.estimate(members); e < cost {
			cost = e
			copy(best, c.order)
		}
	}
	for i := 0; i < len(members) && cost > cheapOrder; i += len(members)/orderRetries + 1 {
		if ctx.Err() != nil {
			break
		}
		c.greedy(members, members[i])
		consider()
	}
	for _, weight := range sweeps {
		if ctx.Err() != nil {
			break
		}
		place := func(b boxID) int {
			first := math.MaxInt
			for _, id := range c.boxes[b].clues.all() {
				p := t.point(c.clues[id].at)
				first = min(first, p.Row*weight.row+p.Col*weight.col)
			}
			return first
		}
		slices.SortStableFunc(c.order, func(a, b boxID) int { return cmp.Compare(place(a), place(b)) })
		consider()
	}
	copy(c.order, best)
}

func (c *counter) rewind(members []clueID) {
	for _, id := range members {
		c.clues[id].left = c.clues[id].cells
	}
}

func (c *counter) greedy(members []clueID, next clueID) {
	c.rewind(members)
	c.order, c.begun = c.order[:0], c.begun[:0]
	for {
		for _, b := range c.clues[next].boxes.all() {
			c.place(b)
		}
		c.begun = slices.DeleteFunc(c.begun, func(id clueID) bool { return c.clues[id].left == 0 })
		if len(c.begun) == 0 {
			break
		}
		next = c.cheapestBegun()
	}
	for _, b := range c.order {
		c.boxes[b].placed = false
	}
}

// cheapestBegun returns the begun clue that would begin the fewest others.
func (c *counter) cheapestBegun() clueID {
	best, fewest := c.begun[0], math.MaxInt
	for _, id := range c.begun[:min(len(c.begun), 2*keySlots)] {
		if n := c.wouldBegin(id); n < fewest {
			best, fewest = id, n
		}
		if fewest == 0 {
			break
		}
	}
	return best
}

func (c *counter) place(b boxID) {
	box := &c.boxes[b]
	if box.placed {
		return
	}
	box.placed = true
	c.order = append(c.order, b)
	for _, id := range box.clues.all() {
		clue := &c.clues[id]
		if clue.left == clue.cells {
			c.begun = append(c.begun, id)
		}
		clue.left -= box.size
	}
}

// wouldBegin counts the untouched clues that finishing this one begins.
func (c *counter) wouldBegin(id clueID) (n int) {
	c.mark++
	for _, b := range c.clues[id].boxes.all() {
		if c.boxes[b].placed {
			continue
		}
		for _, other := range c.boxes[b].clues.all() {
			if clue := &c.clues[other]; clue.left == clue.cells && clue.mark != c.mark {
				clue.mark = c.mark
				n++
			}
		}
	}
	return n
}

// estimate bounds the number of states that c.order leads to.
func (c *counter) estimate(members []clueID) (total float64) {
	choices := func(k *clue) float64 {
		maxMines := min(k.need, k.left)
		minMines := max(0, k.need-(k.cells-k.left))
		return float64(maxMines - minMines + 1)
	}
	c.rewind(members)
	states, begun := 1.0, 0
	for _, b := range c.order {
		ended := 0
		for _, id := range c.boxes[b].clues.all() {
			k := &c.clues[id]
			if k.left == k.cells {
				begun++
			}
			before := choices(k)
			k.left -= c.boxes[b].size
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
