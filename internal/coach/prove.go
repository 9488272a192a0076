package coach

// The search for the simplest proof. One clue is tried everywhere, then pairs
// of clues; mines found on the way are kept, each with the step that found it,
// and the search starts over. Only then is the solver asked for a minimal set
// of clues. Each round is linear in the frontier.

import (
	"cmp"
	"context"
	"math"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/solver"
)

// setsCompared is how many cells, nearest first, get a minimal set of clues.
const setsCompared = 10

type prover struct {
	pos    solver.Position
	cursor engine.Point
	goals  map[engine.Point]bool
	mine   bool // the goals are mines

	clues []engine.Point // nearest first
	steps []Step
	found map[engine.Point]int // for each known mine, its step

	best     []Step
	bestCell engine.Point
	bestCost float64
}

// prove picks one of the cells, which are all safe or all mines, and returns
// the steps that show it.
func prove(ctx context.Context, pos solver.Position, cells []engine.Point, mine bool, cursor engine.Point) (engine.Point, []Step) {
	pr := prover{pos: pos, cursor: cursor, mine: mine, goals: map[engine.Point]bool{}, found: map[engine.Point]int{}}
	for _, p := range cells {
		pr.goals[p] = true
	}
	for p := range pos.Size.Points() {
		if pos.At(p).IsOpen() && len(pr.clue(p).unknown) > 0 {
			pr.clues = append(pr.clues, p)
		}
	}
	pr.nearestFirst(pr.clues)
	pr.learn(pr.singles())
	for pr.best == nil {
		pr.learn(pr.singles())
		if pr.best != nil || ctx.Err() != nil || !pr.learn(pr.pairs()) {
			break
		}
	}
	if pr.best == nil {
		pr.sets(ctx, pr.nearestFirst(slices.Clone(cells)))
	}
	return pr.bestCell, pr.best
}

func (pr *prover) nearestFirst(cells []engine.Point) []engine.Point {
	slices.SortStableFunc(cells, func(p, q engine.Point) int {
		return cmp.Compare(solver.Distance(p, pr.cursor), solver.Distance(q, pr.cursor))
	})
	return cells
}

// clue has no cells if p is not an open cell.
func (pr *prover) clue(p engine.Point) clue {
	c := clue{at: p}
	if !pr.pos.Size.Contains(p) || !pr.pos.At(p).IsOpen() {
		return c
	}
	for q := range pr.pos.Size.Neighbors(p) {
		if pr.pos.At(q).IsOpen() {
			continue
		}
		if _, known := pr.found[q]; known {
			c.given = append(c.given, q)
		} else {
			c.unknown = append(c.unknown, q)
		}
	}
	c.need = int(pr.pos.At(p)) - len(c.given)
	return c
}

func (pr *prover) singles() (steps []Step) {
	for _, p := range pr.clues {
		if step, ok := pr.clue(p).alone(); ok {
			steps = append(steps, step)
		}
	}
	return steps
}

func (pr *prover) pairs() (steps []Step) {
	for _, p := range pr.clues {
		a := pr.clue(p)
		for i := 0; i < 25 && len(a.unknown) > 0; i++ {
			b := pr.clue(engine.Point{Row: p.Row + i/5 - 2, Col: p.Col + i%5 - 2})
			if step, ok := a.against(b); ok {
				step.Pattern = pr.pattern(a, b)
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// learn weighs the steps that reach a goal, keeps the mines of all, and reports
// whether any mine was new.
func (pr *prover) learn(steps []Step) (progress bool) {
	for _, step := range steps {
		pr.weigh(step, 0)
		for _, p := range step.Mines {
			if _, known := pr.found[p]; !known {
				pr.found[p], progress = len(pr.steps), true
			}
		}
		pr.steps = append(pr.steps, step)
	}
	return progress
}

// weigh keeps the step if it is the best way yet to a goal. A step to teach
// first weighs as much as three cells of distance.
func (pr *prover) weigh(step Step, penalty float64) {
	reached := step.Safe
	if pr.mine {
		reached = step.Mines
	}
	for _, p := range reached {
		cost := penalty + math.Sqrt(float64(solver.Distance(p, pr.cursor)))
		if !pr.goals[p] || pr.best != nil && cost >= pr.bestCost {
			continue
		}
		chain := pr.chain(step)
		cost += 3 * float64(len(Lesson(chain)))
		if pr.best == nil || cost < pr.bestCost {
			pr.best, pr.bestCell, pr.bestCost = chain, p, cost
		}
	}
}

// chain returns the steps that last rests on, then last.
func (pr *prover) chain(last Step) []Step {
	taught := map[int]bool{}
	var order []int
	var visit func(step Step, teach bool)
	visit = func(step Step, teach bool) {
		for _, p := range step.Given {
			i, teach := pr.found[p], teach && pr.pos.At(p) != engine.Flagged
			if was, seen := taught[i]; !seen || teach && !was {
				taught[i] = teach
				if !seen {
					order = append(order, i)
				}
				visit(pr.steps[i], teach)
			}
		}
	}
	visit(last, last.Rule != MineCount)
	slices.Sort(order)
	var chain []Step
	for _, i := range order {
		step := pr.steps[i]
		step.Obvious = !taught[i]
		chain = append(chain, step)
	}
	return append(chain, last)
}

func (pr *prover) sets(ctx context.Context, cells []engine.Point) {
	var known []engine.Point
	for p := range pr.pos.Size.Points() {
		if _, ok := pr.found[p]; ok {
			known = append(known, p)
		}
	}
	// A proof on a large board is slow, so fewer are compared there.
	compared := max(1, min(setsCompared, 20_000/pr.pos.Size.Cells()))
	for _, cell := range cells[:min(len(cells), compared)] {
		proveCell := solver.ProveSafe
		if pr.mine {
			proveCell = solver.ProveMine
		}
		proof := proveCell(ctx, pr.pos, known, cell)
		step := Step{Rule: MineCount, Clues: proof.Clues, Given: known, Safe: []engine.Point{cell}}
		penalty := 1e9 + 1e3*float64(len(proof.Clues))
		if !proof.Count {
			step.Rule, step.Given, penalty = ManyClues, nil, penalty-1e9
			for _, p := range proof.Clues {
				step.Given = append(step.Given, without(pr.clue(p).given, step.Given)...)
			}
		}
		if pr.mine {
			step.Safe, step.Mines = nil, step.Safe
		}
		pr.weigh(step, penalty)
	}
}
