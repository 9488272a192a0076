package progress

import (
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"minesweeper/internal/game/history"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// movingGames is how many games the chart's moving average takes.
const movingGames = 12

// measure is what the chart shows of each game.
type measure uint8

const (
	byRate measure = iota
	byTime
	byEfficiency
)

var measures = []measure{byRate, byTime, byEfficiency}

func (by measure) name(ctx ui.Context) string {
	return [...]string{"3BV/s", ctx.T("status.time"), ctx.T("summary.efficiency")}[by]
}

func (by measure) of(game history.Speed) float64 {
	return [...]float64{game.Rate, game.Time.Seconds(), game.Efficiency}[by]
}

func (by measure) label(value float64) string {
	switch by {
	case byTime:
		return i18n.Clock(time.Duration(value * float64(time.Second)))
	case byEfficiency:
		return say.Percentage(value)
	default:
		return say.Rate(value)
	}
}

func (m *Model) hasChart() bool { return len(m.loaded.progress.Speeds) >= 2 }

// chartPane plots each game as a dot, solid for a win, and the moving average as a line.
func (m *Model) chartPane(ctx ui.Context, width, height int) []string {
	st, speeds := ctx.Styles, m.loaded.progress.Speeds
	if !m.hasChart() {
		return nil
	}
	values := make([]float64, len(speeds))
	for i, game := range speeds {
		values[i] = m.measure.of(game)
	}
	low, high := valueRange(values)
	trend := ui.First(m.trend(ctx.Inside(width)), 2)
	axis := make([]string, height-2-len(trend))
	for _, row := range []int{0, (len(axis) - 1) / 2, len(axis) - 1} {
		axis[row] = st.Dim.Paint(m.measure.label(high - (high-low)*float64(row)/float64(len(axis)-1)))
	}
	axisWidth := ui.Widest(axis) + 1
	chart := ctx.NewChart(width-ui.BoxInset-axisWidth, len(axis))
	dot := func(game int, value float64) ui.Dot {
		return ui.Dot{X: float64(game) / float64(len(values)-1), Y: (value - low) / (high - low)}
	}
	var average []ui.Dot
	drawGames := func() {
		for i, game := range speeds {
			chart.Scatter(gamePen(st, game.Won), dot(i, values[i]))
		}
	}
	for i := range speeds {
		average = append(average, dot(i, speeds[max(i+1-movingGames, 0):i+1].MeanOf(m.measure.of)))
	}
	drawGames()
	chart.Line(ui.Pen{Ink: st.Accent, ASCII: "*"}, average)
	if len(speeds) <= movingGames { // each of so few games matters more than their line
		drawGames()
	}
	return ctx.Box(m.chartTitle(ctx, width), width, height, append(trend, ui.SideBySide(axis, axisWidth, chart.Lines())...))
}

// trend says whether the player is getting faster, once there are games enough to tell.
func (m *Model) trend(prose ui.Context) []string {
	const steady = 0.03 // a smaller change is chance
	st := prose.Styles
	rate, before := m.loaded.progress.Speeds.Trend(movingGames)
	switch change := rate/before - 1; {
	case before == 0:
		return prose.Paragraph(st.Strong, prose.T("progress.speed", say.Rate(rate)))
	case change >= steady:
		return prose.Paragraph(st.Good, prose.T("progress.faster", say.Percentage(change), say.Rate(rate)))
	case change <= -steady:
		return prose.Paragraph(st.Strong, prose.T("progress.slower", say.Percentage(-change), say.Rate(rate)))
	default:
		return prose.Paragraph(st.Strong, prose.T("progress.steady", say.Rate(rate)))
	}
}

func gamePen(st *styles.Styles, won bool) ui.Pen {
	if won {
		return ui.Pen{Ink: st.SeriesInk(styles.Blue), ASCII: "o", Mark: "▪"}
	}
	return ui.Pen{Ink: st.SeriesInk(styles.Grey), ASCII: "x", Mark: "▫"}
}

// legend says what the two kinds of dot stand for.
func legend(ctx ui.Context) string {
	st := ctx.Styles
	entry := func(pen ui.Pen, name string) string {
		mark := pen.Mark
		if st.ASCII {
			mark = pen.ASCII
		}
		return pen.Ink.Paint(mark) + " " + st.Dim.Paint(ctx.T(name))
	}
	return entry(gamePen(st, true), "result.won") + "  " + entry(gamePen(st, false), "result.lost")
}

// chartTitle names the measures, each a link, and then says what the dots are.
func (m *Model) chartTitle(ctx ui.Context, width int) string {
	st := ctx.Styles
	var names []string
	for _, by := range measures {
		name := st.Dim.Paint(by.name(ctx))
		if by == m.measure {
			name = st.Selected.Value.Paint(by.name(ctx))
		}
		names = append(names, ctx.Link(name, ui.Action(func(ui.Context) ui.Intent {
			m.measure = by
			return nil
		})))
	}
	room := width - ui.BoxInset - 1
	if lipgloss.Width(strings.Join(names, "  ")) > room {
		return names[m.measure]
	}
	return ui.Beginning(append(names, legend(ctx)), room)
}

// valueRange leaves out the highest and lowest fiftieth, so that one odd game
// cannot flatten the rest. The chart draws those at its edge.
func valueRange(values []float64) (low, high float64) {
	const minSpread = 0.1
	sorted := slices.Sorted(slices.Values(values))
	odd := len(sorted) / 50
	low, high = sorted[odd], sorted[len(sorted)-1-odd]
	return low, max(high, low*(1+minSpread))
}
