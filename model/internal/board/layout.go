package board

import (
	"strconv"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// TileSizes gives the columns and lines of each size of tile.
var TileSizes = map[config.TileSize]styles.TileSize{
	config.SmallTiles:  {Width: 2, Height: 1},
	config.MediumTiles: {Width: 3, Height: 1},
	config.LargeTiles:  {Width: 5, Height: 2},
	config.HugeTiles:   {Width: 7, Height: 3},
}

// The lines around the board.
const (
	linesAbove = 2 // the status bar and the ruler
	edgeLines  = 2 // above and below a board that scrolls, or one in ASCII
	leastNotes = 2
	usualNotes = 4
	mostNotes  = 5
)

// Layout says where the parts of a board screen lie.
type Layout struct {
	Area  ui.Rect // of the tiles in view
	Notes ui.Rect // and the buttons

	size       engine.Size
	tile       styles.TileSize
	ascii      bool
	rows, cols int          // in view
	first      engine.Point // the top left cell in view
	edges      int          // 1 if the board has a line above and below it
	statusY    int
}

// margins returns the columns needed on each side of the tiles.
func margins(ctx ui.Context, size engine.Size) (left, right int) {
	if ctx.Styles.ASCII {
		return rowDigits(size) + 2, 2
	}
	return rowDigits(size) + 1, 1
}

func rowDigits(size engine.Size) int { return max(len(strconv.Itoa(size.Height)), 2) }

// chooseTile returns the player's tile size if a few such tiles fit, or else
// the largest that shows the whole board.
func chooseTile(ctx ui.Context, size engine.Size) styles.TileSize {
	const fewTiles = 3
	left, right := margins(ctx, size)
	fits := func(tile styles.TileSize, cols, rows, otherLines int) bool {
		return left+cols*tile.Width+right <= ctx.Width && otherLines+rows*tile.Height <= ctx.Height
	}
	smallest := TileSizes[config.SmallTiles]
	if ctx.Styles.ASCII {
		return smallest
	}
	if chosen, ok := TileSizes[ctx.Settings.TileSize]; ok {
		if fits(chosen, fewTiles, fewTiles, linesAbove+edgeLines+usualNotes) {
			return chosen
		}
		return smallest
	}
	for _, name := range []config.TileSize{config.HugeTiles, config.LargeTiles, config.MediumTiles} {
		tile := TileSizes[name]
		otherLines := linesAbove + usualNotes
		if tile.Height > 1 { // tall tiles are not worth a crowded window
			otherLines = linesAbove + 1 + mostNotes
		}
		if fits(tile, size.Width, size.Height, otherLines) {
			return tile
		}
	}
	return smallest
}

// Width returns how wide a board of this size is drawn.
func Width(ctx ui.Context, size engine.Size) int { return measure(ctx, size, 0).Area.Width }

// measure fits a board into the window, with at least the wanted lines of notes
// if the board can spare them.
func measure(ctx ui.Context, size engine.Size, wantedNotes int) Layout {
	l := Layout{size: size, tile: chooseTile(ctx, size), ascii: ctx.Styles.ASCII}
	if l.ascii {
		l.edges = 1
	}
	left, right := margins(ctx, size)
	l.cols = ui.Clamp((ctx.Width-left-right)/l.tile.Width, 1, size.Width)
	l.Area.Width = l.cols * l.tile.Width
	l.Area.X = min(max((ctx.Width-l.Area.Width)/2, left), ctx.Width-right-l.Area.Width)

	room := ctx.Height - linesAbove - edgeLines*l.edges
	notes := min(room-size.Height*l.tile.Height, usualNotes)
	if notes < leastNotes { // it scrolls anyway
		notes = ui.Clamp(room/4, leastNotes, usualNotes)
	}
	notes = max(notes, min(wantedNotes, ctx.Height-linesAbove-edgeLines-l.tile.Height))
	l.rows = size.Height
	if l.rows*l.tile.Height > room-notes {
		l.edges = 1
		l.rows = max((ctx.Height-linesAbove-edgeLines-notes)/l.tile.Height, 1)
	}
	l.Area.Height = l.rows * l.tile.Height

	// Spare lines go to the notes, then to a gap under the status bar, then to the margins.
	spare := ctx.Height - linesAbove - edgeLines*l.edges - l.Area.Height - notes
	moreNotes := ui.Clamp(mostNotes-notes, 0, spare)
	gap := ui.Clamp(spare-moreNotes, 0, 1)
	l.statusY = (spare - moreNotes - gap) / 2
	l.Area.Y = l.statusY + linesAbove + gap + l.edges
	l.Notes = ui.Rect{Y: l.Area.Y + l.Area.Height + l.edges, Width: ctx.Width, Height: notes + moreNotes}
	return l
}

func (l Layout) showsAll() bool { return l.rows == l.size.Height && l.cols == l.size.Width }

// CellAt returns the cell drawn at a place in the window.
func (l Layout) CellAt(x, y int, cursor engine.Point) (engine.Point, bool) {
	cursorTile := l.TileAt(cursor)
	if l.ascii && y == cursorTile.Y && x == cursorTile.X+cursorTile.Width {
		x-- // the cursor's right bracket stands in the next cell's place
	}
	if !l.Area.Contains(x, y) {
		return engine.Point{}, false
	}
	return engine.Point{
		Row: l.first.Row + (y-l.Area.Y)/l.tile.Height,
		Col: l.first.Col + (x-l.Area.X)/l.tile.Width,
	}, true
}

// TileAt returns where a cell is drawn, or would be if it were in view.
func (l Layout) TileAt(p engine.Point) ui.Rect {
	return ui.Rect{
		X:      l.Area.X + (p.Col-l.first.Col)*l.tile.Width,
		Y:      l.Area.Y + (p.Row-l.first.Row)*l.tile.Height,
		Width:  l.tile.Width,
		Height: l.tile.Height,
	}
}

// Shows reports whether a cell is in view.
func (l Layout) Shows(p engine.Point) bool { return l.nearest(p) == p }

// nearest returns the cell in view that is nearest to p.
func (l Layout) nearest(p engine.Point) engine.Point {
	return engine.Point{
		Row: ui.Clamp(p.Row, l.first.Row, l.first.Row+l.rows-1),
		Col: ui.Clamp(p.Col, l.first.Col, l.first.Col+l.cols-1),
	}
}

// scrolledTo returns the layout with its first cell as near to p as the board's edges allow.
func (l Layout) scrolledTo(p engine.Point) Layout {
	l.first.Row = ui.Clamp(p.Row, 0, l.size.Height-l.rows)
	l.first.Col = ui.Clamp(p.Col, 0, l.size.Width-l.cols)
	return l
}

// showing returns the layout scrolled just enough to have p in view, with a
// margin of cells if there is room.
func (l Layout) showing(p engine.Point, margin int) Layout {
	along := func(first, at, visible int) int {
		margin := min(margin, (visible-1)/2)
		return ui.Clamp(first, at+margin-visible+1, at-margin)
	}
	return l.scrolledTo(engine.Point{Row: along(l.first.Row, p.Row, l.rows), Col: along(l.first.Col, p.Col, l.cols)})
}
