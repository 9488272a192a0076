package say

// Telling numbers apart. Two 1s that are both "the 1" seem to contradict each
// other, so on the screen a number is named by those named before it. Line mode
// gives its row and column instead.

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
)

type namedNumber struct {
	at    engine.Point
	shows engine.Cell
}

// number mentions a clue, and lights it.
func (s *script) number(at engine.Point, shows engine.Cell) string {
	n := namedNumber{at: at, shows: shows}
	s.mentions = append(s.mentions, mention{
		lead: s.p.T(s.which(n)),
		span: Span{Kind: ClueNumber, Text: s.p.T("hint.number", int(shows)), Cell: at},
		line: s.p.T("hint.clue", int(shows), at),
	})
	s.numbers = append(s.numbers, n)
	if !slices.Contains(s.stage.Clues, at) {
		s.stage.Clues = append(s.stage.Clues, at)
	}
	return string(firstMarker + rune(len(s.mentions)-1))
}

// which returns the message that tells a number from those that look the same.
func (s *script) which(n namedNumber) string {
	if len(s.numbers) == 0 || slices.Contains(s.stage.Clues, n.at) {
		return "which.this"
	}
	var twins []namedNumber
	for _, other := range s.numbers {
		if other.shows == n.shows && other != n && !slices.Contains(twins, other) {
			twins = append(twins, other)
		}
	}
	last, isNew := s.numbers[len(s.numbers)-1], !slices.Contains(s.numbers, n)
	switch {
	case isNew && len(twins) == 0:
		return "which.this"
	case last == n:
		return "which.same"
	case len(twins) == 0:
		return "which.the"
	case !isNew:
		return "which.earlier"
	case last.shows == n.shows && solver.Distance(last.at, n.at) == 1:
		return "which.next"
	case len(twins) == 1:
		return "which.other"
	default:
		return "which.another"
	}
}
