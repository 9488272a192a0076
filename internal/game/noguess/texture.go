package noguess

// Clumps of mines and the openings between them are easy to solve, so a repair by
// random moves ends with too many of both. It therefore adds up how its moves have
// changed the board's texture, and makes, of a few random moves, the one that leaves
// the texture nearest to that of the board drawn. Each choice takes constant time.

import "minesweeper/engine"

const (
	// maxChoices is how many moves are compared in the first round. Each later round
	// compares one fewer, since some boards can be cleared only by clumping their mines.
	maxChoices = 16
	// maxPairs bounds the search for those moves, where nearly all cells are alike.
	maxPairs = 4 * maxChoices
)

// texture is a change in how the mines of a board are spread.
type texture struct {
	touching int // pairs of mines that touch
	zeros    int // cells that show a zero
}

func (t texture) squaredLength() int { return t.touching*t.touching + t.zeros*t.zeros }

// move takes a mine to a safe cell.
type move struct{ from, to engine.Point }

// moveMine swaps one of cells with one of partners. It reports false if none of
// the pairs that it tried had a mine and a safe cell.
func (r *repairer) moveMine(cells, partners []engine.Point) (move, bool) {
	r.workLeft -= moveWork
	var best move
	var bestDrift texture
	found := false
	choices := max(maxChoices-r.round, 1)
	for pairs := 0; pairs < maxPairs && choices > 0; pairs++ {
		m := move{from: r.pick(cells), to: r.pick(partners)}
		if r.field.isMine(m.from) == r.field.isMine(m.to) {
			continue
		}
		if r.field.isMine(m.to) {
			m.from, m.to = m.to, m.from
		}
		choices--
		drift := r.driftAfter(m)
		if !found || drift.squaredLength() < bestDrift.squaredLength() {
			best, bestDrift, found = m, drift, true
		}
	}
	if found {
		r.field.remove(best.from)
		r.field.add(best.to)
		r.drift = bestDrift
	}
	return best, found
}

func (r *repairer) pick(cells []engine.Point) engine.Point { return cells[r.random.IntN(len(cells))] }

// driftAfter returns how the texture would differ from the drawn board's after a move.
func (r *repairer) driftAfter(m move) texture {
	f := &r.field
	f.remove(m.from)
	drift := texture{
		touching: r.drift.touching + int(f.numberAt(m.to)) - int(f.numberAt(m.from)),
		zeros:    r.drift.zeros + f.zerosAround(m.from) - f.zerosAround(m.to),
	}
	f.add(m.from)
	return drift
}
