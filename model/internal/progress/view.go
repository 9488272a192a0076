package progress

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/history"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// Where the panes of the Progress screen go.

const (
	minSideWidth  = 30 // of the panes on the right
	averagesLines = 6
	// The panes below take their least height in a short window, and their full one in a tall.
	minCoachLines  = 10
	fullCoachLines = 12
	tallWindow     = 32
)

func panesFit(ctx ui.Context) bool { return ctx.Width >= 76 && ctx.Height >= 23 }

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	if len(m.loaded.modes) == 0 || m.loaded.err != nil {
		return emptyPage(ctx, "menu.progress", m.loading.Awaited(), m.loaded.err)
	}
	page := ui.NewPage(ctx)
	if panesFit(ctx) {
		page.Lines(1, 0, m.panes(ctx, ctx.Width-2, ctx.Height-1)...)
	} else {
		page.Center(0, m.tabs(ctx, ctx.Room()))
		m.scroller.Draw(page, 1, ctx.Height-2, m.stacked(ctx))
	}
	page.Footer(ctx.Height-1, m.buttons(ctx))
	return page
}

// buttons are the keys that have something to act on.
func (m *Model) buttons(ctx ui.Context) []key.Binding {
	keys, p := ctx.Keys, m.loaded.progress
	buttons := []key.Binding{ctx.Relabel(keys.Today, "key.practise")}
	if len(m.loaded.modes) > 1 {
		buttons = append(buttons, ctx.Pair("key.level", keys.Left, keys.Right))
	}
	if m.hasChart() {
		buttons = append(buttons, ctx.Relabel(keys.Sort, "key.chart"))
	}
	if p.Coached.Counted() >= account.GamesForMean {
		buttons = append(buttons, ctx.Relabel(keys.Lesson, "key.topics"))
	}
	if len(m.loaded.best) > 0 {
		buttons = append(buttons, ctx.Relabel(keys.Choose, "key.review"))
	}
	if p.Ranked > 1 || m.wins != store.AllWins {
		buttons = append(buttons, keys.Filter)
	}
	return append(buttons, keys.Back)
}

// panes fills the window with the panes that have figures. A tall one gives the
// averages a pane, and a short one a line.
func (m *Model) panes(ctx ui.Context, width, height int) []string {
	p := m.loaded.progress
	side := max(minSideWidth, width/3)
	main := width - side - 1
	tabs, day := m.tabs(ctx, width), " "+strings.Join(today(ctx, p), "  ")
	top := []string{tabs, day}
	if gap := width - lipgloss.Width(tabs+day); gap > 0 {
		top = []string{tabs + ui.Spaces(gap) + day}
	}

	tall := ctx.Height >= tallWindow
	coachLines, bottom := minCoachLines, []string{" " + ui.Beginning(totals(ctx, p.Stats), width-1)}
	if tall {
		coachLines, bottom = fullCoachLines, indent(ui.Spread(totals(ctx, p.Stats), width-1))
	} else if hasAverages(p.Speeds) {
		top = append(top, averagesLine(ctx, p.Speeds))
	}

	lower := m.lossesPane(ctx, main, coachLines)
	if endings := m.endingsPane(ctx, side, len(lower)); endings != nil {
		lower = ui.SideBySide(lower, main+1, endings)
	}

	upperLines := height - len(top) - len(lower) - len(bottom)
	var right []string
	if tall {
		right = averagesPane(ctx, p.Speeds, side)
	}
	bestLines := upperLines - len(right)
	if !m.hasChart() {
		bestLines = min(bestLines, m.bestLines())
	}
	right = append(right, m.bestPane(ctx, side, bestLines)...)
	var upper []string
	switch {
	case !m.hasChart():
		upper = right
	case right == nil:
		upper = m.chartPane(ctx, width, upperLines)
	default:
		upper = ui.SideBySide(m.chartPane(ctx, main, upperLines), main+1, right)
	}
	return slices.Concat(top, upper, lower, bottom)
}

func indent(lines []string) []string { return ui.SideBySide(nil, 1, lines) }

// stacked is the panes one under the other, to scroll through.
func (m *Model) stacked(ctx ui.Context) []string {
	const chartLines = 8
	p, width := m.loaded.progress, ctx.Room()-1
	return slices.Concat(
		ui.Spread(today(ctx, p), width),
		m.lossesPane(ctx, width, 0),
		m.chartPane(ctx, width, chartLines),
		averagesPane(ctx, p.Speeds, width),
		m.bestPane(ctx, width, m.bestLines()),
		m.endingsPane(ctx, width, minCoachLines),
		ui.Spread(totals(ctx, p.Stats), width),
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

// totals are the figures of all time.
func totals(ctx ui.Context, stats history.Stats) []string {
	var figures []string
	for _, figure := range say.Totals(ctx.Text, stats) {
		figures = append(figures, ctx.Styles.Dim.Paint(figure.Name)+" "+figure.Value)
	}
	return figures
}

// emptyPage is a screen that has nothing to list, and says why.
func emptyPage(ctx ui.Context, title string, loading bool, err error) *ui.Page {
	var text []string
	if err != nil {
		text = ctx.Paragraph(ctx.Styles.Bad, ctx.Text.Err(err))
	} else if !loading {
		text = ctx.Paragraph(ctx.Styles.Dim, ctx.Text.Sentences(ctx.T("stats.none"), ctx.T("import.invitation")))
	}
	frame := ctx.Frame(max(len(text), 1))
	page := frame.Page(ctx, ctx.Title(title), ctx.Keys.Back)
	page.Center(frame.Y, ui.First(text, frame.Height)...)
	return page
}
