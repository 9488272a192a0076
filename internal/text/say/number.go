package say

// Telling numbers apart. Two 1s that are both "this 1" seem to contradict each
// other, so on the screen each is named by where it stands among those that look
// the same. Line mode gives its row and column instead.

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
)

// introduce notes the numbers that some steps will mention, so that each has one name throughout.
func (s *script) introduce(pos solver.Position, steps []coach.Step) {
	for _, at := range coach.Clues(steps) {
		s.numbers[at] = pos.At(at)
	}
}

// number mentions a clue, and lights it.
func (s *script) number(at engine.Point, shows engine.Cell) string {
	s.numbers[at] = shows
	s.mentions = append(s.mentions, mention{
		lead: s.p.T(s.which(at)),
		span: Span{Kind: ClueNumber, Text: s.p.T("hint.number", int(shows)), Cell: at},
		line: s.p.T("hint.clue", int(shows), at),
	})
	if !slices.Contains(s.stage.Clues, at) {
		s.stage.Clues = append(s.stage.Clues, at)
	}
	return string(firstMarker + rune(len(s.mentions)-1))
}

// which returns the message that tells a number from those that look the same.
func (s *script) which(at engine.Point) string {
	var twins, left, right, above, below int
	count := func(side *int, isThere bool) {
		if isThere {
			*side++
		}
	}
	for p, shows := range s.numbers {
		if p == at || shows != s.numbers[at] {
			continue
		}
		twins++
		count(&left, p.Col < at.Col)
		count(&right, p.Col > at.Col)
		count(&above, p.Row < at.Row)
		count(&below, p.Row > at.Row)
	}
	switch {
	case twins == 0:
		return "which.this"
	case right == twins:
		return "which.left"
	case left == twins:
		return "which.right"
	case below == twins:
		return "which.upper"
	case above == twins:
		return "which.lower"
	case twins == 2 && (left == 1 && right == 1 || above == 1 && below == 1):
		return "which.middle"
	default:
		return "which.this" // only its highlight tells it apart
	}
}
