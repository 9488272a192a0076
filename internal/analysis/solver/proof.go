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

// Claim says that a cell is safe or a mine, when the given cells are known to be mines.
type Claim struct {
	Cell  engine.Point
	Mine  bool
	Given []engine.Point
}

func (c Claim) opposite() assumption {
	if c.Mine {
		return assumption{mines: c.Given, safe: []engine.Point{c.Cell}}
	}
	return assumption{mines: append(slices.Clip(c.Given), c.Cell)}
}

// Prove returns the clues from which a true claim follows.
func Prove(ctx context.Context, pos Position, claim Claim) Proof {
	return minimalConflict(ctx, pos, claim.opposite(), claim.Cell)
}

// Shows reports whether the claim follows from the proof's clues.
func (p Proof) Shows(ctx context.Context, pos Position, claim Claim) bool {
	s := newSearch(ctx, pos, claim.opposite())
	defer s.base.release()
	s.base.ignoreCount = !p.Count
	return s.conflicts(p.Clues)
}

const maxProofWork = 40 << 20

type proofSearch struct {
	ctx  context.Context
	pos  Position
	base *Tracker // knows which cells are open, but no number
	work int
}

func newSearch(ctx context.Context, pos Position, a assumption) *proofSearch {
	covered := Position{Size: pos.Size, cells: slices.Repeat([]engine.Cell{engine.Covered}, len(pos.cells))}
	s := &proofSearch{ctx: ctx, pos: pos, base: acquire(covered)}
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
	fits := t.countLayouts(s.ctx)
	s.work += t.counter.work + 20*len(clues)
	return !fits
}

// minimalConflict finds few clues that contradict the assumption.
func minimalConflict(ctx context.Context, pos Position, a assumption, near engine.Point) Proof {
	s := newSearch(ctx, pos, a)
	defer s.base.release()
	var clues []engine.Point
	for p := range pos.Size.Points() {
		sq := s.base.grid[s.base.index(p)]
		if pos.At(p).IsOpen() && (sq.around != 0 || sq.need+int8(pos.At(p)) != 0) {
			clues = append(clues, p)
		}
	}
	slices.SortStableFunc(clues, func(p, q engine.Point) int { return cmp.Compare(Distance(p, near), Distance(q, near)) })

	s.base.ignoreCount = true
	count := !s.conflicts(clues)
	s.base.ignoreCount = !count
	n := 0
	for n < len(clues) && !s.conflicts(clues[:n]) {
		n = min(2*n+2, len(clues))
	}
	needed := s.needed(nil, clues[:n])
	slices.SortFunc(needed, func(p, q engine.Point) int { return cmp.Compare(pos.Size.Index(p), pos.Size.Index(q)) })
	return Proof{Clues: needed, Count: count}
}

// needed returns the candidates without which the kept clues, which do not
// conflict by themselves, would still not conflict.
func (s *proofSearch) needed(kept, candidates []engine.Point) []engine.Point {
	if s.outOfWork() || len(candidates) <= 1 {
		return slices.Clone(candidates)
	}
	half := len(candidates) / 2
	near := candidates[:half]
	far := s.neededIfAny(slices.Concat(kept, near), candidates[half:])
	if len(far) == 0 {
		return s.needed(kept, near)
	}
	return append(s.neededIfAny(slices.Concat(kept, far), near), far...)
}

// neededIfAny is like [proofSearch.needed], but the kept clues may conflict by
// themselves.
func (s *proofSearch) neededIfAny(kept, candidates []engine.Point) []engine.Point {
	if !s.outOfWork() && s.conflicts(kept) {
		return nil
	}
	return s.needed(kept, candidates)
}

func (s *proofSearch) outOfWork() bool { return s.work > maxProofWork || s.ctx.Err() != nil }

// Distance returns the square of the distance between two cells.
func Distance(p, q engine.Point) int {
	return (p.Row-q.Row)*(p.Row-q.Row) + (p.Col-q.Col)*(p.Col-q.Col)
}

// Nearest returns the first of some cells that are nearest to another.
func Nearest(cells []engine.Point, to engine.Point) engine.Point {
	return slices.MinFunc(cells, func(p, q engine.Point) int { return Distance(p, to) - Distance(q, to) })
}
