package coach

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
)

// What a click needed. The player is taken to know the mines that their earlier
// clicks used, and no others. A cell is read from the number beside it that needs
// the fewest new mines, or else from pairs of numbers near it. Most clicks cost
// constant time.

// pairReach is how far from a cell the pairs that settle it are looked for.
const pairReach = 5

// reading is what a player had to see to know a cell.
type reading struct {
	topic    topic.Topic    // of the hardest step; empty if an earlier click had shown the cell
	proof    chain          // it has no steps if it takes more than two numbers at a time
	newMines []engine.Point // that no earlier click had used
	since    int            // the first move at which the proof held
}

// isHarder compares by topic, and then by the mines to find.
func (a reading) isHarder(b reading) bool {
	if a.topic != b.topic {
		return topic.Compare(a.topic, b.topic) > 0
	}
	return len(a.newMines) > len(b.newMines)
}

// reader holds what the player of a round can be taken to know.
type reader struct {
	knowledge // its position has no flags
	game      engine.Game
	move      int // the one being read

	learnt  map[engine.Point]bool // the mines and the safe cells that earlier clicks needed
	covered []int8                // for each open cell, how many of its neighbours are not
	since   []int                 // for each open cell and known mine, the first move at which it was so
}

func newReader(g engine.Game) *reader {
	return &reader{
		knowledge: newKnowledge(solver.See(g), nil),
		game:      g,
		learnt:    map[engine.Point]bool{},
		covered:   make([]int8, g.Size().Cells()),
		since:     make([]int, g.Size().Cells()),
	}
}

// see takes in the cells that were opened, or covered again, before a move.
func (r *reader) see(g engine.Game, move int, changed []engine.Point) {
	r.game, r.move = g, move
	for _, p := range changed {
		cell, at, change := g.Cell(p), r.size.Index(p), int8(-1)
		r.since[at], r.covered[at] = move, 0
		if !cell.IsOpen() {
			cell, change, r.since[at] = engine.Covered, 1, 0
		}
		r.pos.Set(p, cell)
		for q := range r.size.Neighbors(p) {
			r.covered[r.size.Index(q)] += change
			if !r.pos.At(q).IsOpen() {
				r.covered[at]++
			}
		}
	}
}

// forget makes the player start afresh, as after an undo.
func (r *reader) forget() {
	for p := range r.learnt {
		r.mines[r.size.Index(p)] = false
	}
	clear(r.learnt)
}

// read finds the easiest proof of a cell that can be proven, and takes what that
// shows as known from now on. A chord is read from the number that was clicked.
func (r *reader) read(ctx context.Context, cell, clicked engine.Point) reading {
	found := reading{topic: topic.OneNumber, proof: chain{cell: cell, steps: r.byOneNumber(cell, clicked)}}
	if found.proof.steps == nil && r.learnt[cell] {
		return reading{}
	}
	if found.proof.steps == nil {
		found.proof.steps = r.byPairs(ctx, cell)
	}
	steps := found.proof.steps
	if steps == nil {
		steps = []Step{r.manyNumbers(ctx, cell)}
		r.learnPairsBeside(cell)
	}
	for _, step := range steps {
		found.since = max(found.since, r.heldSince(step))
	}
	for _, step := range steps {
		step.Pattern, step.Run = r.pattern(step)
		found.topic = topic.Harder(found.topic, step.Topic())
		found.newMines = append(found.newMines, r.learn(step)...)
	}
	return found
}

// learn takes what a step shows as known, and returns the mines that are new.
func (r *reader) learn(step Step) []engine.Point {
	mines := r.addNew(step.Mines)
	for _, p := range mines {
		r.learnt[p], r.since[r.size.Index(p)] = true, r.move
	}
	if step.Rule != OneClue { // one number goes on showing its safe cells
		for _, p := range step.Safe {
			r.learnt[p] = true
		}
	}
	return mines
}

// heldSince returns the first move at which all that a step rests on was in view or known.
func (r *reader) heldSince(step Step) int {
	since := 0
	for _, clue := range step.Clues {
		for p := range around(r.size, clue, 1) {
			if p == clue || r.isMine(p) || len(step.Mines) > 0 && r.pos.At(p).IsOpen() {
				since = max(since, r.since[r.size.Index(p)])
			}
		}
	}
	return since
}

// byPairs returns the steps that show a cell by one or two numbers at a time, or nil.
// It looks close to the cell first, which is where nearly all are found.
func (r *reader) byPairs(ctx context.Context, cell engine.Point) []Step {
	q := question{pos: r.pos, cells: []engine.Point{cell}, cursor: cell}
	if r.game.Layout().Mine(cell) {
		q.content = argument.Mine
	}
	for _, reach := range []int{nearby, pairReach} {
		pr := newProver(q, r.knowledge, r.cluesAround(cell, reach))
		pr.searchPairs(ctx)
		for p := range pr.foundBy { // the player needed only some of them
			r.mines[r.size.Index(p)] = false
		}
		for _, step := range pr.best.steps {
			q.trusted = append(q.trusted, r.given(step)...)
		}
		if pr.best.steps != nil {
			return q.prune(ctx, pr.best)
		}
	}
	return nil
}

// cluesAround returns the numbers near a cell that touch a covered one, in reading order.
func (r *reader) cluesAround(cell engine.Point, reach int) []engine.Point {
	var clues []engine.Point
	for p := range around(r.size, cell, reach) {
		if r.pos.At(p).IsOpen() && r.covered[r.size.Index(p)] > 0 {
			clues = append(clues, p)
		}
	}
	return clues
}

// manyNumbers returns the step for a proven cell that no pairs settle.
func (r *reader) manyNumbers(ctx context.Context, cell engine.Point) Step {
	a := areaShowing(ctx, r.game, cell)
	claim := a.claim(r.game, cell)
	step := Step{Rule: ManyClues, Safe: []engine.Point{cell}}
	if claim.Mine {
		step.Mines, step.Safe = step.Safe, nil
	}
	if a.isWhole && NeedsCounter(ctx, a.pos, claim) {
		step.Rule = MineCount
	}
	return step
}

// learnPairsBeside takes as known the safe cells that a proof of many numbers passes on
// its way to a cell: those of each pair that rules out a cell close to it.
func (r *reader) learnPairsBeside(cell engine.Point) {
	isClose := func(p engine.Point) bool { return cellsApart(p, cell) <= nearby }
	for _, step := range pairs(r.numbers(r.cluesAround(cell, nearby))) {
		if slices.ContainsFunc(step.Safe, isClose) {
			r.learn(Step{Rule: TwoClues, Safe: step.Safe})
		}
	}
}
