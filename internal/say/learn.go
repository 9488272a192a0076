package say

import (
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/i18n"
	"minesweeper/internal/puzzle"
	"minesweeper/internal/topic"
)

// TopicTitle names a topic.
func TopicTitle(p *i18n.Printer, t topic.Topic) string { return p.T("topic." + string(t)) }

// TopicAbout says in one line what a topic teaches.
func TopicAbout(p *i18n.Printer, t topic.Topic) string { return p.T("teaches." + string(t)) }

// LongestPause names a game's longest pause and its topic.
func LongestPause(p *i18n.Printer, wait time.Duration, t topic.Topic) string {
	return p.T("course.pause", wait.Seconds(), TopicTitle(p, t))
}

// Idea returns a lesson's idea, worked through on an example.
func Idea(p *i18n.Printer, example puzzle.Puzzle) []Stage {
	s := newScript(p)
	s.stage.Clues = coach.Clues(example.Answer.Lesson)
	s.say(p.T("idea." + string(example.Topic)))
	s.answer(example)
	// Where to look is lit already.
	if !example.IsGuess() {
		s.stages = slices.Delete(s.stages, 1, 2)
		s.stage.Safe = example.Right
		s.stage.Mines = example.Odds.Mines()
	}
	s.say(p.T("takeaway." + string(example.Topic)))
	return s.stages
}

// Answer explains a puzzle. The last stage marks a right cell.
func Answer(p *i18n.Printer, z puzzle.Puzzle) []Stage {
	s := newScript(p)
	s.answer(z)
	return s.stages
}

// WrongAnswer says what is wrong with opening a cell, then explains the puzzle.
func WrongAnswer(p *i18n.Printer, z puzzle.Puzzle, cell engine.Point) []Stage {
	s := newScript(p)
	risk := z.Risk(cell)
	switch {
	case risk == 1:
		s.say(p.T("drill.mine", s.cell(cell)))
	case z.IsGuess():
		s.say(p.T("drill.risky", s.cell(cell), i18n.Percent(risk)))
	default:
		s.say(p.T("drill.unproven", s.cell(cell), i18n.Percent(risk)))
	}
	if z.Trap.Finding == coach.FoundMine && z.Trap.Cell == cell {
		s.lesson(z.Trap.Position, z.Trap.Lesson)
	}
	s.answer(z)
	return s.stages
}

func (s *script) answer(z puzzle.Puzzle) {
	why := z.Answer
	if !z.IsGuess() {
		s.lesson(why.Position, why.Lesson)
		s.say(s.safeCell(why.Cell, why.Lesson))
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
