package review

import (
	"math"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

func (m *Model) timelineWidth(ctx ui.Context) int {
	const usual = 60
	l := m.board.Room(ctx, m.round.Size)
	if l.HasPane {
		return l.Area.Width
	}
	return min(ctx.Room(), max(l.Area.Width, usual))
}

// column returns a time's place on a timeline of this width.
func (m *Model) column(t time.Duration, width int) int {
	share := t.Seconds() / max(m.round.Time(), time.Millisecond).Seconds()
	return int(math.Round(share * float64(width-1)))
}

// strip is the timeline under the board: each click's time, and how far the playback has come.
func (m *Model) strip(ctx ui.Context) []string {
	st, width := ctx.Styles, m.timelineWidth(ctx)
	now := m.column(m.playback.clock, width)
	cells := slices.Repeat([]string{st.Dim.Paint(st.Glyphs.ToDo)}, width)
	for i := range now {
		cells[i] = st.Strong.Paint(st.Glyphs.Done)
	}
	for i, column := range m.columns(width) {
		if move := column.shown; st.ASCII && move >= 0 && m.report.Moves[move].Part() != account.Pace { // it has no line for bars
			series := ui.SeriesOf(m.report.Moves[move].Part())
			cells[i] = st.SeriesInk(series).Paint(st.SeriesGlyph(series))
		}
	}
	m.markMoves(ctx, cells)
	cells[now] = st.Selected.Value.Paint("|")
	var lines []string
	for _, row := range append(m.bars(ctx, width, board.StripLines(ctx)-1), cells) {
		lines = append(lines, strings.Join(row, ""))
	}
	return lines
}

// markMoves writes into a line of the timeline: ? at a forced guess, ! at a
// mistake, and over those each moment's letter.
func (m *Model) markMoves(ctx ui.Context, cells []string) {
	st := ctx.Styles
	for i, column := range m.columns(len(cells)) {
		switch {
		case column.hasMistake:
			cells[i] = st.Bad.Paint("!")
		case column.hasForcedGuess:
			cells[i] = st.Accent.Paint("?")
		}
	}
	if m.report == nil || m.bySolver() {
		return
	}
	for i, moment := range slices.Backward(m.report.Moments) {
		column := m.column(m.round.Moves()[moment.Move].Time, len(cells))
		cells[column] = st.Strong.Paint(say.MomentLetter(i))
	}
}

// bars draws the slowest click in each column, as high as it took long and in
// the colour of its kind. A click that lost time hides one that did not.
// It returns the cells of each line.
func (m *Model) bars(ctx ui.Context, width, height int) [][]string {
	const levelsPerLine, fullHeight = 8, 8 // the latter in usual clicks
	lines := make([][]string, height)
	for row := range lines {
		lines[row] = make([]string, width)
	}
	series := styles.Grey
	for i, column := range slices.Backward(m.columns(width)) {
		levels := 1 // where no click fell, the wait for the next one goes on
		if column.shown >= 0 {
			move := m.report.Moves[column.shown]
			share := move.Time.Seconds() / max(fullHeight*m.report.Usual, time.Millisecond).Seconds()
			levels = max(int(math.Round(share*float64(levelsPerLine*height))), 1)
			series = ui.SeriesOf(move.Part())
		}
		for row := range lines {
			eighths := levels - levelsPerLine*(height-1-row)
			lines[row][i] = barCell(ctx.Styles, series, eighths, row == height-1)
		}
	}
	return lines
}

// barCell draws one character of a bar, filled to so many eighths.
func barCell(st *styles.Styles, series styles.Series, eighths int, isBottom bool) string {
	blocks := []rune("▁▂▃▄▅▆▇█")
	switch {
	case eighths <= 0, !st.HasSolidBars() && !isBottom && eighths < len(blocks)/2:
		return " "
	case st.HasSolidBars():
		return st.SeriesInk(series).Paint(string(blocks[min(eighths, len(blocks))-1]))
	default:
		return st.SeriesInk(series).Paint(st.SeriesGlyph(series))
	}
}

// timeline is the columns that were last made, and the report that they are of.
type timeline struct {
	report  *coach.Report
	columns []timelineColumn
}

// timelineColumn sums up the moves that fall into one column of the timeline.
type timelineColumn struct {
	shown                      int // the move that stands for them, or -1
	hasMistake, hasForcedGuess bool
}

// columns returns those of a timeline of some width. They are kept, since a long
// game has too many moves to go through for each frame.
func (m *Model) columns(width int) []timelineColumn {
	if m.timeline.report == m.report && len(m.timeline.columns) == width {
		return m.timeline.columns
	}
	columns := slices.Repeat([]timelineColumn{{shown: -1}}, width)
	m.timeline = timeline{report: m.report, columns: columns}
	if m.report == nil {
		return columns
	}
	weight := func(i int) time.Duration {
		if move := m.report.Moves[i]; move.Part() != account.Pace {
			return move.Time + m.round.Time()
		}
		return m.report.Moves[i].Time
	}
	for i, move := range m.round.Moves() {
		column, judgement := &columns[m.column(move.Time, width)], m.judgement(i)
		column.hasMistake = column.hasMistake || judgement.IsMistake()
		column.hasForcedGuess = column.hasForcedGuess || judgement.Cause() == account.BadLuck
		if !m.bySolver() && (column.shown < 0 || weight(i) > weight(column.shown)) {
			column.shown = i
		}
	}
	return columns
}

func (m *Model) dragTimeline(ctx ui.Context, msg tea.MouseMsg) {
	mouse, width := msg.Mouse(), m.timelineWidth(ctx)
	strip := m.board.Layout(ctx).Strip(ctx, width)
	switch msg.(type) {
	case tea.MouseClickMsg:
		m.dragging = strip.Contains(mouse.X, mouse.Y)
	case tea.MouseMotionMsg:
		m.dragging = m.dragging && mouse.Button != tea.MouseNone
	default:
		m.dragging = false
	}
	if m.dragging {
		m.seekColumn(ui.Clamp(mouse.X-strip.X, 0, width-1), width)
	}
}

// seekColumn goes to the move marked in a column of the timeline, or else to its time.
func (m *Model) seekColumn(column, width int) {
	m.inSummary = false
	m.playback.stop()
	for i, move := range m.round.Moves() {
		if m.report != nil && m.column(move.Time, width) == column && m.report.IsWorthALook(i) {
			m.playback.seek(i)
			return
		}
	}
	switch shown := m.columns(width)[column].shown; {
	case column == 0:
		m.playback.seek(0)
	case shown >= 0:
		m.playback.seek(shown)
	default:
		m.playback.seekTime(m.round.Time() * time.Duration(column) / time.Duration(width-1))
	}
}
