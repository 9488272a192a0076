package solver

// A cell is proven by assuming the opposite and finding clues that then
// contradict each other. Clues are added nearest first until they conflict,
// and the set is then halved and tested recursively, which takes about
// k*log(n/k) counts to keep k clues out of n.

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"minesweeper/engine"
)

// Proof is a set of clues from which something follows. It is minimal unless
// the work bound was reached.
type Proof struct {
	Clues []engine.Point
	// Count says that the total number of mines is needed too.
	Count bool
}

// Conflict is the error for a position that no layout fits.
type Conflict struct{ Proof }

func (c Conflict) Error() string {
	return fmt.Sprintf("no layout fits the clues at %v (mine count involved: %t)", c.Clues, c.Count)
}

// Prove returns the clues that settle a cell whose risk is 0 (mine is false)
// or 1, when the given cells are known to be mines.
func Prove(ctx context.Context, pos Position, given []engine.Point, cell engine.Point, mine bool) Proof {
	opposite := assumption{mines: given, safe: []engine.Point{cell}}
	if !mine {
		opposite = assumption{mines: append(slices.Clip(given), cell)}
	}
	return narrow(ctx, pos, opposite, cell)
}

const proofWork = 40 << 20

type proofSearch struct {
	ctx  context.Context
	pos  Position
	base *Tracker // knows which cells are open, but no number
	work int
}

func newSearch(ctx context.Context, pos Position, a assumption) *proofSearch {
	s := &proofSearch{ctx: ctx, pos: pos, base: borrow(Position{pos.Size, slices.Repeat([]engine.Cell{engine.Covered}, len(pos.cells))})}
	for p := range pos.Size.Points() {
		if pos.At(p).IsOpen() {
			s.base.settle(s.base.index(p), safe)
		}
	}
	s.base.assume(a)
	return s
}

func (s *proofSearch) conflicts(clues []engine.Point) bool {
	t := s.base.fork()
	for _, p := range clues {
		t.Show(p, s.pos.At(p))
	}
	fits := t.count(s.ctx)
	s.work += t.counter.work + 20*len(clues)
	return !fits
}

// narrow finds few clues that contradict the assumption.
func narrow(ctx context.Context, pos Position, a assumption, near engine.Point) Proof {
	s := newSearch(ctx, pos, a)
	defer s.base.release()
	var clues []engine.Point
	for p := range pos.Size.Points() {
		if sq := s.base.grid[s.base.index(p)]; pos.At(p).IsOpen() && (sq.around != 0 || sq.need+int8(pos.At(p)) != 0) {
			clues = append(clues, p)
		}
	}
	slices.SortStableFunc(clues, func(p, q engine.Point) int { return cmp.Compare(Distance(p, near), Distance(q, near)) })

	s.base.anyMine = true
	count := !s.conflicts(clues)
	s.base.anyMine = !count
	n := 0
	for n < len(clues) && !s.conflicts(clues[:n]) {
		n = min(2*n+2, len(clues))
	}
	needed := s.needed(nil, clues[:n], false)
	slices.SortFunc(needed, func(p, q engine.Point) int { return cmp.Compare(pos.Size.Index(p), pos.Size.Index(q)) })
	return Proof{needed, count}
}

// needed returns the candidates without which the kept clues do not conflict.
func (s *proofSearch) needed(kept, candidates []engine.Point, keptGrew bool) []engine.Point {
	spent := s.work > proofWork || s.ctx.Err() != nil
	if !spent && keptGrew && s.conflicts(kept) {
		return nil
	}
	if spent || len(candidates) <= 1 {
		return slices.Clone(candidates)
	}
	near, far := candidates[:len(candidates)/2], candidates[len(candidates)/2:]
	far = s.needed(slices.Concat(kept, near), far, true)
	return append(s.needed(slices.Concat(kept, far), near, len(far) > 0), far...)
}

// Distance returns the square of the distance between two cells.
func Distance(p, q engine.Point) int {
	return (p.Row-q.Row)*(p.Row-q.Row) + (p.Col-q.Col)*(p.Col-q.Col)
}
