package noguess

// Many random boards that need a guess hold one of two small patterns, whose
// mines can move without changing the number of any other cell. No logic tells
// the two ways apart, so such a board is rejected unplayed. The test is linear in
// the mines, and joins cells with & because a branch on each is hard to predict.

import "minesweeper/engine"

// hasFiftyFifty reports whether a mine starts a chain or a square that needs a guess.
func (f *field) hasFiftyFifty(mines []engine.Point, start engine.Point) bool {
	first := f.index(start)
	right, down := 1, f.stride
	for _, p := range mines {
		i := f.index(p)
		switch {
		case f.showsNoNumbers(i-right, down) && f.isChain(i, right, down, first),
			f.showsNoNumbers(i+right, down) && f.isChain(i, -right, down, first),
			f.showsNoNumbers(i-down, right) && f.isChain(i, down, right, first),
			f.showsNoNumbers(i+down, right) && f.isChain(i, -down, right, first),
			f.isSquare(i, right, first),
			f.isSquare(i, -right, first):
			return true
		}
	}
	return false
}

// isChain reports whether a mine with no numbers behind it could move one step
// along, together with any that follow at every third cell. Here o is safe, x shows
// no number, and a dot is anything:
//
//	x . . x      x . . . . . x
//	x * o x      x * o . * o x
//	x . . x      x . . . . . x
func (f *field) isChain(mine, along, across, first int) bool {
	for ; f.noNumber[mine] == 1; mine += 3 * along {
		safe := mine + along
		if f.noNumber[safe] == 1 || safe == first {
			return false
		}
		if f.showsNoNumbers(safe+along, across) {
			return true
		}
	}
	return false
}

// showsNoNumbers reports whether the three cells in a line through i show no number.
func (f *field) showsNoNumbers(i, step int) bool {
	return f.noNumber[i]&f.noNumber[i-step]&f.noNumber[i+step] == 1
}

// isSquare reports whether the mine and another, a row below and one step to the
// side, could swap with the two safe cells of their square:
//
//	x . . x
//	. * o .
//	. o * .
//	x . . x
func (f *field) isSquare(mine, side, first int) bool {
	beside, below := mine+side, mine+f.stride
	other := below + side
	no := f.noNumber
	topCorners := no[mine-f.stride-side] & no[beside-f.stride+side]
	bottomCorners := no[below+f.stride-side] & no[other+f.stride+side]
	return topCorners&bottomCorners&no[other] == 1 &&
		no[beside]|no[below] == 0 && beside != first && below != first
}
