package say

// What a practice says around its board.

import (
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/text/i18n"
)

// PracticeTitle names the practice.
func PracticeTitle(p *i18n.Printer, practice *learn.Practice) string {
	switch {
	case practice.Kind == learn.Sprint:
		return p.T("course.sprint")
	case practice.Today != nil && practice.Phase == learn.Done:
		return TopicTitle(p, topic.Today)
	default:
		return TopicTitle(p, practice.Topic)
	}
}

// PracticeStatus says how far the practice has come, such as "Puzzle 2 of 5".
func PracticeStatus(p *i18n.Printer, practice *learn.Practice) string {
	endless, counted := "drill.number", "drill.number_of"
	if practice.Topic == topic.Runs {
		endless, counted = "run.number", "run.number_of"
	}
	switch {
	case practice.Kind == learn.Sprint:
		return p.T("drill.sprint_status", practice.Score(), i18n.Clock(practice.TimeLeft()))
	case practice.Number == 0:
		return ""
	case practice.Total == 0:
		return p.T(endless, practice.Number)
	default:
		return p.T(counted, practice.Number, practice.Total)
	}
}

// PracticePrompt says what to do with a puzzle, and where one that comes back is from.
func PracticePrompt(p *i18n.Printer, practice *learn.Practice) string {
	z := practice.Puzzle
	var task string
	switch {
	case z.Run != nil:
		return runPrompt(p, practice)
	case z.IsGuess():
		task = p.T("drill.ask_guess")
	case z.Mine != nil:
		task = p.T("drill.ask_mine")
	default:
		task = p.T("drill.ask")
	}
	if z.Fault == puzzle.NoFault {
		return task
	}
	return p.Sentences(origin(p, practice), p.T("fault."+string(z.Fault)), task)
}

// HowToGoOn says what ends a puzzle whose answer has been shown.
func HowToGoOn(p *i18n.Printer, z puzzle.Puzzle) string {
	switch {
	case z.IsGuess():
		return p.T("lesson.guess_it")
	case z.Mine != nil:
		return p.T("lesson.flag_it")
	default:
		return p.T("lesson.open_it")
	}
}

// origin says which game a mistake is from. A board of no standard size may be a part of one.
func origin(p *i18n.Printer, practice *learn.Practice) string {
	switch {
	case practice.Puzzle.Fault == puzzle.Missed:
		return ""
	case practice.Kind == learn.Retry:
		return p.T("drill.from_last_game")
	case practice.Board.Size().Level() == engine.Custom:
		return p.T("drill.from_part_of_game")
	default:
		return p.T("drill.from_own_game")
	}
}

func runPrompt(p *i18n.Printer, practice *learn.Practice) string {
	var own, aim string
	run := practice.Puzzle.Run
	if run.IsOwn && run.NeedsChords {
		own = p.T("run.own_chord")
	} else if run.IsOwn {
		own = p.T("run.own")
	}
	switch practice.Before.Focus.Cost {
	case account.WastedClicks, account.UnusedFlags:
		aim = p.T("run.aim_clicks", run.Par.Clicks, run.Par.WithChords)
	case account.MissedChords:
		aim = p.T("run.aim_chords", run.Par.WithChords)
	case account.Travel:
		aim = p.T("run.aim_way")
	case account.Reading:
		if pattern := practice.Before.Focus.Pattern; pattern != "" && !run.IsOwn {
			aim = p.T("run.aim_pattern", TopicTitle(p, pattern))
		}
	}
	return p.Sentences(own, p.T("run.ask"), aim)
}

// RunPlace says where a run's stretch is, for a player who cannot see it marked.
func RunPlace(p *i18n.Printer, run *puzzle.Run) string {
	first, last := run.Corners()
	return p.T("run.place", first.Row+1, last.Row+1, first.Col+1, last.Col+1)
}

// RunLeft says how much of a run is left.
func RunLeft(p *i18n.Printer, practice *learn.Practice) string {
	return p.T("run.left", practice.Puzzle.Run.Left(practice.Board))
}

// Wasted says how many clicks of a run changed nothing.
func Wasted(p *i18n.Printer, result learn.Result) string {
	if result.Wasted == 0 {
		return p.T("run.none_wasted")
	}
	return p.T("run.wasted", result.Wasted)
}

// LastAnswer says how the last puzzle or run went. A missed one is never called right.
func LastAnswer(p *i18n.Printer, practice *learn.Practice) string {
	switch last := practice.Last; {
	case last == nil:
		return ""
	case last.Missed:
		return p.T("drill.seen")
	case last.Topic == topic.Runs:
		return runScore(p, practice, *last)
	default:
		return p.T("drill.right", Seconds(p, last.Time))
	}
}

// runScore scores the run that is on the board, on what the player is working on too.
func runScore(p *i18n.Printer, practice *learn.Practice, result learn.Result) string {
	run := practice.Puzzle.Run
	score := p.T("run.score", result.Cells, Seconds(p, result.Time), pace(topic.Runs, result.Pace()))
	against := p.T("run.clicks", result.Clicks, result.Par(run))
	if practice.Before.Focus.Cost == account.Travel {
		against = p.T("run.way", result.Way, run.Par.Way)
	}
	return p.Sentences(score, against)
}

// GuessOdds says how the cell that was opened compares with the others.
func GuessOdds(p *i18n.Printer, practice *learn.Practice) string {
	z := practice.Puzzle
	return p.Sentences(p.T("drill.your_guess", i18n.Percent(z.Risk(practice.Attempt.Answer))), poorGuesses(p, z))
}

// Times lists the last times of a practice, beside the player's usual one. It is
// empty while there are neither.
func Times(p *i18n.Printer, practice *learn.Practice) string {
	const shown = 4
	solved := learn.Solved(practice.Results)
	var times []string
	for i := min(len(solved), shown) - 1; i >= 0; i-- {
		times = append(times, pace(practice.Topic, solved[i].Pace()))
	}
	nowMessage, usualMessage := "drill.times", "drill.times_usual"
	if practice.Topic == topic.Runs {
		nowMessage, usualMessage = "run.times", "run.times_usual"
	}
	var now, usual string
	if times != nil {
		now = p.T(nowMessage, strings.Join(times, "  "))
	}
	if past := practice.Past(); past.CanBeCompared() {
		usual = p.T(usualMessage, pace(practice.Topic, past.Pace()))
	}
	return p.Sentences(now, usual)
}

// PracticeStages returns what a practice has to explain now: a lesson's idea, or
// the answer to a puzzle that the player missed or gave up on.
func PracticeStages(p *i18n.Printer, practice *learn.Practice) []Stage {
	switch {
	case practice.Phase == learn.Idea:
		return Idea(p, practice.Puzzle)
	case practice.Explaining:
		return Answer(p, practice.Puzzle, practice.Objection)
	default:
		return nil
	}
}
