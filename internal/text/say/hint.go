// Package say words hints, verdicts and statistics, so that the full-screen
// game, line mode and the commands all say the same.
package say

import (
	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/text/i18n"
)

// Hint returns a hint in stages, each giving a little more away. The last marks the cell.
func Hint(p *i18n.Printer, pos solver.Position, h coach.Hint) []Stage {
	s := newScript(p)
	switch h.Kind {
	case coach.Done:
		s.say(p.T("hint.done"))
	case coach.Start:
		s.stage.Safe = []engine.Point{h.Cell}
		s.say(p.T("hint.start", s.cell(h.Cell)))
	case coach.Guess:
		s.guess(h.Advice)
	case coach.WrongFlag:
		s.opening = p.T("hint.wrong_flag")
		s.lesson(pos, h.Lesson)
		s.stage.Safe = []engine.Point{h.Cell}
		s.say(p.T("hint.unflag", s.cell(h.Cell)))
	case coach.SafeCell:
		s.opening = p.T("hint.exists")
		s.lesson(pos, h.Lesson)
		s.endSafe(h.Cell)
	}
	return s.stages
}

// Why returns the stages that explain a cell, after one on the move if it is about a move.
func Why(p *i18n.Printer, why coach.Why) []Stage {
	s := newScript(p)
	if why.Instead != nil && !why.Move.IsStart {
		s.introduce(why.Instead.Position, why.Instead.Lesson...)
		s.objection(why)
		s.whatWasSafe(*why.Instead)
		return s.stages
	}
	if why.Move.Mark.Matters() {
		s.letterWrongMove(why.Move)
		s.say(judgement(p, why.Move, s.cell))
	}
	if why.Move.Mark == coach.ForcedGuess || why.Move.IsStart {
		return s.stages // which give its risk already
	}
	if why.Move.Mark == coach.WrongFlagChord && why.Finding == coach.FoundRisk {
		s.say(p.T("why.flags_conflict"))
		return s.stages
	}
	if len(why.Found) > 0 {
		s.stage.Mines = why.Found
		s.remark = p.T("why.found", len(why.Found))
	}
	switch why.Finding {
	case coach.NoFinding:
		s.say(p.T("why.nothing"))
	case coach.FoundOpen:
		s.say(s.either(p.T("why.open"), p.T("odds.open", why.Cell)))
	case coach.FoundFirst:
		s.stage.Safe = []engine.Point{why.Cell}
		s.say(p.T("why.first"))
	case coach.FoundSafe:
		s.lesson(why.Position, why.Lesson)
		s.endSafe(why.Cell)
	case coach.FoundMine:
		s.lesson(why.Position, why.Lesson)
		s.endMine(why.Cell)
	case coach.FoundRisk:
		s.risk(why)
	}
	return s.stages
}

func (s *script) guess(a solver.Advice) {
	none := s.p.T("hint.none")
	if !a.Exact {
		none = s.p.T("hint.none_found")
	}
	best := advice(s.p, a, s.cell)
	least := ""
	if a.Safest != a.Cell {
		least = s.p.T("advice.least", s.cell(a.Safest), i18n.Percent(a.MinRisk))
	}
	s.say(none, best, least)
}

// risk explains a cell that may be either.
func (s *script) risk(why coach.Why) {
	cell, chance := s.cell(why.Cell), i18n.Percent(why.Risk)
	switch {
	case why.Estimate:
		s.say(s.p.T("why.risk_estimate", cell, chance))
	case len(why.Rivals) == 0:
		s.say(s.p.T("why.risk_remote", cell, chance))
	default:
		s.say(s.p.T("why.could_be", cell), s.doubt(why), s.p.T("why.chance", chance))
	}
}

// doubt says which number may have its mine in a risky cell.
func (s *script) doubt(why coach.Why) string {
	n, message := why.Doubt, "why.doubt"
	if len(n.Known) > 0 {
		message = "why.doubt_more"
	}
	s.stage.Mines = n.Known
	clue := s.number(n.At, why.Position.At(n.At))
	return s.capitalize(s.p.T(message, n.Needs, clue, s.word(n.Needs), s.cell(why.Cell), s.group(why.Rivals)))
}
