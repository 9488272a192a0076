package puzzle

// A puzzle is a moment in a real game on a small board. Games are dealt and
// played, always by the easiest step, until one comes to a position that needs
// the topic and is quick to explain. A game takes about 0.1 ms, and the rarest
// topics need about thirty.

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

const (
	minOpenCells  = 8 // cells, so that it looks like a game under way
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
		puzzle, found := playUntil(ctx, t, deal(t, random), random)
		if ctx.Err() != nil {
			return Puzzle{}, ctx.Err()
		}
		if found {
			return puzzle, nil
		}
	}
}

// playUntil plays a game until it comes to a puzzle of the topic.
func playUntil(ctx context.Context, t topic.Topic, g engine.Game, random *rand.Rand) (Puzzle, bool) {
	for g.Status() == engine.Playing && ctx.Err() == nil {
		way := coach.Easiest(ctx, g)
		if way.Topic == t {
			if puzzle, ok := puzzleAt(ctx, g, way, random); ok {
				return puzzle, true
			}
		}
		if way.Topic != topic.OneNumber && walls[t] != nil {
			break // the next step would open the planned pattern
		}
		if way.Topic == topic.Guessing {
			mineFree := cellsWhere(g, func(p engine.Point) bool { return g.Cell(p).CanOpen() && !g.Layout().Mine(p) })
			g = g.Reveal(mineFree[random.IntN(len(mineFree))])
		}
		for _, p := range way.Safe {
			g = g.Reveal(p)
		}
	}
	return Puzzle{}, false
}

// puzzleAt makes a puzzle of a position, if it is a good one for its topic.
func puzzleAt(ctx context.Context, g engine.Game, way coach.WayOn, random *rand.Rand) (Puzzle, bool) {
	t := way.Topic
	if g.Size().Cells()-g.Size().Mines-g.SafeLeft() < minOpenCells {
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
	return puzzle, explainsTopic(puzzle.Answer.Lesson, t)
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
