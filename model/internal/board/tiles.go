package board

import (
	"math"
	"strings"

	"minesweeper/engine"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// waveWidth is how many diagonals the wave of a win lights at once.
const waveWidth = 3

func (s Scene) drawTiles(page *ui.Page, l Layout) {
	glyphs := page.Styles.Glyphs
	halfRows, halfCols := max(l.rows/2, 1), max(l.cols/2, 1)
	above := edge{l.first.Row > 0, glyphs.Up, s.scrollBy(-halfRows, 0)}
	below := edge{l.first.Row+l.rows < l.size.Height, glyphs.Down, s.scrollBy(halfRows, 0)}
	left := edge{l.first.Col > 0, glyphs.Left, s.scrollBy(0, -halfCols)}
	right := edge{l.first.Col+l.cols < l.size.Width, glyphs.Right, s.scrollBy(0, halfCols)}
	width := l.Area.Width
	if l.ascii {
		width++ // for the cursor's last bracket
		above.drawAcross(page, l.Area.X, l.Area.Y-1, width)
		below.drawAcross(page, l.Area.X, l.Area.Y+l.Area.Height, width)
	}
	// Without a frame, the markers for more rows stand at the ends of the first and last lines.
	sides := func(y int) (edge, edge) {
		switch {
		case !l.ascii && above.more && y == l.Area.Y:
			return above, above
		case !l.ascii && below.more && y == l.Area.Y+l.Area.Height-1:
			return below, below
		default:
			return left, right
		}
	}
	tiles := make([]styles.Tile, l.cols)
	y := l.Area.Y
	for row := l.first.Row; row < l.first.Row+l.rows; row++ {
		for i := range tiles {
			tiles[i] = s.tile(l, engine.Point{Row: row, Col: l.first.Col + i})
		}
		for i, line := range page.Tiles(tiles, l.tile) {
			if i == (l.tile.Height-1)/2 {
				s.drawRowNumber(page, l, row, y)
			}
			before, after := sides(y)
			before.drawBeside(page, l.Area.X-1, y)
			page.PutSized(l.Area.X, y, width, line)
			after.drawBeside(page, l.Area.X+width, y)
			y++
		}
	}
}

func (s Scene) scrollBy(rows, cols int) ui.Action {
	scroll := s.scroll
	return func(ctx ui.Context) ui.Intent {
		scroll(ctx, rows, cols)
		return nil
	}
}

func (s Scene) tile(l Layout, p engine.Point) styles.Tile {
	tile := styles.Tile{Cell: s.Game.Cell(p), Odd: (p.Row+p.Col)%2 == 1}
	if p == s.cursor {
		tile.Cursor, tile.Hover = !l.byMouse, l.byMouse
	}
	if s.Odds != nil {
		tile = s.withOdds(tile, p)
	}
	if s.Muted || s.DimFinished && isFinished(s.Game, p) {
		tile.Shade = styles.Muted
	}
	if mark, ok := s.marks[p]; ok {
		tile = mark.on(tile)
	}
	if l.hasFigures && s.isAheadOfBlast(l, p) {
		tile.Cell = beforeLoss(tile.Cell)
	}
	if s.Game.Status() == engine.Won && !s.Muted && s.glows(l, p) {
		tile.Note = styles.Glow
	}
	return tile
}

// isAheadOfBlast reports whether the mines of a loss, which appear outward from the
// last move, have yet to reach a cell.
func (s Scene) isAheadOfBlast(l Layout, p engine.Point) bool {
	if s.Flourish == 0 {
		return false
	}
	farthestRow := max(s.LastMove.Row-l.first.Row, l.first.Row+l.rows-s.LastMove.Row)
	farthestCol := max(s.LastMove.Col-l.first.Col, l.first.Col+l.cols-s.LastMove.Col)
	reach := (1 - s.Flourish) * math.Hypot(float64(farthestRow), float64(farthestCol))
	return math.Hypot(float64(p.Row-s.LastMove.Row), float64(p.Col-s.LastMove.Col)) > reach
}

// beforeLoss returns a cell as it was before a loss showed the truth about it.
func beforeLoss(cell engine.Cell) engine.Cell {
	switch cell {
	case engine.Mine:
		return engine.Covered
	case engine.WrongFlag:
		return engine.Flagged
	default:
		return cell
	}
}

// glows reports whether the wave of a win is on a cell, or has passed its flag.
func (s Scene) glows(l Layout, p engine.Point) bool {
	crest := int((1 - s.Flourish) * float64(l.rows+l.cols+waveWidth))
	behind := crest - (p.Row - l.first.Row + p.Col - l.first.Col)
	return behind > 0 && (behind <= waveWidth || s.Game.Cell(p) == engine.Flagged)
}

// isFinished reports whether a cell is a number with no covered, unflagged neighbour.
func isFinished(game engine.Game, p engine.Point) bool {
	if cell := game.Cell(p); !cell.IsOpen() || cell == 0 {
		return false
	}
	for q := range game.Size().Neighbors(p) {
		if game.Cell(q).CanOpen() {
			return false
		}
	}
	return true
}

// edge is a side of the board. It has markers to click where more cells lie
// beyond it, and in ASCII a line where none do.
type edge struct {
	more   bool
	marker string
	scroll ui.Action
}

// drawAcross draws the top or bottom of an ASCII board's frame.
func (e edge) drawAcross(page *ui.Page, x, y, width int) {
	dim := page.Styles.Dim
	page.Put(x-1, y, dim.Paint("+"))
	if e.more {
		markers := strings.Repeat("-"+e.marker+"--", width/4+1)
		page.PutLink(x, y, dim.Paint(ui.Fit(markers, width)), e.scroll)
	} else {
		page.PutSized(x, y, width, dim.Paint(strings.Repeat("-", width)))
	}
	page.Put(x+width, y, dim.Paint("+"))
}

func (e edge) drawBeside(page *ui.Page, x, y int) {
	if e.more {
		page.PutLink(x, y, page.Styles.Strong.Paint(e.marker), e.scroll)
	} else if page.Styles.ASCII {
		page.PutSized(x, y, 1, page.Styles.Dim.Paint("|"))
	}
}
