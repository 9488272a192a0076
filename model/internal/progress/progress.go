// Package progress is the screens that look back: the statistics, and the history of games.
package progress

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/internal/say"
	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
)

// Model shows the statistics, one mode at a time.
type Model struct {
	games    store.Reader
	mode     store.Mode
	loading  ui.Request
	modes    []store.Stats
	err      error
	scroller ui.Scroller
}

// New returns the screen, on a mode if that was ever played.
func New(games store.Reader, mode store.Mode) *Model { return &Model{games: games, mode: mode} }

type (
	statsMsg struct {
		id    ui.RequestID
		modes []store.Stats
		err   error
	}
	turnMsg struct{ steps int }
)

// Waiting implements [ui.Waiter].
func (m *Model) Waiting() bool { return m.loading.Pending() }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	if len(m.modes) > 0 {
		lines, frame := m.layout(ctx)
		m.scroller.Update(ctx, msg, len(lines), frame.Height-2)
	}
	switch msg := msg.(type) {
	case ui.ShownMsg:
		_, id := m.loading.Start()
		return nil, func() tea.Msg {
			modes, err := m.games.Stats()
			return statsMsg{id, modes, err}
		}
	case statsMsg:
		if m.loading.Finish(msg.id) {
			m.modes, m.err = msg.modes, msg.err
		}
	case turnMsg:
		m.turn(msg.steps)
	case ui.KeyMsg:
		if key.Matches(msg, keys.Left, keys.Previous) {
			m.turn(-1)
		} else if key.Matches(msg, keys.Right, keys.Next, keys.Open) {
			m.turn(1)
		}
		return keys.Common(msg), nil
	}
	return nil, nil
}

func (m *Model) index() int {
	return max(slices.IndexFunc(m.modes, func(s store.Stats) bool { return s.Mode == m.mode }), 0)
}

func (m *Model) turn(steps int) {
	if count := len(m.modes); count > 0 {
		m.mode = m.modes[(m.index()+steps+count)%count].Mode
	}
}

func (m *Model) layout(ctx ui.Context) ([]string, ui.Frame) {
	const bodyLines = 18
	stats := m.modes[m.index()]
	lines := append(ctx.Figures(say.Stats(ctx.Text, stats)), "")
	lines = append(lines, records(ctx, stats, ui.Widest(lines))...)
	return lines, ctx.Frame(max(len(lines)+2, bodyLines))
}

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	if len(m.modes) == 0 {
		return emptyPage(ctx, "menu.stats", m.loading.Pending(), m.err)
	}
	st, stats := ctx.Styles, m.modes[m.index()]
	lines, frame := m.layout(ctx)
	page := frame.Page(ctx, ctx.Title("menu.stats"), ctx.Pair("key.level", ctx.Keys.Left, ctx.Keys.Right), ctx.Keys.Back)
	name := fmt.Sprintf(" %s  %d/%d ", ctx.Text.Mode(stats.Size, stats.NoGuess, stats.Grade), m.index()+1, len(m.modes))
	x := page.Link(ctx.Middle(lipgloss.Width(name)+6), frame.Y, " "+st.Glyphs.Left+" ", turnMsg{-1})
	page.Link(x, frame.Y, st.Selected.Value.Paint(name)+" "+st.Glyphs.Right+" ", turnMsg{1})
	m.scroller.Draw(page, frame.Y+2, frame.Height-2, lines)
	return page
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

// records puts the best times beside the chart, or above it.
func records(ctx ui.Context, stats store.Stats, width int) []string {
	const chartLines, bestWidth = 10, 28
	st := ctx.Styles
	if stats.Ranked == 0 {
		return ctx.Paragraph(st.Dim, ctx.T("stats.no_ranked"))
	}
	best := append([]string{st.Dim.Paint(ctx.T("stats.best_times"))}, say.BestTimes(ctx.Text, stats)...)
	best[1] = st.Accent.Paint(best[1])
	chart := func(width int) []string {
		return append([]string{st.Dim.Paint(ctx.T("stats.recent"))}, say.Chart(stats, width, chartLines, st.Chart.Paint(st.Glyphs.Block))...)
	}
	if width < 2*bestWidth {
		return slices.Concat(best, []string{""}, chart(ctx.Room()))
	}
	lines := chart(min(max(width, 66), ctx.Width) - bestWidth)
	best = append(best, make([]string, len(lines)-len(best))...)
	for i := range lines {
		lines[i] = ui.Fit(best[i], bestWidth) + lines[i]
	}
	return lines
}
