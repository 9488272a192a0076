package coach

// The easiest step that is open in a position. Single numbers are tried, then
// pairs from the easiest kind up; a pair that shows only mines is taken, and the
// search starts over. Each round is linear in the frontier. The solver is asked
// only when pairs show nothing more.

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
)

// WayOn is the easiest way to a safe cell in a position.
type WayOn struct {
	Topic topic.Topic
	Safe  []engine.Point // cells that the topic shows; some may be listed twice
	// Obvious are the mines that one number shows, and ByPairs those that pairs
	// of numbers showed on the way.
	Obvious, ByPairs []engine.Point
}

// Easiest returns the easiest way to a safe cell. It trusts no flag.
func Easiest(ctx context.Context, g engine.Game) WayOn {
	way := ByPairs(ctx, g, func(engine.Point) bool { return true })
	if len(way.Safe) == 0 {
		way.Topic, way.Safe = beyondPairs(ctx, g)
	}
	return way
}

// ByPairs returns the easiest way to a safe cell in one part of the board, by one
// or two of the numbers beside that part at a time. It may find none.
func ByPairs(ctx context.Context, g engine.Game, inPart func(engine.Point) bool) WayOn {
	pos := solver.See(g)
	known := newKnowledge(pos, nil)
	way := WayOn{Topic: topic.OneNumber}
	isUnknown := func(p engine.Point) bool { return !known.isMine(p) }
	addSafe := func(cells []engine.Point) {
		for _, p := range cells {
			if inPart(p) {
				way.Safe = append(way.Safe, p)
			}
		}
	}
	var clues []engine.Point // those that have more to tell
	for _, clue := range frontier(pos) {
		covered := make([]engine.Point, 0, 8) // on the stack
		for p := range pos.Size.Neighbors(clue) {
			if !pos.At(p).IsOpen() {
				covered = append(covered, p)
			}
		}
		switch {
		case !slices.ContainsFunc(covered, inPart):
		case int(pos.At(clue)) == len(covered):
			way.Obvious = append(way.Obvious, known.addNew(covered)...)
		default:
			clues = append(clues, clue)
		}
	}
	for len(way.Safe) == 0 && ctx.Err() == nil {
		numbers := known.numbers(clues)
		for _, n := range numbers {
			if n.Needs == 0 {
				addSafe(n.unknown)
			}
		}
		if len(way.Safe) > 0 {
			break
		}
		steps := known.easiestOf(slices.DeleteFunc(pairs(numbers), func(s Step) bool {
			return !slices.ContainsFunc(s.Safe, inPart) && !slices.ContainsFunc(s.Mines, isUnknown)
		}))
		if len(steps) == 0 {
			break
		}
		way.Topic = topic.Harder(way.Topic, steps[0].Topic())
		for _, step := range steps {
			addSafe(step.Safe)
			way.ByPairs = append(way.ByPairs, known.addNew(step.Mines)...)
		}
	}
	return way
}

func beyondPairs(ctx context.Context, g engine.Game) (topic.Topic, []engine.Point) {
	pos, safe := solver.See(g), solver.SolveGame(ctx, g).Safe()
	if len(safe) == 0 {
		return topic.Guessing, nil
	}
	for _, p := range safe {
		if !NeedsCounter(ctx, pos, solver.Claim{Cell: p}) {
			return topic.Chains, []engine.Point{p}
		}
	}
	return topic.Counting, safe
}

// NeedsCounter reports whether the numbers alone fail to show a claim that is true.
func NeedsCounter(ctx context.Context, pos solver.Position, claim solver.Claim) bool {
	for q := range pos.Size.Neighbors(claim.Cell) {
		if pos.At(q).IsOpen() {
			return !solver.Proof{Clues: frontier(pos)}.Shows(ctx, pos, claim)
		}
	}
	return true
}

// addNew adds mines, and returns those that were not known.
func (k knowledge) addNew(mines []engine.Point) (added []engine.Point) {
	for _, p := range mines {
		if !k.isMine(p) {
			added = append(added, p)
		}
	}
	k.add(added)
	return added
}

// easiestOf names the patterns of some steps of two numbers, and returns those of the easiest topic.
func (k knowledge) easiestOf(steps []Step) []Step {
	if len(steps) == 0 {
		return nil
	}
	for i := range steps {
		steps[i].Pattern, steps[i].Run = k.pattern(steps[i])
	}
	easiest := slices.MinFunc(steps, func(a, b Step) int { return topic.Compare(a.Topic(), b.Topic()) })
	return slices.DeleteFunc(steps, func(s Step) bool { return s.Topic() != easiest.Topic() })
}
