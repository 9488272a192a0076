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
	"minesweeper/internal/learn/topic"
)

// Sight is the easiest way forward in a position.
type Sight struct {
	Topic topic.Topic
	Safe  []engine.Point // cells that the topic shows; some may be listed twice
	// Obvious are the mines that one number shows, and ByPairs those that pairs
	// of numbers showed on the way.
	Obvious, ByPairs []engine.Point
}

// Easiest returns the easiest way to a safe cell. It trusts no flag.
func Easiest(ctx context.Context, pos solver.Position) Sight {
	known := newKnowledge(pos, nil)
	clues := frontier(pos)
	sight := Sight{Topic: topic.OneNumber}
	for _, n := range known.numbers(clues) {
		if n.Needs == len(n.unknown) {
			sight.Obvious = append(sight.Obvious, known.addNew(n.unknown)...)
		}
	}
	for ctx.Err() == nil {
		numbers := known.numbers(clues)
		for _, n := range numbers {
			if n.Needs == 0 {
				sight.Safe = append(sight.Safe, n.unknown...)
			}
		}
		if len(sight.Safe) > 0 {
			return sight
		}
		steps := known.easiestPairs(numbers)
		if len(steps) == 0 {
			break
		}
		if topic.Compare(steps[0].Topic(), sight.Topic) > 0 {
			sight.Topic = steps[0].Topic()
		}
		for _, step := range steps {
			sight.Safe = append(sight.Safe, step.Safe...)
			sight.ByPairs = append(sight.ByPairs, known.addNew(step.Mines)...)
		}
		if len(sight.Safe) > 0 {
			return sight
		}
	}
	sight.Topic, sight.Safe = beyondPairs(ctx, pos)
	return sight
}

func beyondPairs(ctx context.Context, pos solver.Position) (topic.Topic, []engine.Point) {
	odds, _ := solver.Solve(ctx, pos) // a real game always fits
	safe := odds.Safe()
	if len(safe) == 0 {
		return topic.Guessing, nil
	}
	for _, p := range safe {
		if !NeedsCounter(ctx, pos, p) {
			return topic.Chains, []engine.Point{p}
		}
	}
	return topic.Counting, safe
}

// NeedsCounter reports whether the numbers alone fail to show that a safe cell is safe.
func NeedsCounter(ctx context.Context, pos solver.Position, safe engine.Point) bool {
	for q := range pos.Size.Neighbors(safe) {
		if pos.At(q).IsOpen() {
			return !solver.Proof{Clues: frontier(pos)}.Shows(ctx, pos, solver.Claim{Cell: safe})
		}
	}
	return true
}

// frontier returns the open cells that touch a covered one.
func frontier(pos solver.Position) []engine.Point {
	var clues []engine.Point
	for p := range pos.Size.Points() {
		if !pos.At(p).IsOpen() {
			continue
		}
		for q := range pos.Size.Neighbors(p) {
			if !pos.At(q).IsOpen() {
				clues = append(clues, p)
				break
			}
		}
	}
	return clues
}

// numbers returns the clues that still have something to tell.
func (k knowledge) numbers(clues []engine.Point) []Number {
	numbers := make([]Number, 0, len(clues))
	for _, p := range clues {
		if n := k.number(p); len(n.unknown) > 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// addNew adds mines, and returns those that were not known.
func (k knowledge) addNew(mines []engine.Point) []engine.Point {
	added := slices.DeleteFunc(slices.Clone(mines), k.isMine)
	k.add(added)
	return added
}

// easiestPairs returns the steps of two numbers that have the easiest topic. The
// numbers are in reading order.
func (k knowledge) easiestPairs(numbers []Number) []Step {
	var steps []Step
	try := func(a, b Number) {
		if step, ok := a.against(b); ok {
			step.Pattern, step.Run = k.pattern(step)
			steps = append(steps, step)
		}
	}
	const reach = 8 // the distance of the farthest numbers that share a cell
	for i, a := range numbers {
		for _, b := range numbers[i+1:] {
			if b.At.Row > a.At.Row+2 {
				break
			}
			if solver.Distance(a.At, b.At) <= reach {
				try(a, b)
				try(b, a)
			}
		}
	}
	if len(steps) == 0 {
		return nil
	}
	easiest := slices.MinFunc(steps, func(a, b Step) int { return topic.Compare(a.Topic(), b.Topic()) })
	return slices.DeleteFunc(steps, func(s Step) bool { return s.Topic() != easiest.Topic() })
}

// Topic returns the lesson that teaches the step.
func (s Step) Topic() topic.Topic {
	switch {
	case s.Rule == OneClue:
		return topic.OneNumber
	case s.Rule == ManyClues:
		return topic.Chains
	case s.Rule == MineCount:
		return topic.Counting
	case s.Pattern == "":
		return topic.TwoNumbers
	case s.IsReduced():
		return topic.Reduction
	default:
		return topic.Topic(s.Pattern)
	}
}
