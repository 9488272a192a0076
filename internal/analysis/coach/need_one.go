package coach

// Reading a cell from single numbers. The layout tells at once which of a number's
// neighbours are mines; each then counts only if the player could know it.

import (
	"slices"

	"minesweeper/engine"
)

// byOneNumber returns the steps that show a cell by one number at a time, or nil.
func (r *reader) byOneNumber(cell, clicked engine.Point) []Step {
	if r.game.Layout().Mine(cell) {
		if number, ok := r.numberShowingMine(cell); ok {
			return []Step{{Rule: OneClue, Clues: []engine.Point{number}, Mines: []engine.Point{cell}}}
		}
		return nil
	}
	number, ok := r.numberShowingSafe(cell, clicked)
	if !ok {
		return nil
	}
	return r.stepsTo(cell, number)
}

// stepsTo returns the steps that find the new mines of a number, and then a safe cell beside it.
func (r *reader) stepsTo(cell, number engine.Point) []Step {
	var steps []Step
	last := Step{Rule: OneClue, Clues: []engine.Point{number}, Safe: []engine.Point{cell}}
	last.Given = make([]engine.Point, 0, r.pos.At(number))
	for p := range r.size.Neighbors(number) {
		if !r.game.Layout().Mine(p) {
			continue
		}
		last.Given = append(last.Given, p)
		if !r.isMine(p) {
			steps = r.withMine(steps, p)
		}
	}
	return append(steps, last)
}

// withMine adds a mine that one number shows to the step of that number, or else as a new step.
func (r *reader) withMine(steps []Step, mine engine.Point) []Step {
	for i, step := range steps {
		if cellsApart(step.Clues[0], mine) == 1 {
			steps[i].Mines = append(steps[i].Mines, mine)
			return steps
		}
	}
	return append(steps, r.byOneNumber(mine, mine)...)
}

// numberShowingMine returns a number beside a cell whose covered neighbours must all be mines.
func (r *reader) numberShowingMine(cell engine.Point) (engine.Point, bool) {
	for p := range r.size.Neighbors(cell) {
		if shows := r.pos.At(p); shows.IsOpen() && int8(shows) == r.covered[r.size.Index(p)] {
			return p, true
		}
	}
	return cell, false
}

// couldKnow reports whether a cell is a known mine, or one that a number shows by itself.
func (r *reader) couldKnow(p engine.Point) bool {
	if r.isMine(p) || !r.game.Layout().Mine(p) {
		return r.isMine(p)
	}
	_, isShown := r.numberShowingMine(p)
	return isShown
}

// numberShowingSafe returns a number beside a cell whose mines the player could all know.
// It takes the one with the fewest new mines, and then with the fewest that lack a flag.
func (r *reader) numberShowingSafe(cell, clicked engine.Point) (best engine.Point, ok bool) {
	if _, unflagged, ok := r.minesToFind(clicked); ok && unflagged == 0 { // a chord, which no other number can beat
		return clicked, true
	}
	var least [2]int
	for p := range r.size.Neighbors(cell) {
		newMines, unflagged, isShowing := r.minesToFind(p)
		if !isShowing {
			continue
		}
		cost := [...]int{newMines, unflagged}
		if !ok || slices.Compare(cost[:], least[:]) < 0 {
			best, least, ok = p, cost, true
		}
	}
	return best, ok
}

// minesToFind counts a number's mines that are new to the player, and those without
// a flag. It reports false unless the player could know them all.
func (r *reader) minesToFind(number engine.Point) (newMines, unflagged int, ok bool) {
	if !r.pos.At(number).IsOpen() {
		return 0, 0, false
	}
	layout := r.game.Layout()
	for p := range r.size.Neighbors(number) {
		if !layout.Mine(p) {
			continue
		}
		if !r.couldKnow(p) {
			return 0, 0, false
		}
		if !r.isMine(p) {
			newMines++
		}
		if r.game.Cell(p) != engine.Flagged {
			unflagged++
		}
	}
	return newMines, unflagged, true
}

// easyCellNear returns a cell near p that a number shows to be safe by known mines alone.
func (r *reader) easyCellNear(p engine.Point) (engine.Point, bool) {
	for cell := range around(r.size, p, nearby) {
		if r.pos.At(cell).IsOpen() || r.game.Layout().Mine(cell) {
			continue
		}
		for number := range r.size.Neighbors(cell) {
			if newMines, _, ok := r.minesToFind(number); ok && newMines == 0 {
				return cell, true
			}
		}
	}
	return p, false
}
