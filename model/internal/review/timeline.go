package review

import (
	"math"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/model/internal/ui"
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

// timeline marks the time, with ? at a forced guess and ! at anything worse.
func (m *Model) timeline(ctx ui.Context) string {
	st, width := ctx.Styles, m.timelineWidth(ctx)
	now := m.column(m.playback.clock, width)
	cells := make([]string, width)
	for i := range cells {
		if i < now {
			cells[i] = st.Strong.Paint(st.Glyphs.Done)
		} else {
			cells[i] = st.Dim.Paint(st.Glyphs.ToDo)
		}
	}
	guess, mistake := st.Accent.Paint("?"), st.Bad.Paint("!")
	for i, move := range m.round.Moves() {
		judgement := m.judgement(i)
		if !judgement.Mark.Matters() {
			continue
		}
		cell := &cells[m.column(move.Time, width)]
		if judgement.IsMistake() {
			*cell = mistake
		} else if *cell != mistake {
			*cell = guess
		}
	}
	cells[now] = st.Selected.Value.Paint("|")
	return strings.Join(cells, "")
}

func (m *Model) dragTimeline(ctx ui.Context, msg tea.MouseMsg) {
	mouse, width := msg.Mouse(), m.timelineWidth(ctx)
	timeline := m.board.Layout(ctx).Strip(ctx, width)
	switch msg.(type) {
	case tea.MouseClickMsg:
		m.dragging = timeline.Contains(mouse.X, mouse.Y)
	case tea.MouseMotionMsg:
		m.dragging = m.dragging && mouse.Button != tea.MouseNone
	default:
		m.dragging = false
	}
	if m.dragging {
		m.seekColumn(ui.Clamp(mouse.X-timeline.X, 0, width-1), width)
	}
}

// seekColumn goes to the move marked in a column of the timeline, or else to its time.
func (m *Model) seekColumn(column, width int) {
	m.playback.stop()
	for i, move := range m.round.Moves() {
		if m.judgement(i).Mark.Matters() && m.column(move.Time, width) == column {
			m.playback.seek(i)
			return
		}
	}
	if column == 0 {
		m.playback.seek(0)
		return
	}
	m.playback.seekTime(m.round.Time() * time.Duration(column) / time.Duration(width-1))
}
