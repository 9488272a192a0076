package board

import (
	"minesweeper/engine"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Layout says where the parts of a board screen lie.
type Layout struct {
	Area ui.Rect // of the tiles in view
	// Text is the room for notes: a pane beside the board, or the lines under it.
	Text    ui.Rect
	HasPane bool
	// FreeLines is how many of those lines cost the board no row.
	FreeLines int

	size         engine.Size
	tile         styles.TileSize
	hasFigures   bool // the tiles are pictures or pixels
	ascii        bool
	rows, cols   int          // in view
	first        engine.Point // the top left cell in view
	edges        int          // the lines of an ASCII frame above the board, and as many below: 0 or 1
	hasRuler     bool         // the line of column numbers
	keysInPane   bool         // and not in a footer
	notesAtLeast int          // the lines that the board would give up to notes
	cursor       engine.Point // that fills a text tile, or round.NoCell
	byMouse      bool         // the mouse put the cursor where it is
	statusY      int
	stripY       int
	bannerY      int
	footerY      int
}

// Strip returns the place of a review's timeline.
func (l Layout) Strip(ctx ui.Context, width int) ui.Rect {
	strip := ui.Rect{X: ctx.Middle(width), Y: l.stripY, Width: width, Height: StripLines(ctx)}
	if l.HasPane {
		strip.X = l.Area.X
	}
	return strip
}

// Prose returns a context whose paragraphs fit the room for notes.
func (l Layout) Prose(ctx ui.Context) ui.Context {
	if l.HasPane {
		ctx.Width = l.Text.Width + 2
	}
	return ctx
}

func (l Layout) showsAll() bool { return l.rows == l.size.Height && l.cols == l.size.Width }

// cellAt returns the cell drawn at a place in the window.
func (l Layout) cellAt(x, y int, cursor engine.Point) (engine.Point, bool) {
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
