package coach

// A chain becomes an explanation. Going backwards, a step is dropped if the
// steps after it hold without it. Going forwards, each that is left gets its
// argument from the mines known by then.

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/solver"
)

// pruneWork bounds, in cells, the solves that test what a step of many clues needs.
const pruneWork = 2 << 20

func (q question) explain(ctx context.Context, c chain) []Step {
	known := newKnowledge(q.pos, q.trusted)
	steps := q.prune(ctx, c)
	for i := range steps {
		step := &steps[i]
		goal := argument.Goal{Content: argument.Mine}
		if i == len(steps)-1 {
			goal.Content = q.content
		}
		known.add(step.Given)
		goal.Cells = slices.DeleteFunc(slices.Clone(step.cells(goal.Content)), known.isMine)

		step.Given = known.given(*step)
		step.Pattern, step.Run = known.pattern(*step)
		step.Argument = argument.Find(ctx, q.givens(*step), goal)
		if step.Argument != nil {
			goal.Cells = step.Argument.Conclusion().Cells
		} else {
			step.Cases = argument.Cases(ctx, q.givens(*step), c.cell, goal.Content)
		}
		if ctx.Err() != nil {
			return nil
		}
		step.conclude(goal)
		known.add(step.Mines)
	}
	return steps
}

func (q question) givens(step Step) argument.Givens {
	return argument.Givens{Position: q.pos, Clues: step.Clues, Counter: step.Rule == MineCount, Mines: step.Given}
}

// cells returns those that the step shows to have the content.
func (s Step) cells(content argument.Content) []engine.Point {
	if content == argument.Mine {
		return s.Mines
	}
	return s.Safe
}

// conclude makes the goal all that the step shows.
func (s *Step) conclude(goal argument.Goal) {
	s.Safe, s.Mines = nil, nil
	if goal.Content == argument.Mine {
		s.Mines = goal.Cells
	} else {
		s.Safe = goal.Cells
	}
}

// prune returns the steps of a chain that its conclusion needs.
func (q question) prune(ctx context.Context, c chain) []Step {
	if len(c.steps) == 0 {
		return nil
	}
	end := len(c.steps) - 1
	last := c.steps[end]
	sources := newMineSources(c.steps[:end], q.trusted)
	if last.isSimple() {
		sources.use(last.Given, end)
	}
	solves := pruneWork / q.pos.Size.Cells()
	// lastHolds reports whether the last step does without some mines.
	lastHolds := func(lost []engine.Point) bool {
		if last.isSimple() || len(lost) == 0 {
			return true
		}
		solves--
		proof := solver.Proof{Clues: last.Clues, Count: last.Rule == MineCount}
		return solves >= 0 && proof.Shows(ctx, q.pos, q.claim(c.cell, without(last.Given, lost)))
	}

	var kept []Step
	for i, step := range slices.Backward(c.steps[:end]) {
		lost := sources.unique(step.Mines)
		if sources.isNeeded(i, step.Mines) || !lastHolds(lost) {
			sources.use(step.Given, i)
			kept = append(kept, step)
			continue
		}
		sources.drop(i, step.Mines)
		if len(lost) > 0 {
			last.Given = without(last.Given, lost)
		}
	}
	slices.Reverse(kept)
	return append(kept, last)
}

// mineSources says which steps of a chain show each mine, and which first uses it.
type mineSources struct {
	shownBy  map[engine.Point][]int
	firstUse map[engine.Point]int
}

func newMineSources(steps []Step, trusted []engine.Point) mineSources {
	const beforeAll = -1
	s := mineSources{shownBy: map[engine.Point][]int{}, firstUse: map[engine.Point]int{}}
	for _, p := range trusted {
		s.shownBy[p] = []int{beforeAll}
	}
	for i, step := range steps {
		for _, p := range step.Mines {
			s.shownBy[p] = append(s.shownBy[p], i)
		}
	}
	return s
}

// use records that a step rests on some mines. Later steps must be recorded first.
func (s mineSources) use(mines []engine.Point, step int) {
	for _, p := range mines {
		s.firstUse[p] = step
	}
}

// isNeeded reports whether only this step shows one of its mines in time for its use.
func (s mineSources) isNeeded(step int, mines []engine.Point) bool {
	for _, p := range mines {
		use, used := s.firstUse[p]
		inTime := func(other int) bool { return other != step && other < use }
		if used && !slices.ContainsFunc(s.shownBy[p], inTime) {
			return true
		}
	}
	return false
}

// unique returns those of a step's mines that no other step shows.
func (s mineSources) unique(mines []engine.Point) []engine.Point {
	return slices.DeleteFunc(slices.Clone(mines), func(p engine.Point) bool { return len(s.shownBy[p]) > 1 })
}

func (s mineSources) drop(step int, mines []engine.Point) {
	for _, p := range mines {
		s.shownBy[p] = slices.DeleteFunc(s.shownBy[p], func(other int) bool { return other == step })
	}
}
