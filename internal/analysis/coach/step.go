package coach

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/topic"
)

// Rule is a kind of deduction. JSON has these words.
type Rule string

// The rules, simplest first.
const (
	OneClue   Rule = "one_clue"
	TwoClues  Rule = "two_clues"
	ManyClues Rule = "many_clues"
	MineCount Rule = "mine_count"
)

// Step is one deduction: from its clues and the given mines, some cells are
// safe, or some are mines.
type Step struct {
	Rule Rule
	// Of two clues, the first is the one whose own cells would all be mines.
	Clues       []engine.Point
	Given       []engine.Point // mines known before it
	Safe, Mines []engine.Point

	Pattern string   // such as 1-2-1, or empty
	Run     []Number // the pattern's numbers, in reading order

	// Argument settles the step's cells. Where it is nil there are Cases,
	// unless those are too many to follow.
	Argument argument.Argument
	Cases    []argument.Case
}

// IsReduced reports whether known mines must be taken off to see the step's pattern.
func (s Step) IsReduced() bool {
	return slices.ContainsFunc(s.Run, func(n Number) bool { return len(n.Known) > 0 })
}

// isSimple reports whether the step reads only one or two numbers.
func (s Step) isSimple() bool { return s.Rule == OneClue || s.Rule == TwoClues }

// numbers returns how many the step reads at once, the mine counter included.
func (s Step) numbers() int {
	if s.Rule == MineCount {
		return len(s.Clues) + 1
	}
	return len(s.Clues)
}

// Clues returns every clue that the steps use.
func Clues(steps []Step) []engine.Point {
	var clues []engine.Point
	seen := map[engine.Point]bool{}
	for _, step := range steps {
		for _, p := range step.Clues {
			if !seen[p] {
				seen[p] = true
				clues = append(clues, p)
			}
		}
	}
	return clues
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
