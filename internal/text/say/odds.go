package say

import (
	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// Advice names the best guess, its risk, and why it is best.
func Advice(p *i18n.Printer, a solver.Advice) string { return advice(p, a, i18n.Cell) }

// namer is how a sentence refers to a cell.
type namer func(engine.Point) string

func advice(p *i18n.Printer, a solver.Advice, name namer) string {
	if !a.Exact {
		return p.T("advice.estimate", name(a.Cell), i18n.Percent(a.Risk))
	}
	return p.T("advice.best", name(a.Cell), i18n.Percent(a.Risk), p.T("advice."+a.Reason.String()))
}

// Risk writes a chance as a percentage, and says so if it is an estimate.
func Risk(p *i18n.Printer, chance float64, estimate bool) string {
	if estimate {
		return p.T("odds.about", i18n.Percent(chance))
	}
	return i18n.Percent(chance)
}

// Odds gives the risk of one cell, and of the cells away from the numbers.
func Odds(p *i18n.Printer, odds solver.Odds, at engine.Point) string {
	var here, elsewhere, estimate string
	switch chance, covered := odds.At(at); {
	case !covered:
		here = p.T("odds.open", at)
	case chance == 0:
		here = p.T("odds.safe", at)
	case chance == 1:
		here = p.T("odds.mine", at)
	default:
		here = p.T("odds.risk", at, 100*min(max(chance, 0.0001), 0.9999))
	}
	if odds.Elsewhere >= 0 {
		elsewhere = p.T("odds.elsewhere", i18n.Percent(odds.Elsewhere))
	}
	if !odds.Exact {
		estimate = p.T("odds.estimate")
	}
	return p.Sentences(here, elsewhere, estimate)
}

// SafeStart says where a round's first move is safe.
func SafeStart(p *i18n.Printer, r *round.Round) string {
	if r.Layout.IsZero() {
		return p.T("why.first")
	}
	return p.T("play.start", r.Start)
}
