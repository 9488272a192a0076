package board

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/model/internal/ui"
)

const (
	cursorMargin = 2 // cells kept in view around a cursor that keys move
	wheelCells   = 3
)

// Viewport is how far a board that does not fit is scrolled.
type Viewport struct {
	// MouseLeads says that the mouse put the cursor where it is, so the view must
	// hold still under it and keep no margin.
	MouseLeads bool

	size  engine.Size // of the board that first belongs to
	first engine.Point
}

// Layout places a scene in the window, with its cursor in view.
func (v Viewport) Layout(ctx ui.Context, s Scene) Layout {
	l := s.Measure(ctx)
	l.mouseLeads = v.MouseLeads && !l.ascii
	first := v.first
	if v.size != l.size {
		first = engine.Point{Row: s.Cursor.Row - l.rows/2, Col: s.Cursor.Col - l.cols/2}
	}
	margin := cursorMargin
	if v.MouseLeads {
		margin = 0
	}
	return l.scrolledTo(first).showing(s.Cursor, margin)
}

// Keep makes later layouts start from this one's place.
func (v *Viewport) Keep(l Layout) {
	v.size = l.size
	v.first = l.first
}

// ScrollMsg asks to scroll by some cells. A click on an edge marker sends it.
type ScrollMsg struct{ rows, cols int }

// Wheel returns the scrolling that a turn of the wheel means. It goes sideways
// with Shift, and on a board whose rows all fit.
func (l Layout) Wheel(msg tea.MouseWheelMsg) ScrollMsg {
	cells := wheelCells
	if msg.Button == tea.MouseWheelUp || msg.Button == tea.MouseWheelLeft {
		cells = -wheelCells
	}
	if ui.WheelStep(msg) == 0 || msg.Mod != 0 || l.rows == l.size.Height {
		return ScrollMsg{cols: cells}
	}
	return ScrollMsg{rows: cells}
}

// Scroll moves the view, and returns where the cursor must go to stay in it.
func (v *Viewport) Scroll(l Layout, by ScrollMsg, cursor engine.Point) engine.Point {
	l = l.scrolledTo(engine.Point{Row: l.first.Row + by.rows, Col: l.first.Col + by.cols})
	v.Keep(l)
	v.MouseLeads = true
	return l.nearest(cursor)
}
