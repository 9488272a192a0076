package say

import (
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/text/i18n"
)

// MomentLetter is what the board, the timeline and the list call a report's moment i.
func MomentLetter(i int) string { return letters[i : i+1] }

// Moment names a habit with its count, and says what to do about it.
func Moment(p *i18n.Printer, r coach.Report, moment coach.Moment) (habit, tip string) {
	m, g := r.Moves[moment.Move], r.Round.After(moment.Move)
	if moment.Reason == account.Pattern {
		habit = p.T("moment.pattern", moment.Lost.Count, p.T("needed."+string(m.Needed)))
		return habit, p.T("tip.pattern", TopicTitle(p, m.Needed))
	}
	habit = p.T("moment."+string(moment.Reason), moment.Lost.Count)
	switch {
	case moment.Reason == account.MissedChord:
		return habit, MissedChord(p, r, moment.Move)
	case moment.Reason == account.CameBack:
		return habit, p.T("tip.came_back", i18n.Clock(m.LeftAt))
	case moment.Reason.Part() == account.Guessing:
		return habit, guessTip(p, m.Judgement)
	case moment.Reason.Part() == account.Hesitation && m.ShownFor > 0:
		return habit, p.T("tip.overlooked", g.Cell(m.ShownBy).String(), m.ShownBy, Seconds(p, m.ShownFor))
	default:
		return habit, p.T("tip." + string(moment.Reason))
	}
}

func guessTip(p *i18n.Printer, j coach.Judgement) string {
	switch {
	case j.FiftyFifty:
		return p.T("tip.fifty_fifty")
	case j.PoorGuess:
		return p.T("tip.poor_guess", i18n.Percent(j.Risk), i18n.Percent(j.BetterRisk))
	case j.Mark == coach.ForcedGuess:
		return p.T("tip.forced_risk")
	case j.Mark == coach.NeedlessGuess:
		return p.T("tip.needless_risk", j.Cell)
	case j.Mark == coach.Unmarked:
		return p.T("tip.unproven_flag")
	case j.Mark == coach.FlagOnSafe:
		return p.T("tip.wrong_flag")
	default:
		return p.T("tip.mine")
	}
}

// MissedChord says which chord to play in place of a move that missed one.
func MissedChord(p *i18n.Printer, r coach.Report, move int) string {
	chord := r.Moves[move].MissedChord
	number := r.Round.After(move).Cell(chord.Number).String()
	if len(chord.Flags) == 0 {
		return p.T("tip.chord", chord.ClicksSaved(), number, chord.Number)
	}
	return p.T("tip.flag_and_chord", chord.ClicksSaved(), number, chord.Number, p.T("tip.flags", len(chord.Flags)))
}

// MissedChords says what a game's missed chords would have saved. It is empty without any.
func MissedChords(p *i18n.Printer, r coach.Report) string {
	missed := r.Spent.On(account.MissedChords)
	if missed.Count == 0 {
		return ""
	}
	clicks, seconds := p.T("often.wasted_clicks", r.ClicksSaved()), Seconds(p, missed.Time)
	if r.Score.NoFlags {
		return p.T("chords.without_flags", clicks, seconds)
	}
	return p.T("chords.missed", missed.Count, clicks, seconds)
}
