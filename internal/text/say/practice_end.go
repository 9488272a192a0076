package say

// How a practice went.

import (
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/history"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/i18n"
)

// PracticeEnd says how a practice that is done went, what got better, and what comes tomorrow.
func PracticeEnd(p *i18n.Printer, practice *learn.Practice) string {
	score := practice.Score()
	switch {
	case practice.Err != nil:
		return p.Err(practice.Err)
	case practice.Kind == learn.Sprint && score > practice.Before.BestSprint:
		return p.T("drill.sprint_record", score)
	case practice.Kind == learn.Sprint:
		return p.T("drill.sprint_over", score, practice.Before.BestSprint)
	case practice.Kind == learn.Retry && score == 1:
		return p.T("drill.retry_solved")
	case practice.Kind == learn.Retry:
		return p.T("drill.seen")
	default:
		return p.Sentences(mistakesOfToday(p, practice), tally(p, practice), trend(p, practice), tomorrow(p, practice))
	}
}

func mistakesOfToday(p *i18n.Printer, practice *learn.Practice) string {
	if practice.Today == nil || len(practice.Today.Mistakes) == 0 {
		return ""
	}
	return p.T("today.mistakes", len(learn.Solved(practice.Today.Mistakes)), len(practice.Today.Mistakes))
}

func tally(p *i18n.Printer, practice *learn.Practice) string {
	score, count := practice.Score(), len(practice.Results)
	switch {
	case count == 0 && practice.Kind == learn.Mistakes:
		return p.T("drill.none_due")
	case count == 0:
		return ""
	case practice.Topic == topic.Runs:
		return p.T("run.tally", score, count)
	case practice.Kind != learn.Lesson:
		return p.T("drill.tally", score, count)
	case score >= learn.PassMark:
		return p.Sentences(p.T("drill.lesson_done"), p.T("drill.tally", score, count))
	default:
		return p.Sentences(p.T("drill.tally", score, count), p.T("drill.lesson_short", learn.PassMark))
	}
}

// trend sets the times of a practice against the player's past.
func trend(p *i18n.Printer, practice *learn.Practice) string {
	now, past, t := learn.Solved(practice.Results), practice.Past(), practice.Topic
	if len(now) == 0 || t == topic.Mistakes {
		return ""
	}
	message := "trend.puzzles"
	if t == topic.Runs {
		message = "trend.runs"
	}
	took := p.T(message, pace(t, now.Pace()))
	if !now.CanBeCompared() || !past.CanBeCompared() {
		return took
	}
	const noise = 0.05
	change := "trend.same"
	switch ratio := now.Pace().Seconds() / past.Pace().Seconds(); {
	case ratio < 1-noise:
		change = "trend.faster"
	case ratio > 1+noise:
		change = "trend.slower"
	}
	return p.Sentences(took, p.T(change, pace(t, past.Pace())), clickTrend(p, now, past))
}

// clickTrend compares the clicks of runs. It is empty for puzzles, which have no par.
func clickTrend(p *i18n.Printer, now, past history.Drills) string {
	if now[0].Topic != topic.Runs {
		return ""
	}
	const percent = 100
	return p.Sentences(
		p.T("trend.wasted", now.Wasted(), past.Wasted()),
		p.T("trend.par", percent*(1+now.Extra()), percent*(1+past.Extra())),
	)
}

func tomorrow(p *i18n.Printer, practice *learn.Practice) string {
	after := practice.After
	var due, plan string
	if after.DueTomorrow > 0 {
		due = p.T("today.due_tomorrow", after.DueTomorrow)
	}
	if practice.Today != nil {
		plan = p.T("today.tomorrow", FocusName(p, after.Focus))
	}
	return p.Sentences(due, plan)
}
