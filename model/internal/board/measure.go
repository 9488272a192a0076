package board

import (
	"strconv"

	"minesweeper/engine"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Fitting a board into the window.

// The lines around the board.
const (
	linesAbove = 2 // the status bar and the ruler
	edgeLines  = 2 // above and below a board that scrolls, or one in ASCII
	// Under the board, with the footer: the least, the usual, and what is
	// wanted before the status bar gets a gap.
	minBelow   = 2
	usualBelow = 4
	roomyBelow = 6
	// The most that is of use there, in a window of the usual width and in a narrower one.
	wideBelow   = 8
	narrowBelow = 12
)

// StripLines returns the height of a review's timeline. The frame around an ASCII board leaves it less room.
func StripLines(ctx ui.Context) int {
	if ctx.Styles.ASCII {
		return 1
	}
	return 2
}

// The pane beside the board.
const (
	minBlock       = 36 // a narrower board stands in the middle of its status bar
	paneGap        = 2
	minPane        = 34
	maxPane        = 46
	minPaneRows    = 15
	fullPaneRows   = 23
	lessonPaneRows = 22 // it has no result to show
)

// margins returns the columns needed on each side of the tiles.
func margins(ctx ui.Context, size engine.Size) (left, right int) {
	if ctx.Styles.ASCII {
		return rowDigits(size) + 2, 2
	}
	return rowDigits(size) + 1, 1
}

func rowDigits(size engine.Size) int { return max(len(strconv.Itoa(size.Height)), 2) }

// paneWidth returns the width of the pane beside the whole board, or 0 if there
// is no room for one. In ASCII there is none, since scripts read the board's rows.
func paneWidth(ctx ui.Context, size engine.Size, tile styles.TileSize) int {
	left, right := margins(ctx, size)
	width := ctx.Width - left - max(size.Width*tile.Width, minBlock) - right - paneGap - 1
	tallEnough := ctx.Height >= max(linesAbove+size.Height*tile.Height, minPaneRows)+minBelow
	if ctx.Styles.ASCII || width < minPane || !tallEnough {
		return 0
	}
	return min(width, maxPane)
}

// measure returns the layout before any scrolling. Under a board without a pane
// it leaves linesBelow free, if the window and the board can spare them.
func measure(ctx ui.Context, size engine.Size, use Use, linesBelow int) Layout {
	paneRows := fullPaneRows
	if use == ForLesson {
		paneRows = lessonPaneRows
	}
	reserved := 0 // every layout has one line free under the board, and a timeline needs more
	if use == ForReview {
		reserved = StripLines(ctx) - 1
	}
	ctx.Height -= reserved
	l := Layout{size: size, tile: chooseTile(ctx, size, use), ascii: ctx.Styles.ASCII}
	if pane := paneWidth(ctx, size, l.tile); pane > 0 {
		l.placeBesidePane(ctx, pane, paneRows)
	} else {
		l.fitColumns(ctx)
		l.fitRows(ctx, linesBelow)
		l.shareSpareLines(ctx, linesBelow)
		l.Text.Y += reserved
	}
	l.footerY += reserved
	return l
}

// measureAboveBanner is [measure] for a board with a pane, which makes room for whole lines above the footer.
func measureAboveBanner(ctx ui.Context, size engine.Size, use Use, lines int) Layout {
	if use != ForReview { // the line under the board is free
		lines--
	}
	ctx.Height -= lines
	l := measure(ctx, size, use, 0)
	l.footerY += lines
	return l
}

func (l *Layout) placeBesidePane(ctx ui.Context, pane, wantedRows int) {
	left, right := margins(ctx, l.size)
	l.HasPane = true
	l.rows, l.cols = l.size.Height, l.size.Width
	l.Area.Width = l.cols * l.tile.Width
	l.Area.Height = l.rows * l.tile.Height
	block := max(l.Area.Width, minBlock)
	blockX := ctx.Middle(left+block+right+paneGap+pane+1) + left
	l.Area.X = blockX + (block-l.Area.Width)/2

	gap := ui.Clamp(ctx.Height-linesAbove-l.Area.Height-minBelow, 0, 1)
	height := ui.Clamp(wantedRows, linesAbove+gap+l.Area.Height+minBelow, ctx.Height)
	l.statusY = (ctx.Height - height + 1) / 2
	l.footerY = l.statusY + height - 1
	l.Area.Y = l.statusY + linesAbove + gap
	l.stripY = l.Area.Y + l.Area.Height
	const heading = 2
	l.Text = ui.Rect{X: blockX + block + right + paneGap, Y: l.statusY + heading, Width: pane, Height: height - heading - minBelow}
}

func (l *Layout) fitColumns(ctx ui.Context) {
	left, right := margins(ctx, l.size)
	l.cols = ui.Clamp((ctx.Width-left-right)/l.tile.Width, 1, l.size.Width)
	l.Area.Width = l.cols * l.tile.Width
	l.Area.X = min(max((ctx.Width-l.Area.Width)/2, left), ctx.Width-right-l.Area.Width)
}

// fitRows shows the whole board if it can, and otherwise as many rows as leave room for the notes.
func (l *Layout) fitRows(ctx ui.Context, wantedBelow int) {
	if l.ascii {
		l.edges = 1
	}
	room := ctx.Height - linesAbove - edgeLines*l.edges
	spare := room - l.size.Height*l.tile.Height
	scrollingRoom := ctx.Height - linesAbove - edgeLines

	below := min(spare, usualBelow)
	if spare < minBelow { // it scrolls anyway
		below = ui.Clamp(room/4, minBelow, usualBelow)
	}
	if wantedBelow > max(spare, below) { // the board gives up all but one row
		below = max(below, min(wantedBelow, scrollingRoom-l.tile.Height))
	}
	l.rows = l.size.Height
	if below > spare {
		l.edges = 1
		l.rows = max((scrollingRoom-below)/l.tile.Height, 1)
	}
	l.Area.Height = l.rows * l.tile.Height
}

// shareSpareLines gives a line to a gap under the status bar, what is of use to
// the notes, and the rest to margins that centre the board.
func (l *Layout) shareSpareLines(ctx ui.Context, wantedBelow int) {
	spare := ctx.Height - linesAbove - edgeLines*l.edges - l.Area.Height
	gap := 0
	if spare > max(roomyBelow, wantedBelow) {
		gap = 1
	}
	useful := narrowBelow
	if ctx.Room() == ui.TextWidth {
		useful = wideBelow
	}
	below := min(spare-gap, max(useful, wantedBelow))
	l.statusY = ui.Clamp((spare-linesAbove)/2-gap, 0, spare-gap-below)
	l.Area.Y = l.statusY + linesAbove + gap + l.edges
	l.stripY = l.Area.Y + l.Area.Height + l.edges
	l.footerY = l.stripY + below - 1
	l.Text = ui.Rect{X: ctx.Middle(ctx.Room()), Y: l.stripY, Width: ctx.Room(), Height: below - 1}
}
