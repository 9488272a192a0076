package say

import (
	"slices"
	"strings"

	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// Share returns the line to post about a game, which plays its board when it is
// pasted. The streak is in days for a daily board, and otherwise in wins.
func Share(p *i18n.Printer, r *round.Round, streak int) string {
	title := p.T("share.level", p.Mode(r.Size, r.NoGuess, r.Grade))
	if r.Day != "" {
		title = p.T("share.daily", r.Day, r.Size)
	}
	parts := []string{title}
	if r.Game().Status().Over() {
		parts = append(parts, sharedScore(p, r)...)
		parts = append(parts, sharedStreak(p, r.Origin, streak))
	}
	parts = append(parts, format.Code(r.Layout, r.Start))
	parts = slices.DeleteFunc(parts, isEmpty)
	return strings.Join(parts, " | ")
}

func sharedScore(p *i18n.Printer, r *round.Round) []string {
	score := r.Score()
	outcome := p.T("share.won", i18n.Exact(score.Time))
	if r.Result() == round.Lost {
		outcome = p.T("share.lost", i18n.Exact(score.Time), Cleared(score))
	}
	parts := []string{outcome}
	if score.Rate() > 0 {
		parts = append(parts, "3BV/s "+Rate(score.Rate()))
	}
	if r.Result() == round.Won && !r.Ranked() {
		parts = append(parts, p.T("share.unranked"))
	}
	return parts
}

func sharedStreak(p *i18n.Printer, origin round.Origin, streak int) string {
	switch {
	case streak < 2:
		return ""
	case origin == round.Daily:
		return p.T("share.days", streak)
	default:
		return p.T("share.wins", streak)
	}
}
