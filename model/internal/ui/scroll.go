package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// WheelStep returns -1 for the wheel turned up, 1 for down, and 0 for sideways.
func WheelStep(msg tea.MouseWheelMsg) int {
	switch msg.Button {
	case tea.MouseWheelUp:
		return -1
	case tea.MouseWheelDown:
		return 1
	default:
		return 0
	}
}

// Scroller is the place in lines that may be too many for the window.
type Scroller struct{ top int }

// Update scrolls by the keys and the wheel.
func (s *Scroller) Update(ctx Context, msg tea.Msg, lines, height int) {
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		s.top += WheelStep(msg)
	case KeyMsg:
		if key.Matches(msg, ctx.Keys.Up) {
			s.top--
		} else if key.Matches(msg, ctx.Keys.Down) {
			s.top++
		}
	}
	s.top = Clamp(s.top, 0, lines-height)
}

// Draw draws the lines in view as a centred block, with an arrow where there are more.
func (s Scroller) Draw(p *Page, y, height int, lines []string) {
	top := Clamp(s.top, 0, len(lines)-height)
	width := min(Widest(lines), p.Width)
	x := p.Middle(width)
	for i, line := range First(lines[top:], height) {
		switch {
		case i == 0 && top > 0:
			drawWithArrow(p, Rect{x, y + i, width, 1}, line, p.Styles.Glyphs.Up, p.Keys.Up)
		case i == height-1 && top+height < len(lines):
			drawWithArrow(p, Rect{x, y + i, width, 1}, line, p.Styles.Glyphs.Down, p.Keys.Down)
		default:
			p.Put(x, y+i, line)
		}
	}
}

func drawWithArrow(p *Page, area Rect, line, arrow string, scrolls key.Binding) {
	end := p.Put(area.X, area.Y, Fit(line, min(area.Width+1, p.Width-area.X-1)))
	p.Put(end, area.Y, p.Styles.Accent.Paint(arrow))
	if scrolls.Enabled() {
		p.Zone(Rect{end - 1, area.Y, 3, 1}, Press(scrolls))
	}
}
