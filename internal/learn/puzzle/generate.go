package puzzle

// A puzzle is a moment in a real game on a small board. Games are dealt and
// played, always by the easiest step, until one comes to a position that needs
// the topic and is quick to explain. A game takes about 0.1 ms, and the rarest
// topics need about thirty.

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

const (
	minChoices    = 5 // covered cells without a flag
	maxSteps      = 2 // in the explanation
	maxClues      = 4
	maxStatements = 5
)

// Generate returns puzzle n of a seed, for one of [topic.Steps]. It fails only
// if the context ends.
func Generate(ctx context.Context, t topic.Topic, seed uint64, n int) (Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, uint64(n)))
	for {
		for g, way := range positions(ctx, t, deal(t, sizeFor(t, random), densityFor(t), random), random) {
			if puzzle, ok := puzzleAt(ctx, g, way, random); ok && ctx.Err() == nil {
				return puzzle, nil
			}
		}
		if ctx.Err() != nil {
			return Puzzle{}, ctx.Err()
		}
	}
}

// positions plays a game, and yields each position whose easiest step is of the topic.
func positions(ctx context.Context, t topic.Topic, g engine.Game, random *rand.Rand) iter.Seq2[engine.Game, coach.WayOn] {
	return func(yield func(engine.Game, coach.WayOn) bool) {
		for g.Status() == engine.Playing && ctx.Err() == nil {
			way := coach.Easiest(ctx, g)
			if way.Topic == t && !yield(g, way) {
				return
			}
			if way.Topic != topic.OneNumber && walls[t] != nil {
				return // the next step would open the planned pattern
			}
			if way.Topic == topic.Guessing {
				mineFree := cellsWhere(g, func(p engine.Point) bool { return isSafeChoice(g, p) })
				g = g.Reveal(mineFree[random.IntN(len(mineFree))])
			}
			for _, p := range way.Safe {
				g = g.Reveal(p)
			}
		}
	}
}

func isSafeChoice(g engine.Game, p engine.Point) bool {
	return !g.Cell(p).IsOpen() && !g.Layout().Mine(p)
}

// puzzleAt makes a puzzle of a position, if it is a good one for its topic.
func puzzleAt(ctx context.Context, g engine.Game, way coach.WayOn, random *rand.Rand) (Puzzle, bool) {
	t := way.Topic
	if !hasManyNumbers(g) {
		return Puzzle{}, false
	}
	if t == topic.Guessing {
		return guessAt(ctx, g)
	}
	pos, key := solver.See(g), way.Safe[0]
	if t == topic.Chains || t == topic.Counting {
		claim := solver.Claim{Cell: key, Given: way.Obvious}
		if len(way.ByPairs) > 0 || len(solver.Prove(ctx, pos, claim).Clues) > maxClues {
			return Puzzle{}, false
		}
	}
	// In half the puzzles of one number, finding the mine is the first step.
	if t != topic.OneNumber || random.IntN(2) == 0 {
		g = withFlags(g, way.Obvious)
	}

	safe := solver.SolveGame(ctx, g).Safe()
	choices := len(choicesIn(g))
	if choices < minChoices || 2*len(safe) > choices {
		return Puzzle{}, false // a random click would too often be right
	}
	needsCounter := func(p engine.Point) bool { return coach.NeedsCounter(ctx, pos, solver.Claim{Cell: p}) }
	if t != topic.Counting && slices.ContainsFunc(safe, needsCounter) {
		return Puzzle{}, false
	}
	puzzle := newPuzzle(ctx, t, g, key)
	if !explainsTopic(puzzle.Answer.Lesson, t) || !isWorthDoing(puzzle, random) {
		return Puzzle{}, false
	}
	if random.IntN(3) == 0 {
		puzzle.Mine = mineToAskFor(ctx, puzzle)
	}
	return puzzle, true
}

// hasManyNumbers reports whether a position looks like a game under way. One with
// few numbers would also be like many others.
func hasManyNumbers(g engine.Game) bool {
	numbers := cellsWhere(g, func(p engine.Point) bool { return g.Cell(p).IsOpen() && g.Cell(p) != 0 })
	return len(numbers) >= g.Size().Width+g.Size().Height-2
}

// isWorthDoing turns down puzzles that another topic teaches, or that come too often.
func isWorthDoing(puzzle Puzzle, random *rand.Rand) bool {
	switch puzzle.Topic {
	case topic.OneTwo:
		return !hasLine(puzzle.Game, 1, 2, 1) && !hasLine(puzzle.Game, 1, 2, 2, 1)
	case topic.TwoNumbers:
		const keepOneIn = 6 // of the pairs that share a single mine, which most do
		return len(puzzle.Answer.Lesson[0].Mines) > 0 || mostNeeded(puzzle) > 1 || random.IntN(keepOneIn) == 0
	default:
		return true
	}
}

// needs returns how many mines the number at p still needs, or 0 if no number is there.
func needs(g engine.Game, p engine.Point) int {
	if !g.Size().Contains(p) || !g.Cell(p).IsOpen() {
		return 0
	}
	count := int(g.Cell(p))
	for q := range g.Size().Neighbors(p) {
		if g.Cell(q) == engine.Flagged {
			count--
		}
	}
	return count
}

func mostNeeded(puzzle Puzzle) int {
	most := 0
	for _, clue := range puzzle.Answer.Lesson[0].Clues {
		most = max(most, needs(puzzle.Game, clue))
	}
	return most
}

// hasLine reports whether some numbers side by side need these counts of mines.
func hasLine(g engine.Game, counts ...int) bool {
	for start := range g.Size().Points() {
		across, down := true, true
		for i, count := range counts {
			across = across && needs(g, engine.Point{Row: start.Row, Col: start.Col + i}) == count
			down = down && needs(g, engine.Point{Row: start.Row + i, Col: start.Col}) == count
		}
		if across || down {
			return true
		}
	}
	return false
}

// mineToAskFor explains a mine that the puzzle's own topic shows, or returns nil.
func mineToAskFor(ctx context.Context, puzzle Puzzle) *coach.Why {
	for _, p := range puzzle.Odds.Mines() {
		if !puzzle.Game.Cell(p).CanOpen() {
			continue
		}
		if why := puzzle.Why(ctx, p); explainsTopic(why.Lesson, puzzle.Topic) {
			return &why
		}
	}
	return nil
}

// guessAt makes a puzzle of a position in which every cell but one is a poor
// guess.
func guessAt(ctx context.Context, g engine.Game) (Puzzle, bool) {
	odds := solver.SolveGame(ctx, g)
	g = withFlags(g, odds.Mines())
	choices := choicesIn(g)
	limit := odds.MinRisk() + coach.PoorMargin
	best := slices.DeleteFunc(slices.Clone(choices), func(p engine.Point) bool {
		risk, _ := odds.At(p)
		return risk >= limit
	})
	// With few cells the search for the guess that wins most is quick.
	const maxChoices = 14
	if len(best) != 1 || len(choices) < minChoices || len(choices) > maxChoices {
		return Puzzle{}, false
	}
	puzzle := newPuzzle(ctx, topic.Guessing, g, round.NoCell)
	return puzzle, puzzle.Answer.Cell == best[0] && !g.Layout().Mine(best[0])
}

func choicesIn(g engine.Game) []engine.Point {
	return cellsWhere(g, func(p engine.Point) bool { return g.Cell(p).CanOpen() })
}

// explainsTopic reports whether an explanation is short, and is about the topic.
func explainsTopic(steps []coach.Step, t topic.Topic) bool {
	if len(steps) == 0 || len(steps) > maxSteps || steps[0].Topic() != t {
		return false
	}
	statements := 0
	for i, step := range steps {
		if step.Argument == nil || i > 0 && step.Topic() != topic.OneNumber {
			return false
		}
		statements += len(step.Argument)
	}
	return statements <= maxStatements
}
