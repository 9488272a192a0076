package argument

// Cases suppose the opposite of the goal, and look for an argument that leaves
// some number with too many mines or too few. Where there is none, one more
// cell is tried both ways. Each try is a search, so their work is bounded.

import (
	"context"
	"slices"

	"minesweeper/engine"
)

const (
	maxCases     = 6       // the most that anyone would follow
	maxCasesWork = 4 << 20 // in pairs of facts
	// searchCost is what a search costs before it tries any pair.
	searchCost = 2000
)

// Case is a supposition, and an argument that it cannot be. The conclusion has
// no cells, and is [Statement.TooMany] or [Statement.TooFew].
type Case struct {
	Mines, Safe []engine.Point // what is supposed
	Argument    Argument
}

func (c Case) with(p engine.Point, content Content) Case {
	if content == Mine {
		return Case{Mines: append(slices.Clip(c.Mines), p), Safe: c.Safe}
	}
	return Case{Mines: c.Mines, Safe: append(slices.Clip(c.Safe), p)}
}

// Cases returns cases that together cover every way for a cell not to have the
// content. It returns nil if they would be too many to follow.
func Cases(ctx context.Context, givens Givens, cell engine.Point, content Content) []Case {
	r := refuter{givens: givens}
	open := r.try(ctx, Case{}.with(cell, content.opposite()))
	var cases []Case
	for open.Argument == nil {
		var closed Case
		closed, open = r.split(ctx, open)
		cases = append(cases, closed)
		if closed.Argument == nil || len(cases) == maxCases {
			return nil
		}
	}
	return append(cases, open)
}

type refuter struct {
	givens Givens
	work   int
}

func (r *refuter) board(c Case) (*board, bool) {
	givens := r.givens
	givens.Mines = slices.Concat(givens.Mines, c.Mines)
	givens.Safe = slices.Concat(givens.Safe, c.Safe)
	r.work += searchCost + 10*len(givens.Mines)
	if givens.Counter {
		r.work += 10 * givens.Position.Size.Cells()
	}
	return newBoard(givens)
}

// try gives the case its argument, if one is found.
func (r *refuter) try(ctx context.Context, c Case) Case {
	if r.work > maxCasesWork || ctx.Err() != nil {
		return c
	}
	b, ok := r.board(c)
	if !ok {
		return c
	}
	s := search{board: b, wanted: func(f *fact) bool { return f.max < 0 }}
	if found := s.run(ctx); found != nil {
		c.Argument = b.write(found, 0)
	}
	r.work += s.pairs
	return c
}

// split tries a cell of each box both ways, and returns the two cases of the
// best. The first has its argument, unless no cell gave one.
func (r *refuter) split(ctx context.Context, c Case) (first, second Case) {
	b, ok := r.board(c)
	if !ok {
		return c, c
	}
	for _, box := range b.boxes {
		one := r.try(ctx, c.with(box.cells[0], Mine))
		other := r.try(ctx, c.with(box.cells[0], Safe))
		if one.Argument == nil {
			one, other = other, one
		}
		if caseCost(one)+caseCost(other) < caseCost(first)+caseCost(second) {
			first, second = one, other
		}
	}
	return first, second
}

// caseCost is the length of a case. One without an argument is worse than any two with.
func caseCost(c Case) int {
	if c.Argument == nil {
		return 4 * maxStatements
	}
	return len(c.Argument)
}
