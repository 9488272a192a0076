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
	edgeLines  = 2 // above and below a board in ASCII
	// leastLines are all that a short window keeps: the status bar, and the footer or the ruler.
	leastLines = 2
	// Under the board, with the footer: the least for a note, the usual, and what
	// is wanted before the status bar gets a gap.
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
	headingLines   = 2
)

// margins returns the columns needed on each side of the tiles.
func margins(ctx ui.Context, size engine.Size) (left, right int) {
	if ctx.Styles.ASCII {
		return rowDigits(size) + 2, 2
	}
	return rowDigits(size) + 1, 1
}

func rowDigits(size engine.Size) int { return max(len(strconv.Itoa(size.Height)), 2) }

// paneWidth returns the width of the pane beside all the board's columns, or 0 if there
// is no room for one. In ASCII there is none, since scripts read the board's rows.
func paneWidth(ctx ui.Context, size engine.Size, tile styles.TileSize) int {
	left, right := margins(ctx, size)
	width := ctx.Width - left - max(size.Width*tile.Width, minBlock) - right - paneGap - 1
	if ctx.Styles.ASCII || width < minPane {
		return 0
	}
	return min(width, maxPane)
}

// isTall reports whether a window has room for the whole board, a full pane, and a footer under both.
func isTall(ctx ui.Context, size engine.Size, tile styles.TileSize) bool {
	return ctx.Height >= max(linesAbove+size.Height*tile.Height, minPaneRows)+minBelow
}

// linesUnder returns the lines that must stay free under a board whose keys are beside it.
func linesUnder(use Use, tile styles.TileSize) int {
	if use == ForReview || tile.IsPicture { // for the timeline; and Sixel is not drawn on a window's last line
		return 1
	}
	return 0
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
	l := Layout{size: size, tile: chooseTile(ctx, size, use), ascii: ctx.Styles.ASCII, hasRuler: true}
	l.hasFigures = ctx.Styles.DrawsFigures(l.tile)
	switch pane := paneWidth(ctx, size, l.tile); {
	case pane > 0 && isTall(ctx, size, l.tile):
		l.placeBesidePane(ctx, pane)
		l.fitTallWindow(ctx, paneRows)
	case pane > 0:
		l.placeBesidePane(ctx, pane)
		l.fitShortWindow(ctx, use)
	default:
		l.fitColumns(ctx)
		l.fitRows(ctx, use, linesBelow)
		l.shareSpareLines(ctx, linesBelow)
		l.Text.Y += reserved
	}
	l.footerY += reserved
	return l
}

// measureAboveBanner is [measure] for a board with a pane, which makes room for whole lines under both.
func measureAboveBanner(ctx ui.Context, size engine.Size, use Use, lines int) Layout {
	above := func(taken int) Layout {
		shorter := ctx
		shorter.Height -= taken
		return measure(shorter, size, use, 0)
	}
	taken := lines
	if use != ForReview { // the line above the footer is free
		taken--
	}
	l := above(taken)
	if l.keysInPane {
		l = above(lines)
		l.bannerY = ctx.Height - lines
		return l
	}
	l.footerY += taken
	l.bannerY = l.footerY - lines
	return l
}

// placeBesidePane shares the window's columns between the board and the pane.
func (l *Layout) placeBesidePane(ctx ui.Context, pane int) {
	left, right := margins(ctx, l.size)
	l.HasPane = true
	l.cols = l.size.Width
	l.Area.Width = l.cols * l.tile.Width
	block := max(l.Area.Width, minBlock)
	blockX := ctx.Middle(left+block+right+paneGap+pane+1) + left
	l.Area.X = blockX + (block-l.Area.Width)/2
	l.Text = ui.Rect{X: blockX + block + right + paneGap, Width: pane}
}

// fitTallWindow centres the board, its pane and the footer in the window's height.
func (l *Layout) fitTallWindow(ctx ui.Context, wantedRows int) {
	l.setRows(l.size.Height)
	gap := ui.Clamp(ctx.Height-linesAbove-l.Area.Height-minBelow, 0, 1)
	height := ui.Clamp(wantedRows, linesAbove+gap+l.Area.Height+minBelow, ctx.Height)
	l.statusY = (ctx.Height - height + 1) / 2
	l.footerY = l.statusY + height - 1
	l.Area.Y = l.statusY + linesAbove + gap
	l.stripY = l.Area.Y + l.Area.Height
	l.Text.Y, l.Text.Height = l.statusY+headingLines, height-headingLines-minBelow
}

// fitShortWindow gives the board every line but [leastLines], and moves the keys into the pane.
func (l *Layout) fitShortWindow(ctx ui.Context, use Use) {
	l.keysInPane = true
	under := linesUnder(use, l.tile)
	l.hasRuler = use != ForPlay || under == 0 || ctx.Height >= linesAbove+l.size.Height*l.tile.Height+under
	l.setRows((ctx.Height - l.headerLines() - under) / l.tile.Height)
	l.Area.Y = l.headerLines() + (ctx.Height-l.headerLines()-l.Area.Height-under)/2
	l.stripY = l.Area.Y + l.Area.Height
	l.footerY = ctx.Height - 1
	l.Text.Y, l.Text.Height = headingLines, ctx.Height-headingLines-minBelow
}

// setRows shows as many of the board's rows, but at least one.
func (l *Layout) setRows(rows int) {
	l.rows = ui.Clamp(rows, 1, l.size.Height)
	l.Area.Height = l.rows * l.tile.Height
}

// headerLines returns those of the status bar and of any ruler.
func (l *Layout) headerLines() int {
	if l.hasRuler {
		return linesAbove
	}
	return linesAbove - 1
}

func (l *Layout) fitColumns(ctx ui.Context) {
	left, right := margins(ctx, l.size)
	l.cols = ui.Clamp((ctx.Width-left-right)/l.tile.Width, 1, l.size.Width)
	l.Area.Width = l.cols * l.tile.Width
	l.Area.X = min(max((ctx.Width-l.Area.Width)/2, left), ctx.Width-right-l.Area.Width)
}

// fitRows shows the whole board if it can, and otherwise as many rows as leave room for the notes.
// In play the board comes first: it gives up rows only while there is something to say.
func (l *Layout) fitRows(ctx ui.Context, use Use, wantedBelow int) {
	if l.ascii {
		l.edges = 1
	}
	room := ctx.Height - linesAbove - edgeLines*l.edges
	spare := room - l.size.Height*l.tile.Height
	below := min(spare, usualBelow)
	if spare < minBelow {
		below = ui.Clamp(room/4, minBelow, usualBelow)
	}
	l.notesAtLeast = below - 1
	if use == ForPlay && !l.ascii {
		below = 1 // the footer
		l.hasRuler = spare >= below
	}
	l.setRows((ctx.Height - l.headerLines() - edgeLines*l.edges - max(below, wantedBelow)) / l.tile.Height)
}

// shareSpareLines gives a line to a gap under the status bar, what is of use to
// the notes, and the rest to margins that centre the board.
func (l *Layout) shareSpareLines(ctx ui.Context, wantedBelow int) {
	spare := ctx.Height - l.headerLines() - edgeLines*l.edges - l.Area.Height
	gap := 0
	if spare > max(roomyBelow, wantedBelow) {
		gap = 1
	}
	useful := narrowBelow
	if ctx.Room() == ui.TextWidth {
		useful = wideBelow
	}
	below := min(spare-gap, max(useful, wantedBelow))
	l.statusY = ui.Clamp((spare-l.headerLines())/2-gap, 0, spare-gap-below)
	l.Area.Y = l.statusY + l.headerLines() + gap + l.edges
	l.stripY = l.Area.Y + l.Area.Height + l.edges
	l.footerY = l.stripY + below - 1
	l.Text = ui.Rect{X: ctx.Middle(ctx.Room()), Y: l.stripY, Width: ctx.Room(), Height: below - 1}
}
