package progress

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"minesweeper/internal/game/history"
	"minesweeper/internal/store"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// Where the panes of the Progress screen go.

const (
	sideWidth     = 30 // of the best times
	maxPanesWidth = 120
	maxUpperLines = 20
)

func panesFit(ctx ui.Context) bool { return ctx.Width >= 76 && ctx.Height >= 22 }

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	if len(m.loaded.modes) == 0 || m.loaded.err != nil {
		return emptyPage(ctx, "menu.progress", m.loading.Awaited(), m.loaded.err)
	}
	if panesFit(ctx) {
		width := min(ctx.Width-2, maxPanesWidth)
		lines := m.panes(ctx, width, ctx.Height-2)
		frame := ctx.Frame(len(lines))
		page := frame.Page(ctx, ui.Fit(m.heading(ctx, width), width), m.buttons(ctx)...)
		page.Lines(ctx.Middle(width), frame.Y, lines...)
		return page
	}
	page := ui.NewPage(ctx)
	page.Center(0, m.tabs(ctx, ctx.Room()))
	m.scroller.Draw(page, 1, ctx.Height-2, m.stacked(ctx))
	page.Footer(ctx.Height-1, m.buttons(ctx))
	return page
}

// buttons are the few keys that matter most. The help has the rest.
func (m *Model) buttons(ctx ui.Context) []key.Binding {
	keys := ctx.Keys
	buttons := []key.Binding{ctx.Relabel(keys.Today, "key.practise")}
	if len(m.loaded.modes) > 1 {
		buttons = append(buttons, ctx.Pair("key.level", keys.Left, keys.Right))
	}
	if len(m.loaded.best) > 0 {
		buttons = append(buttons, ctx.Relabel(keys.Choose, "key.review"))
	}
	return append(buttons, keys.Help, keys.Back)
}

// heading is the modes, and today's games if there is room.
func (m *Model) heading(ctx ui.Context, width int) string {
	tabs, day := m.tabs(ctx, width), today(ctx, m.loaded.progress.Today)
	if gap := width - lipgloss.Width(tabs+day) - 1; gap > 0 {
		return tabs + ui.Spaces(gap) + day
	}
	return tabs
}

// panes answers three questions: am I getting faster, what are my best times, and what should I work on?
func (m *Model) panes(ctx ui.Context, width, height int) []string {
	lower := append(m.coachPane(ctx, width), " "+ui.Beginning(m.totals(ctx), width-1))
	upperLines := min(height-len(lower)-1, maxUpperLines)
	switch best := m.bestPane(ctx, sideWidth, upperLines); {
	case !m.hasChart():
		return append(m.bestPane(ctx, sideWidth, min(m.bestLines(), upperLines)), lower...)
	case best == nil:
		return append(m.chartPane(ctx, width, upperLines), lower...)
	default:
		main := width - sideWidth - 1
		return append(ui.SideBySide(m.chartPane(ctx, main, upperLines), main+1, best), lower...)
	}
}

// stacked is the panes one under the other, to scroll through.
func (m *Model) stacked(ctx ui.Context) []string {
	const chartLines = 10
	width := ctx.Room() - 1
	return slices.Concat(
		m.chartPane(ctx, width, chartLines),
		m.bestPane(ctx, width, m.bestLines()),
		m.coachPane(ctx, width),
		ui.Spread(m.totals(ctx), width),
	)
}

// today sums up the games that were played today, and is empty without any.
func today(ctx ui.Context, day store.Today) string {
	if day.Games == 0 {
		return ""
	}
	return ctx.Styles.Dim.Paint(ctx.T("progress.today", day.Games, day.Wins))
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

// totals are the streaks and a few figures of all time.
func (m *Model) totals(ctx ui.Context) []string {
	daily := say.DailyStreaks(ctx.Text, history.Streaks{Current: m.loaded.streaks.Current})
	var figures []string
	for _, figure := range slices.Concat(daily, say.Counts(ctx.Text, m.loaded.progress.Stats)) {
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
