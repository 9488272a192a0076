package say

import (
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/text/i18n"
)

// MomentLetter is what the board, the timeline and the list call a report's moment i.
func MomentLetter(i int) string { return letters[i : i+1] }

// Moment says what happened at a moment, and what there is to learn from it.
func Moment(p *i18n.Printer, r coach.Report, moment coach.Moment) (what, tip string) {
	m := r.Moves[moment.Move]
	what, tip = "moment."+string(moment.Reason), "tip."+string(moment.Reason)
	switch moment.Reason {
	case account.EarlyChord, account.EmptyClick, account.UnusedFlag:
		return p.T(what, moment.Clicks), p.T(tip)
	case account.CameBack:
		return p.T(what, m.Distance), p.T(tip, i18n.Clock(m.LeftAt))
	case account.LeftWork, account.Trip:
		return p.T(what, m.Distance), p.T(tip)
	case account.Pattern:
		return p.T(what, p.T("needed."+string(m.Needed))), patternTip(p, r, moment.Move)
	case account.ForcedRisk:
		return forcedMoment(p, m.Judgement)
	case account.NeedlessRisk, account.UnprovenFlag:
		return needlessMoment(p, m.Judgement)
	default:
		return waitMoment(p, r, moment)
	}
}

// patternTip sets a slow reading against the game's others of its kind, or else names its lesson.
func patternTip(p *i18n.Printer, r coach.Report, move int) string {
	if others := r.TimeFor(move); others > 0 && others < r.Moves[move].Delay {
		return p.T("tip.pattern", Seconds(p, others))
	}
	return p.T("tip.only_pattern", TopicTitle(p, r.Moves[move].Needed))
}

func forcedMoment(p *i18n.Printer, j coach.Judgement) (what, tip string) {
	switch {
	case j.FiftyFifty:
		return p.T("moment.fifty_fifty"), p.T("tip.fifty_fifty")
	case j.PoorGuess:
		return p.T("moment.forced_risk"), p.T("tip.poor_guess", i18n.Percent(j.Risk), i18n.Percent(j.BetterRisk))
	case i18n.Percent(j.Risk) == i18n.Percent(j.MinRisk):
		return p.T("moment.forced_risk"), p.T("tip.least_risk")
	default:
		return p.T("moment.forced_risk"), p.T("tip.forced_risk", i18n.Percent(j.Risk), i18n.Percent(j.MinRisk))
	}
}

func needlessMoment(p *i18n.Printer, j coach.Judgement) (what, tip string) {
	switch j.Mark {
	case coach.NeedlessGuess:
		return p.T("moment.needless_risk", i18n.Percent(j.Risk)), p.T("tip.needless_risk", j.Cell)
	case coach.Unmarked:
		return p.T("moment.unproven_flag"), p.T("tip.unproven_flag")
	case coach.FlagOnSafe:
		return p.T("moment.wrong_flag"), p.T("tip.wrong_flag")
	default:
		return p.T("moment.mine"), p.T("tip.mine")
	}
}

func waitMoment(p *i18n.Printer, r coach.Report, moment coach.Moment) (what, tip string) {
	m := r.Moves[moment.Move]
	what = p.T("moment." + string(moment.Reason))
	if isPlainWait(r, moment) {
		what = p.T(plainWaitMessage(r, moment))
	}
	switch {
	case moment.FromMemory:
		return p.T("moment.long_wait"), p.T("tip.from_memory")
	case m.Needed == "":
		return p.T("moment.long_wait"), p.T("tip.unflagged")
	case m.Distance <= 1:
		return what, p.T("tip.beside")
	default:
		return what, p.T("tip.away", m.Distance)
	}
}

// isPlainWait reports whether a moment is a pause before an easy move, with no more to be said of it.
func isPlainWait(r coach.Report, moment coach.Moment) bool {
	return moment.Reason == account.Waiting && !moment.FromMemory && r.Moves[moment.Move].Needed != ""
}

// plainWaitMessage gives each plain wait of a report its own words, since a game often has several.
func plainWaitMessage(r coach.Report, moment coach.Moment) string {
	messages := []string{"moment.waiting", "moment.waiting_second", "moment.waiting_third"}
	earlier := 0
	for _, other := range r.Moments {
		if other == moment {
			break
		}
		if isPlainWait(r, other) {
			earlier++
		}
	}
	return messages[earlier%len(messages)]
}
