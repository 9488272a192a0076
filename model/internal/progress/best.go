package progress

import (
	"fmt"

	"charm.land/lipgloss/v2"

	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

var winsNames = map[store.Wins]string{
	store.StrictWins:  "progress.strict_wins",
	store.NoFlagsWins: "progress.no_flags_wins",
}

// bestRow is a best time as it is drawn.
type bestRow struct {
	time  string // with its place; a click on it opens the game
	marks string
	date  string // or the word for an imported game
}

func (m *Model) bestRows(ctx ui.Context) []bestRow {
	st := ctx.Styles
	timeWidth := 0
	for _, game := range m.loaded.best {
		timeWidth = max(timeWidth, len(i18n.Exact(game.Time)))
	}
	var rows []bestRow
	places := say.Places(m.loaded.best)
	for i, game := range m.loaded.best {
		label := fmt.Sprintf("%s %*s", places[i], timeWidth, i18n.Exact(game.Time))
		row := bestRow{time: label, date: st.Dim.Paint(ctx.Day(game.Began))}
		if i == m.best.Selected {
			row.time = st.Selected.Value.Paint(label)
		}
		row.time = ctx.Link(row.time, m.best.Select(i, ui.Action(m.reviewBest)))
		if game.Strict {
			row.marks += " S"
		}
		if game.NoFlags {
			row.marks += " NF"
		}
		if !game.Ranked {
			row.date = st.Dim.Paint(say.Tag(ctx.Text, game.Origin, false))
		}
		rows = append(rows, row)
	}
	return rows
}

// bestLines is the height of a pane that shows every best time.
func (m *Model) bestLines() int { return max(len(m.loaded.best), 2) + 2 }

func (m *Model) bestPane(ctx ui.Context, width, height int) []string {
	title := ctx.T("stats.best_times")
	if m.wins != store.AllWins {
		title += ": " + ctx.T(winsNames[m.wins])
	}
	rows := m.bestRows(ctx)
	switch {
	case rows == nil && m.wins == store.AllWins:
		return nil
	case rows == nil:
		return ctx.Box(title, width, height, ctx.Inside(width).Paragraph(ctx.Styles.Dim, ctx.T("progress.no_such_win")))
	}
	room := height - 2
	top := m.best.Top(len(rows), room)
	if len(rows) > top+room {
		title += " " + ctx.Styles.Glyphs.Down
	}
	var lines []string
	for _, row := range rows[top:] {
		left := row.time + ctx.Styles.Good.Paint(row.marks)
		if gap := width - ui.BoxInset - lipgloss.Width(left+row.date); gap > 0 {
			left += ui.Spaces(gap) + row.date
		}
		lines = append(lines, left)
	}
	return ctx.Box(title, width, height, lines)
}
