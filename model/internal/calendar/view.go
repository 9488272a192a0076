package calendar

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const (
	maxWeeks    = 6
	headerLines = 3 // the levels, the month and the weekdays
	paneWidth   = 30
	paneGap     = 4
	// noteLines are wanted under a month that has no pane beside it.
	noteLines = 4
)

// look is how a state is drawn. Its mark tells it without colour.
type look struct {
	state           history.DayState
	mark, asciiMark string
	series          styles.Series
}

var looks = []look{
	{history.Won, "✓", "W", styles.Green},
	{history.WonWithHelp, "?", "?", styles.Teal},
	{history.WonLater, "+", "+", styles.Purple},
	{history.Lost, "✱", "*", styles.Pink},
	{history.UnderWay, "▸", ">", styles.Orange},
	{history.NotPlayed, " ", " ", styles.Grey},
}

func lookOf(st *styles.Styles, state history.DayState) (mark string, ink styles.Ink) {
	l := looks[slices.IndexFunc(looks, func(l look) bool { return l.state == state })]
	if st.ASCII {
		return l.asciiMark, st.Swatch(l.series)
	}
	return l.mark, st.Swatch(l.series)
}

// layout is the size of a day's tile, and of the step from one to the next.
type layout struct {
	tileWidth, stepX  int
	tileHeight, stepY int
	weeks             int // in view
	hasPane           bool
}

func (l layout) width() int  { return (daysInWeek-1)*l.stepX + l.tileWidth }
func (l layout) height() int { return (l.weeks-1)*l.stepY + l.tileHeight }

// measure takes the largest tiles with which six weeks fit.
func measure(ctx ui.Context) layout {
	l := layout{stepX: ui.Clamp((ctx.Width+1)/daysInWeek, 3, 6), weeks: maxWeeks}
	l.tileWidth = max(l.stepX-1, 3)
	l.hasPane = ctx.Width >= l.width()+paneGap+paneWidth
	room := ctx.Height - headerLines - 1
	if !l.hasPane {
		room -= ui.Clamp(room-maxWeeks, 1, noteLines)
	}
	for _, size := range []struct{ height, step int }{{2, 3}, {1, 2}, {1, 1}} {
		l.tileHeight, l.stepY = size.height, size.step
		if l.height() <= room {
			return l
		}
	}
	l.weeks = room
	return l
}

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	if m.date.IsZero() {
		return ui.NewPage(ctx)
	}
	l := measure(ctx)
	width, height := l.width(), headerLines-1+l.height()
	if l.hasPane {
		width += paneGap + paneWidth
	} else {
		height = min(height+1+noteLines, ctx.Height-2)
	}
	frame := ctx.Frame(height)
	page := frame.Page(ctx, m.levels(ctx), m.buttons(ctx)...)
	x := ctx.Middle(width)
	page.Lines(x, frame.Y, m.monthLine(ctx, l.width()), weekdays(ctx, l))
	m.drawDays(page, l, x, frame.Y+headerLines-1)
	if l.hasPane {
		prose := ctx.Inside(paneWidth + ui.BoxInset)
		page.Lines(x+l.width()+paneGap, frame.Y, m.pane(prose, frame.Height)...)
		return page
	}
	used := headerLines - 1 + l.height()
	notes := m.notes(ctx, frame.Height-used)
	page.Center(frame.Y+used+min(frame.Height-used-len(notes), 1), notes...)
	return page
}

func (m *Model) buttons(ctx ui.Context) []key.Binding {
	keys := ctx.Keys
	open, other := ctx.Relabel(keys.Choose, "key.play"), key.Binding{}
	switch state := m.calendar.Day(m.level, m.date).State; {
	case state.IsWon():
		open, other = ctx.Relabel(keys.Choose, "key.review"), ctx.Relabel(keys.Again, "key.play_again")
	case state == history.Lost:
		open, other = ctx.Relabel(keys.Choose, "key.play_again"), keys.Review
	case state == history.UnderWay:
		open = ctx.Relabel(keys.Choose, "key.resume")
	}
	return []key.Binding{open, other, ctx.Relabel(keys.Next, "key.level"), ctx.Pair("key.day", keys.Left, keys.Right), keys.Help, keys.Back}
}

// levels is the title and a tab for each level, or as much of that as fits.
func (m *Model) levels(ctx ui.Context) string {
	st := ctx.Styles
	var tabs []string
	for level := range engine.Custom {
		ink := st.Dim
		if level == m.level {
			ink = st.Selected.Value
		}
		tabs = append(tabs, ctx.Link(ink.Paint(" "+ctx.Text.Level(level.Size())+" "), m.showLevel(level)))
	}
	all := strings.Join(tabs, "")
	for _, line := range []string{ctx.Title("menu.daily") + "   " + all, all} {
		if lipgloss.Width(line) <= ctx.Width {
			return line
		}
	}
	return ctx.Link(st.Selected.Value.Paint(" "+ctx.Text.Level(m.level.Size())+" "+st.Glyphs.Right+" "), m.showLevel((m.level+1)%engine.Custom))
}

// monthLine names the month, between arrows to the one before and to any that comes after.
func (m *Model) monthLine(ctx ui.Context, width int) string {
	st := ctx.Styles
	arrow := func(glyph string, months int) string {
		return ctx.Link(st.Strong.Paint(" "+glyph+" "), ui.Action(func(ctx ui.Context) ui.Intent {
			m.turnMonth(ctx, months)
			return nil
		}))
	}
	const arrowWidth = 3
	line := arrow(st.Glyphs.Left, -1) + st.Strong.Paint(lipgloss.PlaceHorizontal(width-2*arrowWidth, lipgloss.Center, ctx.Text.Month(m.date)))
	if history.FirstOfMonth(m.date).AddDate(0, 1, 0).After(history.DateOf(ctx.Now)) {
		return line
	}
	return line + arrow(st.Glyphs.Right, 1)
}

func weekdays(ctx ui.Context, l layout) string {
	var line string
	for _, name := range ctx.Text.Weekdays() {
		name = strings.TrimSpace(ui.Fit(name, l.stepX-1))
		line += ui.Fit(lipgloss.PlaceHorizontal(l.tileWidth, lipgloss.Center, name), l.stepX)
	}
	return ctx.Styles.Dim.Paint(ui.Fit(line, l.width()))
}

func (m *Model) drawDays(page *ui.Page, l layout, x, y int) {
	first := history.FirstOfMonth(m.date)
	blanks := (int(first.Weekday()) + daysInWeek - 1) % daysInWeek // a week begins on Monday
	hiddenWeeks := max((blanks+m.date.Day()-1)/daysInWeek+1-l.weeks, 0)
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		place := blanks + date.Day() - 1
		week := place/daysInWeek - hiddenWeeks
		if week < 0 || week >= l.weeks {
			continue
		}
		tile := ui.Rect{X: x + place%daysInWeek*l.stepX, Y: y + week*l.stepY, Width: l.tileWidth, Height: l.tileHeight}
		page.Lines(tile.X, tile.Y, m.tile(page.Context, l, date)...)
		if m.calendar.IsOut(m.level, date, page.Now) {
			page.Zone(tile, m.open(date))
		}
	}
}

// tile is a day's number and mark, and under them the time of a win.
func (m *Model) tile(ctx ui.Context, l layout, date time.Time) []string {
	st, day := ctx.Styles, m.calendar.Day(m.level, date)
	mark, ink := lookOf(st, day.State)
	label := fmt.Sprintf("%2d%s", date.Day(), mark)
	switch {
	case date.Equal(m.date):
		ink = st.Selected.Value
		if !st.HasSolidBars() && l.tileWidth >= len("[31*]") {
			label = "[" + label + "]"
		}
	case !m.calendar.IsOut(m.level, date, ctx.Now):
		ink = st.Rule
	}
	lines := ui.First([]string{label, shortTime(day, l.tileWidth)}, l.tileHeight)
	for i, line := range lines {
		lines[i] = ink.Paint(lipgloss.PlaceHorizontal(l.tileWidth, lipgloss.Center, line))
	}
	return lines
}

// shortTime gives the time of a win in seconds if that fits a width, and otherwise in minutes.
func shortTime(day history.Day, width int) string {
	if day.State.IsWon() {
		for _, text := range []string{fmt.Sprintf("%ds", int(day.Game.Time.Seconds())), fmt.Sprintf("%dm", int(day.Game.Time.Minutes()))} {
			if len(text) <= min(width, len("999s")) {
				return text
			}
		}
	}
	return ""
}

func (m *Model) dayName(ctx ui.Context) string {
	if m.date.Equal(history.DateOf(ctx.Now)) {
		return ctx.T("daily.today")
	}
	return ctx.Text.Date(m.date)
}

func (m *Model) daySentence(ctx ui.Context) string {
	return say.DailyDay(ctx.Text, m.calendar.Day(m.level, m.date), m.date, ctx.Now)
}

// pane tells of the selected day, then of the streak and the month, and then has the legend.
func (m *Model) pane(prose ui.Context, height int) []string {
	const dayLines = 3 // so that what follows holds still
	st := prose.Styles
	lines := ui.Pad(append([]string{st.Strong.Paint(m.dayName(prose))}, prose.Paragraph(styles.Ink{}, m.daySentence(prose))...), dayLines)
	var figures [][]string
	for _, figure := range say.DailyFigures(prose.Text, m.calendar, m.level, m.date, prose.Now) {
		figures = append(figures, []string{st.Dim.Paint(figure.Name), st.Strong.Paint(figure.Value)})
	}
	next := prose.Paragraph(st.Dim, prose.T("daily.next", say.UntilNextBoards(prose.Text, prose.Now)))
	for _, block := range [][]string{say.Table("lr", figures), m.legend(prose), next} {
		if len(block) > 0 && len(lines)+1+len(block) <= height {
			lines = slices.Concat(lines, []string{""}, block)
		}
	}
	return ui.First(lines, height)
}

// legend explains the marks that the month has.
func (m *Model) legend(ctx ui.Context) []string {
	shown := map[history.DayState]bool{}
	for date := history.FirstOfMonth(m.date); date.Month() == m.date.Month(); date = date.AddDate(0, 0, 1) {
		shown[m.calendar.Day(m.level, date).State] = true
	}
	var lines []string
	for _, l := range looks {
		if mark, ink := lookOf(ctx.Styles, l.state); shown[l.state] && l.state != history.NotPlayed {
			lines = append(lines, ink.Paint(" "+mark+" ")+" "+ctx.Styles.Dim.Paint(ctx.T("state."+string(l.state))))
		}
	}
	return lines
}

// notes stand under the month in a narrow window.
func (m *Model) notes(ctx ui.Context, height int) []string {
	day := ctx.Paragraph(styles.Ink{}, m.daySentence(ctx))
	if len(day) > height {
		day = []string{ctx.T("state." + string(m.calendar.Day(m.level, m.date).State))}
	}
	var figures []string
	for _, figure := range say.DailyFigures(ctx.Text, m.calendar, m.level, m.date, ctx.Now) {
		if text := ctx.Styles.Dim.Paint(figure.Name) + " " + figure.Value; lipgloss.Width(text) <= ctx.Room() {
			figures = append(figures, text)
		}
	}
	return ui.First(append(day, ui.Spread(figures, ctx.Room())...), height)
}
