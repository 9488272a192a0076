package noguess

// Repair works in rounds, each of which plays the board from the start. Where
// the solve is stuck, mines move along the frontier and the solve goes on, since
// such moves leave its simple proofs standing. Where that does not help, mines that
// are already proven move too. The board is done when a round clears it with no
// move. A round costs about one solve, and most boards take fewer than ten. A board
// that turns out easier than its grade is dropped for a new one.

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
)

const (
	// maxRepairWork bounds a repair to a few seconds. Its unit is one cell played.
	maxRepairWork = 60_000_000
	// hardWorkDivisor ends the search for a hard board sooner, as many sizes have none.
	hardWorkDivisor = 6
	// moveWork is about what it costs to choose and make one move.
	moveWork = 200
	// maxRepairedBoards bounds the fresh starts, for a size that lacks the grade.
	maxRepairedBoards = 1000
	// Moves along the frontier stop at the first easy step, and so pass over hard
	// ones. After manyDropped boards, the last endgameCells are repaired without them.
	manyDropped  = 20
	endgameCells = 100
	// edgesPerMove is about how many neighbours the cells of a 50/50 have, so
	// that each such place gets about one move in a round.
	edgesPerMove = 16
)

// repairer moves the mines of a generator's field.
type repairer struct {
	*Generator
	workLeft int
	dropped  int     // boards given up so far
	round    int     // on the board last drawn, from 0
	drift    texture // from that board
}

// repair moves mines until g.mines is a board that the generator accepts.
func (g *Generator) repair(ctx context.Context) error {
	if len(g.shuffled) == g.size.Mines {
		return ErrNotFound
	}
	r := repairer{Generator: g, workLeft: maxRepairWork}
	if g.grade == grade.Hard {
		r.workLeft /= hardWorkDivisor
	}
	for r.dropped = range maxRepairedBoards {
		if r.repairField(ctx) {
			g.shuffled = slices.DeleteFunc(g.shuffled, func(p engine.Point) bool { return !g.field.isMine(p) })
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if r.workLeft <= 0 {
			break
		}
		g.draw()
	}
	return ErrNotFound
}

// repairField reports whether it could make the board last drawn acceptable. It
// gives up after a round for each cell, as the moves may be going in circles.
func (r *repairer) repairField(ctx context.Context) bool {
	r.field.countNeighbors(r.mines())
	r.drift = texture{}
	for r.round = range r.size.Cells() {
		r.workLeft -= r.size.Cells()
		if r.play(ctx) {
			return true
		}
		tooEasy := r.tracker.Undecided() == 0
		if tooEasy || r.mustStop(ctx) {
			return false
		}
		if r.dropped < manyDropped || r.tracker.Undecided() > endgameCells {
			r.moveAlongFrontier(ctx)
		}
		if r.tracker.Undecided() > 0 {
			r.moveBlockers()
		}
	}
	return false
}

// play is like accepts, but uses only the cheap rules when any grade will do. A
// seed's board then does not depend on the order in which the exact count finds cells.
func (r *repairer) play(ctx context.Context) bool {
	if r.grade != grade.Any {
		return r.accepts(ctx)
	}
	r.begin()
	r.openSafeCells(r.tracker.Quick)
	return r.tracker.Undecided() == 0
}

func (r *repairer) mustStop(ctx context.Context) bool {
	return r.workLeft <= 0 || ctx.Err() != nil
}

// moveAlongFrontier moves mines and solves on, for as long as that helps. Mines stay
// on the frontier, because moving them beyond it would sweep them into the last corner.
func (r *repairer) moveAlongFrontier(ctx context.Context) {
	next := r.tracker.Quick
	if r.grade == grade.Easy {
		next = r.tracker.ByOneNumber
	}
	frontier := r.tracker.Frontier(nil)
	for failures := 0; failures < len(frontier) && !r.mustStop(ctx); {
		m, ok := r.moveMine(frontier, frontier)
		if !ok {
			return
		}
		undecided := r.tracker.Undecided()
		r.tracker.MoveMine(m.from, m.to)
		r.openSafeCells(next)
		if r.tracker.Undecided() == undecided {
			failures++
			continue
		}
		failures = 0
		frontier = r.tracker.Frontier(frontier[:0])
	}
}

// moveBlockers swaps undecided cells with those that hold up the solve: the frontier,
// and the proven mines that shut cells in. The tracker is out of date afterwards.
func (r *repairer) moveBlockers() {
	var undecided, blockers []engine.Point
	for _, p := range r.candidates {
		if r.tracker.IsSafe(p) || r.tracker.IsMine(p) {
			continue
		}
		undecided = append(undecided, p)
		for q := range r.size.Neighbors(p) {
			switch {
			case r.tracker.IsMine(q):
				blockers = append(blockers, q)
			case r.tracker.IsSafe(q):
				blockers = append(blockers, p)
			}
		}
	}
	for range len(blockers)/edgesPerMove + 1 {
		blocker := r.pick(blockers)
		r.moveMine([]engine.Point{blocker}, undecided)
	}
}
