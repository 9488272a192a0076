package play

import (
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
)

// The height of the pace chart, with its border.
const (
	minChartLines   = 4
	usualChartLines = 6 // gaps are given up to reach this
	maxChartLines   = 12
)

// baseline returns the game to compare with: the earlier attempt at this board, or else the best.
func (r report) baseline() *store.Attempt {
	if r.Earlier != nil {
		return r.Earlier
	}
	return r.OldBest
}

// hasPace reports whether enough was cleared, after the first click too, for a line to show.
func (r report) hasPace() bool {
	const minMoments = 3 // the start, the first click and one more
	if r.Score.Time == 0 || len(r.Pace) < minMoments {
		return false
	}
	return r.Score.SolvedShare() >= account.MinSolved && r.Score.Solved > r.Pace[1].Solved
}

// paceChart draws the share of the board that was cleared over time, in front of the baseline's.
func (r report) paceChart(ctx ui.Context, width, height int) []string {
	if height < minChartLines || !r.hasPace() {
		return nil
	}
	chart := ctx.NewChart(width-ui.BoxInset, height-2)
	title, longest := "report.pace", r.Score.Time
	if rival := r.Round.Rival; rival != nil && rival.Pace != nil {
		title, longest = "rival.pace", max(longest, rival.Time)
		chart.Line(ui.Pen{Ink: ctx.Styles.Rule, ASCII: "."}, paceDots(rival.Pace, r.Score.BBBV, longest))
	} else if baseline := r.baseline(); baseline != nil {
		longest = max(longest, baseline.Score.Time)
		chart.Line(ui.Pen{Ink: ctx.Styles.Rule, ASCII: "."}, paceDots(baseline.Pace, baseline.Score.BBBV, longest))
		switch {
		case baseline == r.Earlier:
			title = "report.pace_earlier"
		case r.Records.Place == 1:
			title = "report.pace_old_best"
		default:
			title = "report.pace_best"
		}
	}
	chart.Line(ui.Pen{Ink: ctx.Styles.Accent, ASCII: "*"}, paceDots(r.Pace, r.Score.BBBV, longest))
	return ctx.Box(ctx.T(title), width, height, chart.Lines())
}

func paceDots(pace round.Pace, bbbv int, longest time.Duration) []ui.Dot {
	var dots []ui.Dot
	for _, moment := range pace {
		dots = append(dots, ui.Dot{
			X: moment.Time.Seconds() / max(longest, time.Millisecond).Seconds(),
			Y: float64(moment.Solved) / float64(max(bbbv, 1)),
		})
	}
	return dots
}
