package say

import (
	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// NotRanked says why a win is not ranked. It is empty if it is, or if the game is lost.
func NotRanked(p *i18n.Printer, r *round.Round) string {
	if r.Game().Status() != engine.Won {
		return ""
	}
	switch r.Ranking() {
	case round.LostBefore:
		return p.T("unranked.lost")
	case round.Helped:
		return p.T("unranked.assisted")
	case round.Chosen:
		return p.T("unranked.chosen")
	case round.LeftInView:
		return p.T("unranked.in_view")
	default:
		return ""
	}
}
