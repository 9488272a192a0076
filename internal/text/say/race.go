package say

import (
	"fmt"
	"strconv"

	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// RunningFigure is a figure that changes as a replay plays.
type RunningFigure struct {
	Name, Value string
	Width       int // that the value usually stays within
}

// SoFar returns what is watched in a replay: the time, the 3BV solved, the speed,
// the efficiency, and the time that the whole board would take at that speed.
func SoFar(p *i18n.Printer, s round.Score) []RunningFigure {
	const timeWidth, rateWidth, percentWidth = len("999.99"), len("9.99"), len("100%")
	clock, rate, total := i18n.Exact(s.Time), Rate(s.Rate()), strconv.Itoa(s.BBBV)
	solved := fmt.Sprintf("%d/%s", s.Solved, total)
	efficiency, pace := none, none
	if s.Clicks() > 0 {
		efficiency = Percentage(s.Efficiency())
	}
	if s.Estimated() > 0 {
		pace = i18n.Exact(s.Estimated())
	}
	return []RunningFigure{
		{Name: p.T("status.time"), Value: clock, Width: timeWidth},
		{Name: "3BV", Value: solved, Width: 2*len(total) + 1},
		{Name: "3BV/s", Value: rate, Width: rateWidth},
		{Name: p.T("summary.efficiency"), Value: efficiency, Width: percentWidth},
		{Name: p.T("summary.on_pace"), Value: pace, Width: timeWidth},
	}
}
