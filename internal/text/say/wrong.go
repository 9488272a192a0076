package say

// The answer to a wrong move: first what is wrong with its cell, then what was safe.

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
)

// objection adds the stages on the cell that the player chose.
func (s *script) objection(why coach.Why) {
	s.heading, s.tried = s.p.T("answer.your_move"), []engine.Point{why.Cell}
	s.shownSteps = why.Lesson
	switch why.Finding {
	case coach.FoundMine:
		if !isOneStatement(why.Lesson) { // which would only say it twice
			s.opening = s.p.T("answer.mine", s.cell(why.Cell))
		}
		s.proof(why.Position, why.Lesson)
		s.endMine(why.Cell)
	case coach.FoundSafe: // it was flagged
		s.opening = s.p.T("answer.no_mine", s.cell(why.Cell))
		s.proof(why.Position, why.Lesson)
		s.endSafe(why.Cell)
	default:
		s.risk(why)
	}
}

func isOneStatement(steps []coach.Step) bool { return len(steps) == 1 && len(steps[0].Argument) == 1 }

// whatWasSafe adds the stages that show a safe cell, less any that the objection has given.
func (s *script) whatWasSafe(why coach.Why) {
	s.beginPart("answer.what_was_safe")
	steps := why.Lesson
	for len(steps) > 1 && slices.ContainsFunc(s.shownSteps, func(shown coach.Step) bool { return slices.Equal(shown.Clues, steps[0].Clues) }) {
		steps = steps[1:]
	}
	s.proof(why.Position, steps)
	s.endSafe(why.Cell)
}

// beginPart begins the second part of an answer, if there was a first.
func (s *script) beginPart(heading string) {
	if len(s.stages) > 0 {
		s.heading = s.p.T(heading)
	}
}
