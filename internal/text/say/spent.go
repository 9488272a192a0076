package say

import (
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/analysis/zini"
	"minesweeper/internal/game/history"
	"minesweeper/internal/text/i18n"
)

// Where the time of one game went.

// Seconds writes a time to the tenth of a second.
func Seconds(p *i18n.Printer, d time.Duration) string { return p.T("spent.seconds", d.Seconds()) }

// PartName names a part of a game's time.
func PartName(p *i18n.Printer, part account.Part) string { return p.T("part." + string(part)) }

// PartCount says how often a part took time, such as "4 trips". It is empty for never.
func PartCount(p *i18n.Printer, spent account.Spent, part account.Part) string {
	count := spent.On(part).Count
	if count == 0 {
		return ""
	}
	return p.T("often."+string(part), count)
}

// LargestLoss names what a game lost most time to. It is empty if that is too little to matter.
// A learner does well to flag every mine, and is not told that it cost time. One who plays
// without flags hears what chords would save after the first such win, and never again.
func LargestLoss(p *i18n.Printer, r coach.Report, skill history.Skill, records history.Records) string {
	if records.IsFirstWithoutFlags && r.Spent.On(account.MissedChords).Count > 0 {
		return MissedChords(p, r)
	}
	part := r.LargestLoss()
	if part == "" || part == account.UnusedFlags && !skill.IsSkilled {
		return ""
	}
	lost := r.Spent.On(part)
	return p.T("largest."+string(part), lost.Count, Seconds(p, lost.Time))
}

// Account says where all of some time went.
func Account(p *i18n.Printer, spent account.Spent) string {
	pace := Seconds(p, spent.On(account.Pace).Time)
	var losses []string
	for _, part := range spent.Sorted(account.Losses()) {
		if lost := spent.On(part).Time; lost >= minShown {
			losses = append(losses, p.T("spent.on", Seconds(p, lost), p.T("to."+string(part))))
		}
	}
	if losses == nil {
		return p.T("spent.nothing_lost", pace)
	}
	return p.T("spent.account", pace, newScript(p).list(losses))
}

// minShown is the least time that [Seconds] does not write as 0.
const minShown = time.Second / 20

// Judged says how many guesses and mistakes a game had.
func Judged(p *i18n.Printer, r coach.Report) string {
	if r.Round.Forgiving {
		return p.T("summary.forgiving")
	}
	forced := r.Count(func(j coach.Judgement) bool { return j.Cause() == account.BadLuck })
	needless := r.Count(func(j coach.Judgement) bool { return j.Cause() == account.NeedlessGuess })
	others := r.Count(coach.Judgement.IsOtherMistake)
	var made []string
	if forced > 0 {
		made = append(made, p.T("judged.forced", forced))
	}
	if needless > 0 {
		made = append(made, p.T("judged.needless", needless))
	}
	switch {
	case others > 0 && needless > 0:
		made = append(made, p.T("judged.others", others))
	case others > 0:
		made = append(made, p.T("judged.mistakes", others))
	case needless == 0:
		made = append(made, p.T("judged.no_mistakes"))
	}
	return p.T("judged.made", newScript(p).clauses(made))
}

// MoveAccount says how long a move took, what it needed, and what it lost time to.
func MoveAccount(p *i18n.Printer, m coach.Move) string {
	var took, needed, lost string
	if m.Time > 0 {
		took = p.T("step.took", Duration(p, m.Time))
	}
	switch {
	case m.Needed == topic.OneNumber && len(m.NewMines) > 0 && m.Cells > 0:
		needed = p.T("step.new_mines", len(m.NewMines))
	case m.Needed != "" && m.Needed != topic.Guessing:
		needed = p.T("step.needed", p.T("needed."+string(m.Needed)))
	case m.Needed == topic.Guessing && m.Mark == coach.Unmarked:
		needed = p.T("step.unproven_flag")
	}
	if m.Delay >= minShown && m.DelayReason.Part() != account.Pace {
		message := "step.lost"
		if m.HasEarlierWait {
			message = "step.lost_with_wait"
		}
		lost = p.T(message, Seconds(p, m.Delay), p.T("to."+string(m.DelayReason.Part())))
	}
	if m.Reason == account.UsualClick || m.Reason == "" {
		return p.Sentences(took, needed, lost)
	}
	return p.Sentences(took, needed, lost, p.T("step."+string(m.Reason)))
}

// Coaching says in a few sentences, a line each, what a review's summary shows.
func Coaching(p *i18n.Printer, r coach.Report) []string {
	lines := []string{Account(p, r.Spent)}
	for _, moment := range r.Moments {
		habit, tip := Moment(p, r, moment)
		where := p.T("spent.moment", Seconds(p, moment.Lost.Time), moment.Move+1, moment.Cell)
		lines = append(lines, p.Sentences(habit, where, tip))
	}
	clicks := p.T("spent.clicks", r.Score.Clicks(), r.Score.BBBV, zini.Of(r.Round.Layout))
	if r.Score.Solved < r.Score.BBBV {
		clicks = p.T("spent.clicks_so_far", r.Score.Clicks(), r.Score.Solved)
	}
	return append(lines, p.Sentences(clicks, MissedChords(p, r)))
}
