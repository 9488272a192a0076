package solver

// Listing every layout by backtracking, for the endgame. The frontier goes
// first, in the order it was counted, so that clues fail early.

const maxListingWork = 1 << 20

// listLayouts returns, for each of the unknown cells, how many of its unknown
// neighbours are mines in each layout, or isMine. It is nil past the work bound.
func (t *Tracker) listLayouts(cells []index) [][]uint8 {
	var order []index
	c := &t.counter
	for _, cell := range c.cells {
		order = append(order, cell.at)
	}
	for _, i := range cells {
		if c.cellAt[i] == 0 {
			order = append(order, i)
		}
	}

	grid := t.fork().grid
	shows := make([][]uint8, len(cells))
	work := 0
	var place func(order []index, mines int)
	place = func(order []index, mines int) {
		work++
		if work > maxListingWork || mines < 0 || mines > len(order) {
			return
		}
		if len(order) == 0 {
			for k, i := range cells {
				number := uint8(t.grid[i].need - grid[i].need)
				if grid[i].state == mine {
					number = isMine
				}
				shows[k] = append(shows[k], number)
			}
			return
		}
		i := order[0]
		for here, to := range [...]state{safe, mine} {
			fits := true
			grid[i].state = to
			for d, step := range &t.step {
				n := &grid[i-step]
				n.around &^= 1 << d
				n.need -= int8(here)
				fits = fits && (n.state != open || n.need >= 0 && n.need <= ones(n.around))
			}
			if fits {
				place(order[1:], mines-here)
			}
			for d, step := range &t.step {
				grid[i-step].around |= 1 << d
				grid[i-step].need += int8(here)
			}
		}
	}
	place(order, t.mines)
	if work > maxListingWork {
		return nil
	}
	return shows
}
