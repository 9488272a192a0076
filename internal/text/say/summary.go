package say

import (
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/text/i18n"
)

// Luck says how many guesses a game took, and the chance of surviving them.
func Luck(p *i18n.Printer, r coach.Report) string {
	if r.Round.Forgiving {
		return p.T("summary.forgiving")
	}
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

// Summary returns a game's speed, clicks and judged moves, for a table of three columns.
func Summary(p *i18n.Printer, r coach.Report) Figures {
	marked := func(mark coach.Mark) int {
		return r.Count(func(j coach.Judgement) bool { return j.Mark == mark && !j.IsStart })
	}
	return append(Score(p, r.Score),
		count(p.T("summary.left"), r.Score.Left),
		count(p.T("summary.right"), r.Score.Right),
		count(p.T("summary.chords"), r.Score.Chord),
		count(p.T("summary.proven"), marked(coach.Proven)),
		count(p.T("summary.forced"), marked(coach.ForcedGuess)),
		count(p.T("summary.needless"), marked(coach.NeedlessGuess)),
		count(p.T("summary.mistakes"), r.Count(coach.Judgement.IsOtherMistake)),
	)
}
