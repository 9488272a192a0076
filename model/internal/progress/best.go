package progress

import (
	"fmt"
	"strconv"

	"charm.land/lipgloss/v2"

	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

var winsNames = map[store.Wins]string{
	store.AllWins:     "progress.all_wins",
	store.StrictWins:  "progress.strict_wins",
	store.NoFlagsWins: "progress.no_flags_wins",
}

// bestRow is a best time as it is drawn.
type bestRow struct {
	time  string // with its place and 3BV; a click on it opens the game
	marks string
	date  string // or the word for an imported game
}

func (m *Model) bestRows(ctx ui.Context) []bestRow {
	st := ctx.Styles
	timeWidth, bbbvWidth := 0, 0
	for _, game := range m.loaded.best {
		timeWidth = max(timeWidth, len(i18n.Exact(game.Time)))
		bbbvWidth = max(bbbvWidth, len(strconv.Itoa(game.BBBV)))
	}
	var rows []bestRow
	places := say.Places(m.loaded.best)
	for i, game := range m.loaded.best {
		label := fmt.Sprintf("%s %*s", places[i], timeWidth, i18n.Exact(game.Time))
		bbbv := fmt.Sprintf(" 3BV %*d", bbbvWidth, game.BBBV)
		if len(label+bbbv) > ctx.Room()-1-ui.BoxInset { // a figure is never cut
			bbbv = ""
		}
		row := bestRow{time: label + st.Dim.Paint(bbbv), date: st.Dim.Paint(ctx.Day(game.Began))}
		if i == m.best.Selected {
			row.time = st.Selected.Value.Paint(label) + st.Selected.Label.Paint(bbbv)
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
	title := ctx.T("stats.best_times") + ": " + ctx.T(winsNames[m.wins])
	rows := m.bestRows(ctx)
	switch {
	case rows == nil && m.wins == store.AllWins:
		return nil
	case rows == nil:
		return ctx.Box(title, width, height, note(ctx, "progress.no_such_win", width))
	}
	room := height - 2
	top := m.best.Top(len(rows), room)
	if len(rows) > top+room {
		title += " " + ctx.Styles.Glyphs.Down
	}
	var lines []string
	for _, row := range rows[top:] {
		left := row.time + ctx.Styles.Good.Paint(row.marks)
		lines = append(lines, left+ui.Spaces(max(width-ui.BoxInset-lipgloss.Width(left+row.date), 1))+row.date)
	}
	return ctx.Box(title, width, height, lines)
}
