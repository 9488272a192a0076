package progress

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

const (
	// The width of the preview: for Beginner at least, and at most for Expert.
	minPreview = 20
	maxPreview = 62
	maxRows    = 40
	levelWidth = 40 // a narrower window has no column of levels
	causeWidth = 56 // a narrower window says "Lost" without the cause
)

type historyLayout struct {
	frame ui.Frame
	rows  int      // of games
	notes []string // under them
}

func (h *History) layout(ctx ui.Context) historyLayout {
	const filtersAndHeading = 2
	notes := h.share.Notes(ctx, ctx.Height/2)
	if game, ok := h.selected(); ok && notes == nil {
		notes = []string{ctx.Styles.Dim.Paint(describe(ctx, game))}
	}
	frame := ctx.Frame(min(ctx.Height-3, maxRows))
	notes = ui.First(notes, frame.Height-filtersAndHeading-2)
	return historyLayout{frame, frame.Height - filtersAndHeading - max(len(notes), 1), notes}
}

// View implements [ui.Screen].
func (h *History) View(ctx ui.Context) *ui.Page {
	if h.page.err != nil || h.page.stored == 0 {
		return emptyPage(ctx, "menu.history", h.listing.Awaited(), h.page.err)
	}
	st, keys, l := ctx.Styles, ctx.Keys, h.layout(ctx)
	game, _ := h.selected()
	open := ctx.Relabel(keys.Choose, "key.review")
	if game.Open {
		open = ctx.Relabel(keys.Choose, "key.resume")
	}
	place := fmt.Sprintf("  %d/%d", min(h.list.Selected+1, h.page.count), h.page.count)
	page := l.frame.Page(ctx, ctx.Title("menu.history")+st.Dim.Paint(place), open, keys.Again, keys.Code, ctx.Relabel(keys.Delete, "key.delete"), keys.Back)
	page.Footer(l.frame.Y, h.filterButtons(ctx))

	lines := table(ctx, h.page.games, ctx.Width-2)
	area := ui.Rect{Y: l.frame.Y + 2, Width: min(ui.Widest(lines)+2, ctx.Width), Height: l.rows}
	previewWidth := min(ctx.Width-area.Width-4, maxPreview)
	if previewWidth < minPreview {
		previewWidth = 0
	}
	area.X = ctx.Middle(area.Width + previewWidth)
	page.Put(area.X, area.Y-1, st.Dim.Paint(" "+lines[0]))
	h.drawGames(page, area, lines[1:])
	if previewWidth > 0 && h.preview.final && h.preview.game == game.ID {
		page.Lines(area.X+area.Width+2, area.Y, board.Preview(ctx, h.preview.board, previewWidth-2, area.Height)...)
	}
	page.Center(area.Y+area.Height, l.notes...)
	return page
}

func (h *History) filterButtons(ctx ui.Context) []key.Binding {
	level := ctx.Pair("history.all_levels", ctx.Keys.Left, ctx.Keys.Right)
	if h.filter.Size != (engine.Size{}) {
		level.SetHelp(level.Help().Key, ctx.Text.Level(h.filter.Size))
	}
	result := "history.all_results"
	if h.filter.Result != "" {
		result = "result." + string(h.filter.Result)
	}
	if h.filter.Starts == store.OnlyStarts {
		result = "history.starts"
	}
	orders := map[store.Order]string{store.Newest: "history.newest", store.Fastest: "history.fastest", store.BestRate: "history.best_rate"}
	return []key.Binding{level, ctx.Relabel(ctx.Keys.Filter, result), ctx.Relabel(ctx.Keys.Sort, orders[h.order])}
}

func (h *History) drawGames(page *ui.Page, area ui.Rect, lines []string) {
	st := page.Styles
	top := h.list.Top(h.page.count, area.Height)
	for row := range area.Height {
		index := top + row
		n := index - h.page.first
		if n < 0 || n >= len(lines) {
			continue
		}
		text := ui.Fit(lines[n], area.Width-1)
		line := " " + text
		switch game := h.page.games[n]; {
		case index == h.list.Selected:
			line = st.Selected.Value.Paint(st.Glyphs.Right + text)
		case game.Open:
			line = st.Strong.Paint(line)
		case game.Result != round.Won:
			line = st.Dim.Paint(line)
		}
		page.PutLink(area.X, area.Y+row, line, h.click(index))
	}
}

// column is one of the history's.
type column struct {
	heading string
	align   say.Alignment
	need    int // the columns of least need go first in a narrow window
	cell    func(history.Entry) string
}

func columns(ctx ui.Context) []column {
	return []column{
		{ctx.T("column.date"), "l", 3, func(e history.Entry) string {
			if e.Began.Before(ctx.Now.AddDate(0, -11, 0)) { // the month alone would be ambiguous
				return e.Began.Format(time.DateOnly)
			}
			return ctx.Text.Date(e.Began) + " " + e.Began.Format("15:04")
		}},
		{ctx.T("column.level"), "l", 5, func(e history.Entry) string {
			if e.Day != "" {
				return say.Kind(ctx.Text, e.Mode, e.Day)
			}
			if e.NoGuess {
				return ctx.T("history.no_guess", e.Size)
			}
			return ctx.Text.Level(e.Size)
		}},
		{ctx.T("column.result"), "l", 7, func(e history.Entry) string {
			if cause := say.Cause(ctx.Text, e.Cause); cause != "" && ctx.Width >= causeWidth {
				return ctx.T("history.lost_by", cause)
			}
			if e.Day != "" && ctx.Width < levelWidth {
				return ctx.T("result."+string(e.Result)) + " " + ctx.T("tag.daily")
			}
			return ctx.T("result." + string(e.Result))
		}},
		{ctx.T("status.time"), "r", 6, func(e history.Entry) string { return i18n.Exact(e.Time) }},
		{"3BV", "r", 0, unlessHidden(func(s round.Score) string { return strconv.Itoa(s.BBBV) })},
		{"3BV/s", "r", 4, unlessHidden(func(s round.Score) string { return say.Rate(s.Rate()) })},
		{ctx.T("column.cleared"), "r", 2, unlessHidden(say.Cleared)},
		{"", "l", 1, func(e history.Entry) string {
			return cmp.Or(say.TagBesideKind(ctx.Text, e), say.Honours(ctx.Text, e))
		}},
	}
}

func unlessHidden(figure func(round.Score) string) func(history.Entry) string {
	return func(e history.Entry) string {
		if e.Hidden || !e.Measured {
			return "-"
		}
		return figure(e.Score)
	}
}

// table returns a heading and a line for each game, with the columns that fit.
func table(ctx ui.Context, games []history.Entry, width int) []string {
	shown := columns(ctx)
	if ctx.Width < levelWidth {
		shown = slices.DeleteFunc(shown, func(c column) bool { return c.heading == ctx.T("column.level") })
	}
	for need := 0; ; need++ {
		var align say.Alignment
		rows := make([][]string, 1+len(games))
		for _, c := range shown {
			align += c.align
			rows[0] = append(rows[0], c.heading)
			for i, game := range games {
				rows[1+i] = append(rows[1+i], c.cell(game))
			}
		}
		if lines := say.Table(align, rows); ui.Widest(lines) <= width || len(shown) == 1 {
			return lines
		}
		shown = slices.DeleteFunc(shown, func(c column) bool { return c.need == need })
	}
}

// describe gives what the table may have had to leave out.
func describe(ctx ui.Context, e history.Entry) string {
	parts := []string{
		say.Kind(ctx.Text, e.Mode, e.Day),
		fmt.Sprintf("#%d", e.ID),
		e.Began.Format("2006-01-02"),
		ctx.T("result." + string(e.Result)),
		say.Remarks(ctx.Text, e),
	}
	if !e.Hidden {
		parts = append(parts, "3BV "+strconv.Itoa(e.BBBV))
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return ui.Beginning(parts, ctx.Width)
}
