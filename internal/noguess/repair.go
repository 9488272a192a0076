package noguess

// Repair is a hill climb. Where the solve gets stuck, a few frontier cells each
// swap contents with another cell, and the board is played again from the
// start. The change is kept unless the solve gets less far. The batch grows
// while changes help, so a large board is mended in many places at once. Each
// try costs one linear solve by the cheap rules.

import (
	"context"
	"slices"

	"minesweeper/engine"
)

const (
	// repairedCells bounds the cells played over all tries, to a few seconds.
	repairedCells = 150_000_000
	// patience is how many tries may fail in a row before a step back is taken.
	patience = 60
)

// swap is two cells that trade contents.
type swap struct{ a, b engine.Point }

// repairer changes a generator's deck, and can take its last changes back.
type repairer struct {
	*Generator
	place []int // of each cell in the deck
	swaps []swap
}

func (g *Generator) repair(ctx context.Context) error {
	if len(g.deck) == g.size.Mines {
		return ErrNotFound
	}
	r := repairer{Generator: g, place: make([]int, g.size.Cells())}
	for i, p := range g.deck {
		r.place[g.size.Index(p)] = i
	}
	var frontier []engine.Point
	left := g.size.Cells() // undecided on the board that is kept
	batch, failures := 1, 0
	for range repairedCells / (g.size.Cells() + 100) {
		g.field.lay(g.mines())
		g.field.number(g.mines())
		g.play(g.tracker.Quick)
		now := g.tracker.Undecided()
		if now == 0 {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if now < left {
			batch += batch/2 + 1
			failures = 0
		} else {
			batch = (batch + 1) / 2
			failures++
		}
		if now <= left+max(failures-patience, 0) {
			if now > left {
				failures = 0
			}
			left = now
			frontier = g.tracker.Frontier(frontier[:0])
			if len(frontier) == 0 {
				frontier = g.walls(frontier)
			}
		} else {
			r.undo()
		}
		batch = min(batch, len(frontier)/16+1)
		r.change(frontier, batch)
	}
	return ErrNotFound
}

// change makes up to n swaps at the frontier.
func (r *repairer) change(frontier []engine.Point, n int) {
	r.swaps = r.swaps[:0]
	for range n {
		p := frontier[r.random.IntN(len(frontier))]
		if r.random.IntN(4) == 0 { // what blocks the view may be a mine already found
			p.Row += r.random.IntN(3) - 1
			p.Col += r.random.IntN(3) - 1
		}
		if !r.size.Contains(p) || r.deck[r.place[r.size.Index(p)]] != p {
			continue // the first opening stays clear
		}
		others := r.mines()
		if r.place[r.size.Index(p)] < r.size.Mines {
			others = r.deck[r.size.Mines:]
		}
		// The partner comes from anywhere. Taking it from the cells not
		// reached yet would sweep the mines into the last corner.
		s := swap{p, others[r.random.IntN(len(others))]}
		r.apply(s)
		r.swaps = append(r.swaps, s)
	}
}

func (r *repairer) undo() {
	for _, s := range slices.Backward(r.swaps) {
		r.apply(s)
	}
}

func (r *repairer) apply(s swap) {
	a := &r.place[r.size.Index(s.a)]
	b := &r.place[r.size.Index(s.b)]
	r.deck[*a], r.deck[*b] = r.deck[*b], r.deck[*a]
	*a, *b = *b, *a
}

// walls appends the cells around those that mines shut in.
func (g *Generator) walls(cells []engine.Point) []engine.Point {
	for p := range g.size.Points() {
		if !g.tracker.IsSafe(p) && !g.tracker.IsMine(p) {
			cells = slices.AppendSeq(cells, g.size.Neighbors(p))
		}
	}
	return cells
}
