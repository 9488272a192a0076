package progress

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/internal/game/history"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// Where the panes of the Progress screen go.

const (
	maxWidth      = 150
	maxHeight     = 36
	sideWidth     = 34 // of the panes on the right, at least
	calendarLines = 9
	averagesLines = 6
	maxCostLines  = 14
)

func panesFit(ctx ui.Context) bool { return ctx.Width >= 76 && ctx.Height >= 23 }

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	if len(m.loaded.modes) == 0 || m.loaded.err != nil {
		return emptyPage(ctx, "menu.progress", m.loading.Awaited(), m.loaded.err)
	}
	keys := ctx.Keys
	page := ui.NewPage(ctx)
	footerY := ctx.Height - 1
	if panesFit(ctx) {
		width, height := min(ctx.Width-2, maxWidth), min(ctx.Height, maxHeight)
		top := (ctx.Height - height) / 2
		footerY = top + height - 1
		page.Lines(ctx.Middle(width), top, m.panes(ctx, width, height-1)...)
	} else {
		page.Center(0, m.tabs(ctx, ctx.Room()))
		m.scroller.Draw(page, 1, ctx.Height-2, m.stacked(ctx))
	}
	page.Footer(footerY, ui.Slots(ctx.Pair("key.level", keys.Left, keys.Right), ctx.Relabel(keys.Choose, "key.review"), keys.Filter, keys.Back))

	return page
}

// panes fills the window. A tall one gives the averages a pane, and a short one a line.
func (m *Model) panes(ctx ui.Context, width, height int) []string {
	p := m.loaded.progress
	side := max(sideWidth, width/3)
	main := width - side - 1
	tabs, day := m.tabs(ctx, width), " "+strings.Join(today(ctx, p), "  ")
	top := []string{tabs, day}
	if gap := width - lipgloss.Width(tabs+day); gap > 0 {
		top = []string{tabs + ui.Spaces(gap) + day}
	}
	bottom := totals(ctx, p.Stats, width)
	upper := height - len(top) - 1 - len(bottom) - calendarLines // one more line goes on top
	var right []string
	if upper <= 2*averagesLines {
		top = append(top, averagesLine(ctx, p.Speeds))
	} else {
		top = append(top, "")
		right = averagesPane(ctx, p.Speeds, side)
	}
	right = slices.Concat(right, m.bestPane(ctx, side, upper-len(right)), calendarPane(ctx, p.Days, side))
	costs := ui.Clamp((upper+calendarLines)*2/5, calendarLines, maxCostLines)
	left := append(speedPane(ctx, p.Speeds, main, upper+calendarLines-costs), m.costs.pane(ctx, main, costs)...)
	return slices.Concat(top, ui.SideBySide(left, main+1, right), bottom)
}

// stacked is the panes one under the other, to scroll through.
func (m *Model) stacked(ctx ui.Context) []string {
	const chartLines = 8
	p, width := m.loaded.progress, ctx.Room()-1
	return slices.Concat(
		ui.Spread(today(ctx, p), width),
		speedPane(ctx, p.Speeds, width, chartLines),
		averagesPane(ctx, p.Speeds, width),
		m.bestPane(ctx, width, max(len(m.loaded.best), 3)+2),
		m.costs.pane(ctx, width, calendarLines),
		calendarPane(ctx, p.Days, width),
		totals(ctx, p.Stats, width),
	)
}

func (m *Model) tab(ctx ui.Context, mode history.Mode) string {
	name := " " + ctx.Text.Mode(mode.Size, mode.NoGuess, mode.Grade) + " "
	if mode == m.loaded.progress.Mode {
		return ctx.Styles.Selected.Value.Paint(name)
	}
	return ctx.Styles.Dim.Paint(name)
}

// tabs names the modes, or if they are too many, the one shown and its neighbours.
func (m *Model) tabs(ctx ui.Context, width int) string {
	modes := m.loaded.modes
	selected := slices.Index(modes, m.loaded.progress.Mode)
	for reach := len(modes); ; reach-- {
		var tabs []string
		for _, mode := range modes[max(selected-reach, 0):min(selected+reach+1, len(modes))] {
			tabs = append(tabs, ctx.Link(m.tab(ctx, mode), m.show(mode)))
		}
		if len(tabs) < len(modes) {
			tabs = append(tabs, ctx.Styles.Dim.Paint(fmt.Sprintf("%d/%d", selected+1, len(modes))))
		}
		if line := strings.Join(tabs, " "); lipgloss.Width(line) <= width || reach == 0 {
			return line
		}
	}
}

// totals are the figures of all time, side by side.
func totals(ctx ui.Context, stats history.Stats, width int) []string {
	var figures []string
	for _, figure := range say.Stats(ctx.Text, stats) {
		figures = append(figures, ctx.Styles.Dim.Paint(figure.Name)+" "+figure.Value)
	}
	lines := ui.Spread(figures, width-1)
	for i := range lines {
		lines[i] = " " + lines[i]
	}
	return lines
}

// emptyPage is a screen that has nothing to list, and says why.
func emptyPage(ctx ui.Context, title string, loading bool, err error) *ui.Page {
	var text []string
	if err != nil {
		text = ctx.Paragraph(ctx.Styles.Bad, ctx.Text.Err(err))
	} else if !loading {
		text = ctx.Paragraph(ctx.Styles.Dim, ctx.T("stats.none"))
	}
	frame := ctx.Frame(max(len(text), 1))
	page := frame.Page(ctx, ctx.Title(title), ctx.Keys.Back)
	page.Center(frame.Y, ui.First(text, frame.Height)...)
	return page
}
