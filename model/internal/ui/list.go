package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

const menuWidth = 56

// Item is a line of a list. The zero Item is a gap.
type Item struct {
	Key           string // a shortcut to show before the label
	Label, Detail string
	// Heading makes the line a title for the items under it. Like a gap, it cannot be selected.
	Heading string
	// Choose is what choosing it asks for.
	Choose Intent
	// TurnBack is set for a value that Left and Right change. Choose then turns it forwards.
	TurnBack Intent
}

// List is the selection in a list of items. Its screen keeps the items.
type List struct {
	Selected int
	top      int
}

// MenuArea returns the place of a centred list.
func (c Context) MenuArea(y, height int) Rect {
	width := min(c.Width, menuWidth)
	return Rect{X: c.Middle(width), Y: y, Width: width, Height: height}
}

// Update moves the selection in a list of this height, and returns the intent
// of an item that was chosen, or nil.
func (l *List) Update(ctx Context, msg tea.Msg, items []Item, height int) (chosen Intent) {
	l.Selected = Clamp(l.Selected, 0, len(items)-1)
	l.Scroll(len(items), height)
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		if step := WheelStep(msg); step != 0 {
			l.selectAfter(l.Selected, step, items)
		}
	case KeyMsg:
		chosen = l.press(ctx.Keys, msg, items)
	}
	l.Scroll(len(items), height)
	return chosen
}

func (l *List) press(keys *KeyMap, msg KeyMsg, items []Item) (chosen Intent) {
	item := items[l.Selected]
	switch {
	case key.Matches(msg, keys.Up, keys.Previous):
		l.selectAfter(l.Selected, -1, items)
	case key.Matches(msg, keys.Down, keys.Next):
		l.selectAfter(l.Selected, 1, items)
	case key.Matches(msg, keys.Top, keys.RowStart):
		l.selectAfter(-1, 1, items)
	case key.Matches(msg, keys.Bottom, keys.RowEnd):
		l.selectAfter(0, -1, items)
	case key.Matches(msg, keys.Open):
		return item.Choose
	case key.Matches(msg, keys.Right) && item.TurnBack != nil:
		return item.Choose
	case key.Matches(msg, keys.Left):
		return item.TurnBack
	}
	return nil
}

// Select returns the action of a click, which selects a line and then does more.
func (l *List) Select(index int, then Intent) Action {
	return func(Context) Intent {
		l.Selected = index
		return then
	}
}

// selectAfter selects the next item in a direction, past gaps and round the ends.
func (l *List) selectAfter(index, step int, items []Item) {
	for {
		index = (index + step + len(items)) % len(items)
		if items[index].Label != "" {
			l.Selected = index
			return
		}
	}
}

// Top returns the first of count lines to show, so that the selection is in view.
func (l *List) Top(count, height int) int {
	top := Clamp(l.top, l.Selected-height+1, l.Selected)
	return Clamp(top, 0, count-height)
}

// Scroll keeps the lines that are in view now for as long as the selection is among them.
func (l *List) Scroll(count, height int) { l.top = l.Top(count, height) }

// Draw draws the items that are in view, with an arrow where there are more.
func (l *List) Draw(p *Page, items []Item, area Rect) {
	top := l.Top(len(items), area.Height)
	end := min(top+area.Height, len(items))
	for i := top; i < end; i++ {
		more := " "
		if i == top && top > 0 {
			more = p.Styles.Glyphs.Up
		} else if i == end-1 && end < len(items) {
			more = p.Styles.Glyphs.Down
		}
		l.drawItem(p, items[i], i, more, Rect{area.X, area.Y + i - top, area.Width, 1})
	}
}

func (l *List) drawItem(p *Page, item Item, index int, more string, area Rect) {
	st := p.Styles
	room := area.Width - 3 - lipgloss.Width(item.Key)
	if item.TurnBack != nil {
		item.Detail = st.Glyphs.Left + " " + item.Detail + " " + st.Glyphs.Right
		arrow := Rect{area.X + area.Width - 2 - lipgloss.Width(item.Detail), area.Y, 3, 1}
		p.Zone(arrow, l.Select(index, item.TurnBack))
	} else if lipgloss.Width(item.Label+item.Detail) >= room {
		item.Detail = ""
	}
	label := Fit(item.Label, room-lipgloss.Width(item.Detail)-1) + " "
	if item.Detail == "" {
		label = Fit(item.Label, room)
	}
	line := "  " + st.Strong.Paint(item.Key) + label + st.Dim.Paint(item.Detail+more)
	if index == l.Selected {
		line = st.Selected.Value.Paint(st.Glyphs.Right+" "+item.Key+label) + st.Selected.Label.Paint(item.Detail+more)
	}
	if item.Heading != "" {
		line = "  " + st.Accent.Paint(Fit(item.Heading, room)) + st.Dim.Paint(more)
	}
	p.Put(area.X, area.Y, line)
	if item.Label != "" {
		p.Zone(area, l.Select(index, item.Choose))
	}
}
