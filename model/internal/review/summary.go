package review

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// Where the panes of the summary go: all on one page if the window is large, and
// otherwise one under the other, a page at a time.

const (
	minPaneWidth   = 52 // leaves room for an Expert board in 120 columns
	maxPaneWidth   = 64
	maxColumnWidth = 100
	flatTimeline   = 2 // lines, where one more would cut the board
	minTimeline    = 3 // lines, with its axis
	maxTimeline    = 6
)

func (m *Model) viewSummary(ctx ui.Context) *ui.Page {
	if m.report == nil {
		return ui.NoticePage(ctx, "play.thinking")
	}
	banner := m.share.Notes(ctx, ctx.Height/2)
	above := ctx
	above.Height -= len(banner)
	keys, pages := ctx.Keys, m.pages(above)
	number := min(m.page, len(pages)-1)
	var turn key.Binding
	if len(pages) > 1 {
		turn = keys.Summary
		turn.SetHelp(turn.Help().Key, ctx.T("key.page", number+1, len(pages)))
	}
	height := len(slices.MaxFunc(pages, func(a, b []string) int { return len(a) - len(b) })) + len(banner)
	gap := min(ctx.Height-height-1, 1)
	top := (ctx.Height - height - gap - 1) / 2
	page := ui.NewPage(ctx)
	page.Lines(ctx.Middle(ui.Widest(pages[number])), top, pages[number]...)
	footerY := top + height + gap
	page.Center(footerY-len(banner), banner...)
	page.Footer(footerY, []key.Binding{
		turn,
		ctx.Relabel(keys.Next, "key.moment"),
		ctx.Relabel(keys.Open, "key.play_back"),
		ctx.Pair("key.step", keys.Left, keys.Right),
		keys.Back,
		keys.Help,
	})
	return page
}

// turnPage reports whether a key is one for the summary's pages, and turns them if so.
func (m *Model) turnPage(ctx ui.Context, msg ui.KeyMsg) bool {
	keys, count := ctx.Keys, m.pageCount(ctx)
	switch {
	case key.Matches(msg, keys.Summary, keys.Down):
		m.page = (min(m.page, count-1) + 1) % count
	case key.Matches(msg, keys.Up):
		m.page = (min(m.page, count-1) + count - 1) % count
	default:
		return false
	}
	return true
}

func (m *Model) pageCount(ctx ui.Context) int {
	if m.report == nil {
		return 1
	}
	return len(m.pages(ctx))
}

func (m *Model) pages(ctx ui.Context) [][]string {
	height := ctx.Height - 1 // above the footer
	if page, fits := m.onePage(ctx, ctx.Width-2, height); fits {
		return [][]string{page}
	}
	width := min(ctx.Width-2, maxColumnWidth)
	figures := slices.Concat([]string{m.heading(ctx, width)}, m.accountPane(ctx, width))
	tiles := m.boardLines(ctx, width, boardHeight(ctx, m.round.Size, width, height))
	rest := ui.Clamp(height-len(tiles)-1, flatTimeline, maxTimeline)
	return paginate(height, figures, m.momentsPane(ctx, width, false), m.clicksPane(ctx, width, false),
		tiles, m.timelinePane(ctx, width, rest), m.judged(ctx.Inside(width+ui.BoxInset)))
}

// boardHeight returns the lines that the board may take of a page that it shares
// with the timeline and a sentence.
func boardHeight(ctx ui.Context, size engine.Size, width, height int) int {
	usual, most := height-minTimeline-1, height-flatTimeline-1
	_, fitsUsual := board.LinesSize(ctx, size, width, usual)
	_, fitsMost := board.LinesSize(ctx, size, width, most)
	if fitsMost && !fitsUsual {
		return most
	}
	return max(usual, ui.MinHeight-1)
}

// onePage has the board on the left, the panes on the right, and the timeline
// under both. The clicks go under the shorter side, or under both.
func (m *Model) onePage(ctx ui.Context, width, height int) (page []string, fits bool) {
	const gap, minLeft, nearlyLevel = 2, 44, 2
	room, fits := board.LinesSize(ctx, m.round.Size, width-gap-minPaneWidth, height-minTimeline)
	left := max(room.Width, minLeft)
	right := min(width-left-gap, maxPaneWidth)
	if !fits || right < minPaneWidth {
		return nil, false
	}
	for _, airy := range []bool{true, false} {
		tiles := m.boardLines(ctx, left, room.Height)[1:] // the heading takes the place of its status bar
		panes := slices.Concat(m.accountPane(ctx, right), m.momentsPane(ctx, right, airy))
		var below []string
		switch shorter := len(panes) - len(tiles); {
		case shorter > nearlyLevel:
			tiles = append(tiles, m.clicksPane(ctx, left, true)...)
		case shorter < -nearlyLevel:
			panes = append(panes, m.clicksPane(ctx, right, true)...)
		default:
			below = m.clicksPane(ctx, left+gap+right, true)
		}
		page = slices.Concat([]string{m.heading(ctx, left+gap+right)}, ui.SideBySide(tiles, left+gap, panes), below)
		if rest := height - len(page); rest >= minTimeline {
			return append(page, m.timelinePane(ctx, left+gap+right, min(rest, maxTimeline))...), true
		}
	}
	return nil, false
}

// paginate fills pages with whole panes. Only a pane that is taller than a page is split.
func paginate(height int, panes ...[]string) [][]string {
	pages := [][]string{nil}
	for _, pane := range panes {
		for part := range slices.Chunk(pane, height) {
			if last := len(pages) - 1; len(pages[last])+len(part) <= height {
				pages[last] = append(pages[last], part...)
			} else {
				pages = append(pages, part)
			}
		}
	}
	return pages
}
