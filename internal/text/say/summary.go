package say

import (
	"fmt"
	"strconv"
	"strings"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// Summary sums up a reviewed game.
type Summary struct {
	Figures Figures
	Notes   []string
}

// Luck says how many guesses a game took, and the chance of surviving them.
func Luck(p *i18n.Printer, r coach.Review) string {
	if r.Guesses == 0 {
		return guesses(p, 0)
	}
	return p.Sentences(guesses(p, r.Guesses), p.T("summary.survival", i18n.Percent(r.Survival)))
}

func guesses(p *i18n.Printer, n int) string {
	if n == 0 {
		return p.T("end.no_guesses")
	}
	return p.T("end.guesses", n)
}

// Summarize returns a game's speed, clicks and judged moves, a column each.
func Summarize(p *i18n.Printer, s round.Score, r coach.Review) Summary {
	count := func(mark coach.Mark) string { return strconv.Itoa(r.Count(mark)) }
	speed := []figure{
		{p.T("status.time"), i18n.Exact(s.Time)},
		{"3BV", Solved(s)},
		{"3BV/s", Rate(s.Rate())},
		{p.T("summary.efficiency"), fmt.Sprintf("%.0f%%", 100*s.Efficiency())},
	}
	clicks := []figure{
		{p.T("summary.clicks"), strconv.Itoa(s.Clicks())},
		{p.T("summary.left"), strconv.Itoa(s.Left)},
		{p.T("summary.right"), strconv.Itoa(s.Right)},
		{p.T("summary.chords"), strconv.Itoa(s.Chord)},
	}
	moves := []figure{
		{p.T("summary.proven"), count(coach.Proven)},
		{p.T("summary.forced"), count(coach.ForcedGuess)},
		{p.T("summary.needless"), count(coach.NeedlessGuess)},
		{p.T("summary.mistakes"), strconv.Itoa(r.Mistakes())},
	}
	summary := Summary{
		Figures: sideBySide(speed, clicks, moves),
		Notes:   []string{p.T("summary.survival", i18n.Percent(r.Survival))},
	}
	var waits []string
	for _, h := range r.Hesitations {
		waits = append(waits, p.T("summary.wait", h.Move+1, h.Wait.Seconds()))
	}
	if waits != nil {
		summary.Notes = append(summary.Notes, p.T("summary.hesitations", strings.Join(waits, "  ")))
	}
	return summary
}

type figure struct{ label, value string }

// sideBySide turns columns of the same length into rows.
func sideBySide(columns ...[]figure) Figures {
	rows := make(Figures, len(columns[0]))
	for _, column := range columns {
		for i, f := range column {
			rows[i] = append(rows[i], f.label, f.value)
		}
	}
	return rows
}
