package coach

// The search for the simplest proof. One clue is tried everywhere, then pairs
// of clues; mines found on the way are kept, each with the step that found it,
// and the search starts over. Each round is linear in the frontier. Only then
// is the solver asked for minimal sets of clues, and the set with the shortest
// argument wins.

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/solver"
)

const (
	// setsCompared is how many cells, nearest first, get a minimal set of clues.
	setsCompared = 10

	// A proof's cost is its distance from the cursor in cells, and these.
	stepCost       = 3
	statementCost  = 1e3 // in a step of many clues
	noArgumentCost = 1e6
)

// question asks why one of some cells, all safe or all mines, is so.
type question struct {
	pos     solver.Position
	cells   []engine.Point
	content argument.Content
	cursor  engine.Point
	trusted []engine.Point // mines that need no step
	// anywhere asks for the easiest proof on the board. The cursor then only breaks ties.
	anywhere bool
}

// proof picks a cell and returns all the steps that show it. There are none if
// the context ends.
func (q question) proof(ctx context.Context) (engine.Point, []Step) {
	best := q.search(ctx)
	return best.cell, q.explain(ctx, best)
}

// lesson is proof without the steps whose mines only add to a count.
func (q question) lesson(ctx context.Context) (engine.Point, []Step) {
	best := q.lessonChain(ctx)
	return best.cell, q.explain(ctx, best)
}

func (q question) lessonChain(ctx context.Context) chain {
	best := q.search(ctx)
	if n := len(best.steps); n > 0 && best.steps[n-1].Rule == MineCount {
		best.steps = q.withoutCounted(best.steps)
	}
	return best
}

// withoutCounted keeps the last step, and those that find the mines around its clues.
func (q question) withoutCounted(steps []Step) []Step {
	last := len(steps) - 1
	var wanted []engine.Point
	for _, clue := range steps[last].Clues {
		wanted = slices.AppendSeq(wanted, q.pos.Size.Neighbors(clue))
	}
	kept := []Step{steps[last]}
	for _, step := range slices.Backward(steps[:last]) {
		if len(without(step.Mines, wanted)) < len(step.Mines) {
			kept = append(kept, step)
			wanted = append(wanted, step.Given...)
		}
	}
	slices.Reverse(kept)
	return kept
}

func (q question) claim(cell engine.Point, given []engine.Point) solver.Claim {
	return solver.Claim{Cell: cell, Mine: q.content == argument.Mine, Given: given}
}

// chain is steps that lead to a cell, without their arguments.
type chain struct {
	cell  engine.Point
	steps []Step
	cost  float64
}

func (c chain) last() Step { return c.steps[len(c.steps)-1] }

type prover struct {
	question
	known     knowledge
	goals     map[engine.Point]bool
	clues     []engine.Point       // in reading order
	nearClues []engine.Point       // the same, nearest first
	steps     []Step               // those that found a mine
	foundBy   map[engine.Point]int // the step of each known mine that is not trusted
	best      chain
}

// newProver searches among some clues, which must be in reading order. It adds the mines that it finds to known.
func newProver(q question, known knowledge, clues []engine.Point) *prover {
	pr := &prover{
		question:  q,
		known:     known,
		goals:     map[engine.Point]bool{},
		clues:     clues,
		nearClues: slices.Clone(clues),
		foundBy:   map[engine.Point]int{},
		best:      chain{cell: q.cells[0], cost: math.Inf(1)},
	}
	for _, p := range q.cells {
		pr.goals[p] = true
	}
	slices.SortFunc(pr.nearClues, pr.byDistance)
	return pr
}

func (q question) search(ctx context.Context) chain {
	if ctx.Err() != nil {
		return chain{cell: q.cells[0]}
	}
	pr := newProver(q, newKnowledge(q.pos, q.trusted), frontier(q.pos))
	pr.searchPairs(ctx)
	if pr.best.steps == nil && ctx.Err() == nil {
		pr.compareSets(ctx)
	}
	return pr.best
}

// searchPairs goes on by one or two numbers at a time, until a goal is reached or no mine is new.
func (pr *prover) searchPairs(ctx context.Context) {
	pr.learnSingles()
	for foundMine := true; foundMine && pr.best.steps == nil && ctx.Err() == nil; {
		pr.learnSingles() // those that the latest mines satisfy
		foundMine = pr.best.steps == nil && pr.learnPairs()
	}
}

// learnSingles learns what each number shows alone, nearest first.
func (pr *prover) learnSingles() {
	for _, n := range pr.known.numbers(pr.nearClues) {
		if step, ok := n.alone(); ok {
			pr.learn(step)
		}
	}
}

// learnPairs learns what each two numbers show, nearest first, and reports whether any mine was new.
func (pr *prover) learnPairs() (foundMine bool) {
	steps := pairs(pr.known.numbers(pr.clues))
	slices.SortStableFunc(steps, func(a, b Step) int { return pr.byDistance(a.Clues[0], b.Clues[0]) })
	for _, step := range steps {
		foundMine = pr.learn(step) || foundMine
	}
	return foundMine
}

// byDistance orders cells by how far they are from the cursor, and then in reading order.
func (pr *prover) byDistance(p, q engine.Point) int {
	return cmp.Or(solver.Distance(p, pr.cursor)-solver.Distance(q, pr.cursor), p.Row-q.Row, p.Col-q.Col)
}

// learn weighs a step if it reaches a goal, keeps its mines, and reports whether any was new.
func (pr *prover) learn(step Step) (foundMine bool) {
	pr.weigh(step, 0)
	for _, p := range step.Mines {
		if !pr.known.isMine(p) {
			pr.foundBy[p] = len(pr.steps)
			foundMine = true
		}
	}
	if foundMine {
		pr.known.add(step.Mines)
		pr.steps = append(pr.steps, step)
	}
	return foundMine
}

// weigh keeps the step if it is the best way yet to a goal.
func (pr *prover) weigh(step Step, penalty float64) {
	for _, p := range step.cells(pr.content) {
		cost := penalty + pr.distanceCost(p)
		if !pr.goals[p] || cost >= pr.best.cost {
			continue
		}
		steps := pr.leadingTo(step)
		cost += stepCost * float64(len(steps))
		if cost < pr.best.cost {
			pr.best = chain{cell: p, steps: steps, cost: cost}
		}
	}
}

// leadingTo returns the steps that last rests on, then last.
func (pr *prover) leadingTo(last Step) []Step {
	needed := map[int]bool{}
	var visit func(Step)
	visit = func(step Step) {
		for _, p := range step.Given {
			if i, found := pr.foundBy[p]; found && !needed[i] {
				needed[i] = true
				visit(pr.steps[i])
			}
		}
	}
	visit(last)
	var steps []Step
	for _, i := range slices.Sorted(maps.Keys(needed)) {
		steps = append(steps, pr.steps[i])
	}
	return append(steps, last)
}

// compareSets weighs a step of many clues for each of the nearest goals.
func (pr *prover) compareSets(ctx context.Context) {
	cells := slices.Clone(pr.cells)
	slices.SortStableFunc(cells, func(a, b engine.Point) int {
		return cmp.Compare(solver.Distance(a, pr.cursor), solver.Distance(b, pr.cursor))
	})
	// A proof on a large board is slow, so fewer are compared there.
	compared := max(1, min(setsCompared, 20_000/pr.pos.Size.Cells()))
	mines := pr.known.given(Step{Rule: MineCount})
	var shown []engine.Point // by an argument for a nearer cell
	for _, cell := range cells[:min(len(cells), compared)] {
		if slices.Contains(shown, cell) {
			continue
		}
		proof := solver.Prove(ctx, pr.pos, pr.claim(cell, mines))
		step := Step{Rule: ManyClues, Clues: proof.Clues}
		if proof.Count {
			step.Rule = MineCount
		}
		step.Given = pr.known.given(step)
		goal := argument.Goal{Cells: []engine.Point{cell}, Content: pr.content}
		step.conclude(goal)
		if statementCost*float64(step.numbers()) > pr.best.cost {
			continue // each number takes a statement
		}
		if found := argument.Find(ctx, pr.givens(step), goal); found != nil {
			shown = append(shown, found.Conclusion().Cells...)
			pr.weigh(step, statementCost*float64(len(found)))
		} else {
			pr.weigh(step, noArgumentCost+statementCost*float64(step.numbers()))
		}
	}
}

func (q question) distanceCost(p engine.Point) float64 {
	const tieBreak = 1e-3
	cells := math.Sqrt(float64(solver.Distance(p, q.cursor)))
	if q.anywhere {
		return cells * tieBreak
	}
	return cells
}
