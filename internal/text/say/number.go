package say

// Telling numbers apart. Two 1s that are both "this 1" seem to contradict each
// other, so on the screen each is named by where it stands among those that look
// the same, and those are highlighted with it. Line mode gives its row and column instead.

import (
	"cmp"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
)

// introduce notes the numbers that some steps will highlight, so that each has one name throughout.
func (s *script) introduce(pos solver.Position, steps ...coach.Step) {
	for _, step := range steps {
		for _, at := range step.Clues {
			s.numbers[at] = pos.At(at)
		}
		for _, n := range step.Run {
			s.numbers[n.At] = pos.At(n.At)
		}
	}
}

// number mentions a clue, and highlights it with any that its name sets it apart from.
func (s *script) number(at engine.Point, shows engine.Cell) string {
	s.numbers[at] = shows
	lit, twins := []engine.Point{at}, s.twins(at)
	name, isSide := side(at, twins)
	if isSide {
		lit = append(lit, twins...)
	}
	for _, p := range lit {
		if !slices.Contains(s.stage.Clues, p) {
			s.stage.Clues = append(s.stage.Clues, p)
		}
	}
	s.mentions = append(s.mentions, mention{
		lead: s.p.T(name),
		span: Span{Kind: ClueNumber, Text: s.p.T("hint.number", int(shows)), Cell: at},
		line: s.p.T("hint.clue", int(shows), at),
	})
	return string(firstMarker + rune(len(s.mentions)-1))
}

// twins returns the other numbers that look the same as one, in reading order.
func (s *script) twins(at engine.Point) []engine.Point {
	var twins []engine.Point
	for p, shows := range s.numbers {
		if p != at && shows == s.numbers[at] {
			twins = append(twins, p)
		}
	}
	slices.SortFunc(twins, func(a, b engine.Point) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return twins
}

// side returns the message that tells a number from its twins. It reports false if
// there are none, or if only a highlight of its own can tell it apart.
func side(at engine.Point, twins []engine.Point) (message string, ok bool) {
	var left, right, above, below int
	count := func(side *int, isThere bool) {
		if isThere {
			*side++
		}
	}
	for _, p := range twins {
		count(&left, p.Col < at.Col)
		count(&right, p.Col > at.Col)
		count(&above, p.Row < at.Row)
		count(&below, p.Row > at.Row)
	}
	switch all := len(twins); {
	case all == 0:
		return "which.this", false
	case right == all:
		return "which.left", true
	case left == all:
		return "which.right", true
	case below == all:
		return "which.upper", true
	case above == all:
		return "which.lower", true
	case all == 2 && (left == 1 && right == 1 || above == 1 && below == 1):
		return "which.middle", true
	default:
		return "which.this", false
	}
}
