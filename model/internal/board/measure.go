package board

// Fitting a board into the window.

import (
	"strconv"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// The lines around the board.
const (
	linesAbove = 2 // the status bar and the ruler
	edgeLines  = 2 // above and below a board that scrolls, or one in ASCII
	// Under the board, with the footer: the least, the usual, and what is
	// wanted before the status bar gets a gap.
	leastBelow = 2
	usualBelow = 4
	roomyBelow = 5
	// The most that is of use there, for a result in two columns and in one.
	wideBelow   = 12
	narrowBelow = 19
)

// The pane beside the board.
const (
	leastBlock     = 36 // a narrower board stands in the middle of its status bar
	paneGap        = 2
	leastPane      = 34
	mostPane       = 46
	leastPaneRows  = 15
	fullPaneRows   = 23
	lessonPaneRows = 18 // it has no result to show
)

// TileOf returns the columns and lines of a size of tile.
func TileOf(st *styles.Styles, name config.TileSize) styles.TileSize {
	switch {
	case name == config.SmallTiles:
		return styles.TileSize{Width: 2, Height: 1}
	case name == config.MediumTiles:
		return styles.TileSize{Width: 3, Height: 1}
	case name == config.HugeTiles && st.Flat:
		return styles.TileSize{Width: 7, Height: 3}
	case name == config.HugeTiles:
		return styles.TileSize{Width: 6, Height: 3}
	case st.Flat:
		return styles.TileSize{Width: 5, Height: 2}
	default:
		return styles.TileSize{Width: 4, Height: 2}
	}
}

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
	width := ctx.Width - left - max(size.Width*tile.Width, leastBlock) - right - paneGap - 1
	tallEnough := ctx.Height >= max(linesAbove+size.Height*tile.Height, leastPaneRows)+leastBelow
	if ctx.Styles.ASCII || width < leastPane || !tallEnough {
		return 0
	}
	return min(width, mostPane)
}

// chooseTile returns the player's tile size if a few such tiles fit, or else
// the largest that shows the whole board.
func chooseTile(ctx ui.Context, size engine.Size) styles.TileSize {
	const fewTiles = 3
	left, right := margins(ctx, size)
	fits := func(tile styles.TileSize, cols, rows, otherLines int) bool {
		return left+cols*tile.Width+right <= ctx.Width && otherLines+rows*tile.Height <= ctx.Height
	}
	smallest := TileOf(ctx.Styles, config.SmallTiles)
	if ctx.Styles.ASCII {
		return smallest
	}
	if name := ctx.Settings.TileSize; name != config.AutoTiles {
		if chosen := TileOf(ctx.Styles, name); fits(chosen, fewTiles, fewTiles, linesAbove+edgeLines+usualBelow) {
			return chosen
		}
		return smallest
	}
	for _, name := range []config.TileSize{config.HugeTiles, config.LargeTiles, config.MediumTiles} {
		tile := TileOf(ctx.Styles, name)
		if paneWidth(ctx, size, tile) > 0 || fits(tile, size.Width, size.Height, linesAbove+usualBelow) {
			return tile
		}
	}
	return smallest
}

// Measure returns the layout of a game's board that has no notes yet. Its room
// for them is what a screen has to fill.
func Measure(ctx ui.Context, size engine.Size) Layout {
	return measure(ctx, size, wanted{paneRows: fullPaneRows})
}

// Measure returns the layout of a scene, before any scrolling.
func (s Scene) Measure(ctx ui.Context) Layout {
	room := wanted{linesBelow: s.linesBelow(), paneRows: fullPaneRows}
	if s.Progress != "" {
		room.paneRows = lessonPaneRows
	}
	return measure(ctx, s.Game.Size(), room)
}

// wanted is the room that notes are given, if the window and the board can spare it.
type wanted struct {
	linesBelow int // under a board without a pane
	paneRows   int // from the status bar to the footer, with one
}

func measure(ctx ui.Context, size engine.Size, room wanted) Layout {
	l := Layout{size: size, tile: chooseTile(ctx, size), ascii: ctx.Styles.ASCII}
	if pane := paneWidth(ctx, size, l.tile); pane > 0 {
		l.placeBesidePane(ctx, pane, room.paneRows)
	} else {
		l.placeAboveNotes(ctx, room.linesBelow)
	}
	return l
}

func (l *Layout) placeBesidePane(ctx ui.Context, pane, wantedRows int) {
	left, right := margins(ctx, l.size)
	l.HasPane = true
	l.rows, l.cols = l.size.Height, l.size.Width
	l.Area.Width = l.cols * l.tile.Width
	l.Area.Height = l.rows * l.tile.Height
	block := max(l.Area.Width, leastBlock)
	blockX := ctx.Middle(left+block+right+paneGap+pane+1) + left
	l.Area.X = blockX + (block-l.Area.Width)/2

	gap := ui.Clamp(ctx.Height-linesAbove-l.Area.Height-leastBelow, 0, 1)
	height := ui.Clamp(wantedRows, linesAbove+gap+l.Area.Height+leastBelow, ctx.Height)
	l.statusY = (ctx.Height - height + 1) / 2
	l.footerY = l.statusY + height - 1
	l.Area.Y = l.statusY + linesAbove + gap
	l.stripY = l.Area.Y + l.Area.Height
	const heading = 2
	l.Text = ui.Rect{X: blockX + block + right + paneGap, Y: l.statusY + heading, Width: pane, Height: height - heading - leastBelow}
}

func (l *Layout) placeAboveNotes(ctx ui.Context, wantedBelow int) {
	l.fitColumns(ctx)
	l.fitRows(ctx, wantedBelow)
	l.shareSpareLines(ctx, wantedBelow)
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
	if spare < leastBelow { // it scrolls anyway
		below = ui.Clamp(room/4, leastBelow, usualBelow)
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
// the notes, and the rest to the margins.
func (l *Layout) shareSpareLines(ctx ui.Context, wantedBelow int) {
	spare := ctx.Height - linesAbove - edgeLines*l.edges - l.Area.Height
	gap := 0
	if spare > max(roomyBelow, wantedBelow) {
		gap = 1
	}
	most := narrowBelow
	if ctx.Room() == ui.TextWidth {
		most = wideBelow
	}
	below := min(spare-gap, max(most, wantedBelow))
	l.statusY = (spare - gap - below) / 2
	l.Area.Y = l.statusY + linesAbove + gap + l.edges
	l.stripY = l.Area.Y + l.Area.Height + l.edges
	l.footerY = l.stripY + below - 1
	l.Text = ui.Rect{X: ctx.Middle(ctx.Room()), Y: l.stripY, Width: ctx.Room(), Height: below - 1}
}
