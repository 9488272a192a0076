package say

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/i18n"
)

// TopicTitle names a topic.
func TopicTitle(p *i18n.Printer, t topic.Topic) string { return p.T("topic." + string(t)) }

// TopicAbout says in one line what a topic teaches.
func TopicAbout(p *i18n.Printer, t topic.Topic) string { return p.T("teaches." + string(t)) }

// Answer explains a puzzle. The last stage marks a right cell.
func Answer(p *i18n.Printer, z puzzle.Puzzle) []Stage {
	s := newScript(p)
	s.answer(z)
	return s.stages
}

// WrongAnswer explains a puzzle. The first stage has a slip, on what is wrong with opening the cell.
func WrongAnswer(p *i18n.Printer, z puzzle.Puzzle, cell engine.Point) []Stage {
	s := newScript(p)
	if z.Trap.Finding == coach.FoundMine && z.Trap.Cell == cell {
		s.proof(z.Trap.Position, z.Trap.Lesson)
	}
	s.answer(z)
	first := &s.stages[0]
	first.Tried = []engine.Point{cell}
	first.setSlip(objection(p, z, cell, p.T("drill.it")), objection(p, z, cell, p.T("drill.cell", cell)))
	return s.stages
}

func objection(p *i18n.Printer, z puzzle.Puzzle, cell engine.Point, name string) string {
	risk := z.Risk(cell)
	switch {
	case risk == 1:
		return p.T("drill.mine", name)
	case z.IsGuess():
		return p.T("drill.risky", name, i18n.Percent(risk))
	default:
		return p.T("drill.unproven", name, i18n.Percent(risk))
	}
}

func (s *script) answer(z puzzle.Puzzle) {
	why := z.Answer
	if !z.IsGuess() {
		s.proof(why.Position, why.Lesson)
		s.endSafe(why.Cell)
		return
	}
	s.say(s.p.T("drill.best_guess", s.cell(why.Cell), i18n.Percent(why.Risk)), s.otherGuesses(z))
}

// otherGuesses compares the best guess with the rest, unless too many are as good to list.
func (s *script) otherGuesses(z puzzle.Puzzle) string {
	const mostListed = 8
	var good []engine.Point
	var poor []float64
	for q := range z.Game.Size().Points() {
		switch {
		case !z.Game.Cell(q).CanOpen() || q == z.Answer.Cell:
		case z.IsRight(q):
			good = append(good, q)
		default:
			poor = append(poor, z.Risk(q))
		}
	}
	if len(good) > mostListed || len(poor) == 0 {
		return ""
	}
	also := ""
	if len(good) > 0 {
		also = s.p.T("drill.good_guesses", s.group(good))
	}
	return s.p.Sentences(also, s.p.T("drill.other_guesses", i18n.Percent(slices.Min(poor))))
}
