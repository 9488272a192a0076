package solver

import (
	"context"
	"math"

	"minesweeper/engine"
)

// GuessWithin returns the best guess in a rectangle of the board, whose top left
// cell is corner. It takes the rectangle for a board of its own that holds as many
// mines as it is likely to, so its cost does not grow with the whole board. It must
// follow [Tracker.Count], and reports false if it has no advice with exact odds.
func (t *Tracker) GuessWithin(ctx context.Context, corner engine.Point, width, height int) (engine.Point, bool) {
	size := engine.Size{Width: width, Height: height}
	onBoard := func(p engine.Point) engine.Point {
		return engine.Point{Row: p.Row + corner.Row, Col: p.Col + corner.Col}
	}
	likelyMines := 0.0
	for p := range size.Points() {
		likelyMines += max(t.Risk(onBoard(p)), 0)
	}
	size.Mines = int(math.Round(likelyMines))

	part, _ := trackers.Get().(*Tracker)
	defer part.release()
	part.Reset(size)
	for p := range size.Points() {
		switch {
		case t.IsMine(onBoard(p)):
			part.settle(part.index(p), mine)
		case t.IsSafe(onBoard(p)):
			part.settle(part.index(p), safe)
		}
	}
	part.found = part.found[:0]
	for p := range size.Points() {
		i, whole := part.index(p), t.grid[t.index(onBoard(p))]
		if whole.state == open && whole.around == part.grid[i].around { // none of its unknown cells is cut off
			part.show(i, whole.need-part.grid[i].need)
		}
	}
	advice, ok := part.Advise(ctx)
	return onBoard(advice.Cell), ok && advice.Exact
}
