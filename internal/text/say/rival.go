package say

import (
	"cmp"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// TimeToBeat gives the time of a rival who won. It is empty without one.
func TimeToBeat(p *i18n.Printer, rival *round.Rival) string {
	if rival == nil || !rival.Won {
		return ""
	}
	return p.T("rival.to_beat", i18n.Exact(rival.Time))
}

// Lead says how far ahead of a rival's replay the player is at a time, or how far
// behind. It is empty without such a race.
func Lead(p *i18n.Printer, r *round.Round, now time.Duration) (sentence string, isAhead bool) {
	if r.Rival == nil || r.Game().Status() != engine.Playing {
		return "", false
	}
	switch lead, ok := r.Rival.Lead(r.Game().SolvedBBBV(), now); {
	case !ok:
		return "", false
	case lead.Abs() < minShown:
		return p.T("rival.level"), true
	case lead > 0:
		return p.T("rival.ahead", Seconds(p, lead)), true
	default:
		return p.T("rival.behind", Seconds(p, -lead)), false
	}
}

// Race says who won a round that is over: the player or the rival. It is empty
// without a rival, or if both lost.
func Race(p *i18n.Printer, r *round.Round) string {
	rival, won := r.Rival, r.Result() == round.Won
	if rival == nil || !rival.Won && !won {
		return ""
	}
	const hundredth = 10 * time.Millisecond // times are compared as they are shown
	lead := rival.Time.Truncate(hundredth) - r.Time().Truncate(hundredth)
	margin := i18n.Exact(lead.Abs())
	name, theirs := cmp.Or(i18n.Excerpt(rival.Name), p.T("rival.unnamed")), i18n.Exact(rival.Time)
	switch {
	case !rival.Won:
		return p.T("rival.unfinished", name)
	case !won:
		return p.T("rival.cleared", name, theirs)
	case lead > 0:
		return p.T("rival.beaten", name, theirs, margin)
	case lead < 0:
		return p.T("rival.faster", name, theirs, margin)
	default:
		return p.T("rival.tie", name, theirs)
	}
}
