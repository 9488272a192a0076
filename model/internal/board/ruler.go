package board

import (
	"fmt"
	"strconv"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

// drawColumnNumbers numbers every column if there is room, and otherwise every
// fifth and the cursor's.
func (s Scene) drawColumnNumbers(page *ui.Page, l Layout) {
	if !page.Settings.Guides || !l.hasRuler {
		return
	}
	roomForAll := len(strconv.Itoa(l.first.Col+l.cols)) < l.tile.Width
	if l.byMouse {
		s.cursor = round.NoCell
	}
	highlighted := l.columnNumber(s.cursor.Col)
	for col := l.first.Col; col < l.first.Col+l.cols; col++ {
		at := l.columnNumber(col)
		wanted := roomForAll || col == 0 || (col+1)%5 == 0
		touchesHighlighted := s.cursor != round.NoCell && at.X+at.Width >= highlighted.X && at.X <= highlighted.X+highlighted.Width
		switch {
		case at.X+at.Width > page.Width:
		case col == s.cursor.Col:
			page.PutSized(at.X, at.Y, at.Width, page.Styles.Strong.Paint(strconv.Itoa(col+1)))
		case wanted && !touchesHighlighted:
			page.PutSized(at.X, at.Y, at.Width, page.Styles.Dim.Paint(strconv.Itoa(col+1)))
		}
	}
}

// columnNumber returns where a column's number goes.
func (l Layout) columnNumber(col int) ui.Rect {
	digits := len(strconv.Itoa(col + 1))
	x := l.TileAt(engine.Point{Col: col}).X + max(l.tile.Width-digits, 0)/2
	if l.ascii && digits == 1 {
		x++
	}
	return ui.Rect{X: x, Y: l.Area.Y - l.edges - 1, Width: digits, Height: 1}
}

func (s Scene) drawRowNumber(page *ui.Page, l Layout, row, y int) {
	if !page.Settings.Guides {
		return
	}
	ink := page.Styles.Dim
	if row == s.cursor.Row && !l.byMouse {
		ink = page.Styles.Strong
	}
	left, _ := margins(page.Context, l.size)
	digits := rowDigits(l.size)
	page.PutSized(l.Area.X-left, y, digits, ink.Paint(fmt.Sprintf("%*d", digits, row+1)))
}
