package noguess

// Repair is a hill climb. Where the solve gets stuck, a few frontier cells each
// swap contents with another cell, and the board is played again from the
// start. The change is kept unless the solve gets less far. The batch grows
// while changes help, so a large board is repaired in many places at once. Each
// try costs one solve: a linear one, unless the grade is hard. A board that
// turns out easier than its grade is dropped, and the climb starts afresh.

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
)

const (
	// maxRepairCells bounds the cells played over all tries, to a few seconds.
	maxRepairCells = 150_000_000
	// fullSolveCost is about how many cheap solves one by all logic is worth.
	fullSolveCost = 20
	// maxClimbs bounds the fresh starts, for a size that lacks the grade.
	maxClimbs = 1000
	// maxFailures is how many tries may fail in a row before a worse board is
	// accepted.
	maxFailures = 60
)

// swap is two cells that trade contents.
type swap struct{ a, b engine.Point }

// repairer moves a generator's mines, and can undo its last changes.
type repairer struct {
	*Generator
	next  func() (engine.Point, bool) // the logic that must clear the board
	tries int                         // left
	place []int                       // each cell's index in shuffled
	swaps []swap
}

func (g *Generator) repair(ctx context.Context) error {
	if len(g.shuffled) == g.size.Mines {
		return ErrNotFound
	}
	r := repairer{
		Generator: g,
		next:      g.tracker.Quick,
		tries:     maxRepairCells / (g.size.Cells() + 100),
		place:     make([]int, g.size.Cells()),
	}
	if g.grade != grade.Any {
		r.next = g.logic(ctx, g.grade)
	}
	if g.grade == grade.Hard {
		r.tries /= fullSolveCost
	}
	for range maxClimbs {
		if err := r.climb(ctx); err != nil {
			return err
		}
		if g.accepts(ctx) {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		g.draw()
	}
	return ErrNotFound
}

// climb moves mines until the repairer's logic clears the board.
func (r *repairer) climb(ctx context.Context) error {
	for i, p := range r.shuffled {
		r.place[r.size.Index(p)] = i
	}
	var frontier []engine.Point
	left := r.size.Cells() // undecided on the board that is kept
	batch, failures := 1, 0
	for r.tries > 0 {
		r.tries--
		r.field.lay(r.mines())
		r.field.countNeighbors(r.mines())
		r.begin()
		r.openSafeCells(r.next)
		now := r.tracker.Undecided()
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
		if now <= left+max(failures-maxFailures, 0) {
			if now > left {
				failures = 0
			}
			left = now
			frontier = r.tracker.Frontier(frontier[:0])
			if len(frontier) == 0 {
				frontier = r.enclosingCells(frontier)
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
		if !r.size.Contains(p) || r.shuffled[r.place[r.size.Index(p)]] != p {
			continue // the first opening stays clear
		}
		others := r.mines()
		if r.place[r.size.Index(p)] < r.size.Mines {
			others = r.shuffled[r.size.Mines:]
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
	r.shuffled[*a], r.shuffled[*b] = r.shuffled[*b], r.shuffled[*a]
	*a, *b = *b, *a
}

// enclosingCells appends the cells around those that mines shut in.
func (g *Generator) enclosingCells(cells []engine.Point) []engine.Point {
	for p := range g.size.Points() {
		if !g.tracker.IsSafe(p) && !g.tracker.IsMine(p) {
			cells = slices.AppendSeq(cells, g.size.Neighbors(p))
		}
	}
	return cells
}
