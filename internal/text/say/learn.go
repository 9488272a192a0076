package say

import (
	"fmt"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/text/i18n"
)

// TopicTitle names a topic.
func TopicTitle(p *i18n.Printer, t topic.Topic) string { return p.T("topic." + string(t)) }

// TopicAbout says in one line what a topic teaches, or what today's practice holds.
func TopicAbout(p *i18n.Printer, outline learn.Outline, t topic.Topic) string {
	switch {
	case t != topic.Today:
		return p.T("teaches." + string(t))
	case outline.Due > 0 && outline.Focus.Topic != topic.Rules:
		return p.T("today.plan_mistakes", FocusName(p, outline.Focus))
	default:
		return p.T("today.plan", FocusName(p, outline.Focus))
	}
}

// otherGuesses names the guesses that are as good as the best, unless they are too many to list.
func (s *script) otherGuesses(z puzzle.Puzzle) string {
	const mostListed = 8
	good := slices.DeleteFunc(slices.Clone(z.Right), func(p engine.Point) bool { return p == z.Answer.Cell })
	switch {
	case len(good) > mostListed:
		return ""
	case len(good) > 0:
		return s.p.Sentences(s.p.T("drill.good_guesses", s.group(good)), poorGuesses(s.p, z))
	default:
		return poorGuesses(s.p, z)
	}
}

// poorGuesses gives the lowest risk of the wrong answers, if there are any.
func poorGuesses(p *i18n.Printer, z puzzle.Puzzle) string {
	var risks []float64
	for q := range z.Game.Size().Points() {
		if z.Game.Cell(q).CanOpen() && !z.IsRight(q) {
			risks = append(risks, z.Risk(q))
		}
	}
	if len(risks) == 0 {
		return ""
	}
	return p.T("drill.other_guesses", i18n.Percent(slices.Min(risks)))
}

// Answer explains a puzzle, after what is wrong with the player's move if they made one.
func Answer(p *i18n.Printer, z puzzle.Puzzle, objection *coach.Why) []Stage {
	s := newScript(p)
	if z.Mine != nil {
		s.introduce(z.Mine.Position, z.Mine.Lesson...)
	} else {
		s.introduce(z.Answer.Position, z.Answer.Lesson...)
	}
	if objection != nil {
		s.objection(*objection)
	}
	switch {
	case z.IsGuess():
		s.beginPart("answer.best_guess")
		s.say(s.p.T("drill.best_guess", s.cell(z.Answer.Cell), i18n.Percent(z.Answer.Risk)), s.otherGuesses(z))
	case z.Mine != nil:
		s.beginPart("answer.the_mine")
		s.proof(z.Mine.Position, z.Mine.Lesson)
		s.endMine(z.Mine.Cell)
	default:
		s.whatWasSafe(z.Answer)
	}
	return s.stages
}

// FocusName says what today's practice works on, such as "runs rich in 1-2-1".
func FocusName(p *i18n.Printer, focus learn.Focus) string {
	switch {
	case focus.IsLesson:
		return p.T("focus.lesson", TopicTitle(p, focus.Topic))
	case focus.Topic != topic.Runs:
		return p.T("focus.drill", TopicTitle(p, focus.Topic))
	case focus.Pattern != "":
		return p.T("focus.pattern", TopicTitle(p, focus.Pattern))
	case focus.Cost == account.WastedClicks, focus.Cost == account.UnusedFlags, focus.Cost == account.MissedChords:
		return p.T("focus.clicks")
	case focus.Cost == account.Travel:
		return p.T("focus.way")
	default:
		return p.T("focus.runs")
	}
}

// TopicNotes says how a topic stands: what is due, what was solved, and how the time has changed.
func TopicNotes(p *i18n.Printer, outline learn.Outline, t topic.Topic) []string {
	var notes []string
	progress := outline.Topics[t]
	if t == outline.Focus.Topic {
		notes = append(notes, p.T("course.next"))
	}
	if t == topic.Mistakes && outline.Due > 0 {
		notes = append(notes, p.T("course.due", outline.Due))
	} else if t == topic.Mistakes && outline.DueTomorrow > 0 {
		notes = append(notes, p.T("course.due_tomorrow", outline.DueTomorrow))
	}
	if progress.Solved > 0 {
		notes = append(notes, p.T("course.solved", progress.Solved))
	}
	const recent = 10
	last := progress.Drills[:min(len(progress.Drills), recent)]
	switch earlier := progress.Drills[len(last):]; {
	case earlier.CanBeCompared():
		notes = append(notes, p.T("course.trend", pace(t, earlier.Pace()), pace(t, last.Pace())))
	case last.CanBeCompared():
		notes = append(notes, p.T("course.pace", pace(t, last.Pace())))
	}
	return notes
}

// pace writes the seconds that a puzzle took, or more finely those for a cell of a run.
func pace(t topic.Topic, d time.Duration) string {
	if t == topic.Runs {
		return fmt.Sprintf("%.2f", d.Seconds())
	}
	return fmt.Sprintf("%.1f", d.Seconds())
}
