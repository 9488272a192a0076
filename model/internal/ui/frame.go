package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
)

// Frame is the layout of most screens: a title, a body and a footer, centred.
type Frame struct {
	Y, Height int // of the body

	titleY  int
	footerY int
}

// Frame lays out a screen whose body would like to be this tall.
func (c Context) Frame(body int) Frame {
	const titleAndFooter = 2
	height := Clamp(body, 0, c.Height-titleAndFooter)
	gaps := Clamp(c.Height-titleAndFooter-body, 0, 2)
	top := (c.Height - height - titleAndFooter - gaps) / 2
	return Frame{
		titleY:  top,
		Y:       top + 1 + (gaps+1)/2,
		Height:  height,
		footerY: top + 1 + gaps + height,
	}
}

// Page returns a page with the frame's title and footer drawn.
func (f Frame) Page(ctx Context, title string, buttons ...key.Binding) *Page {
	page := NewPage(ctx)
	page.Center(f.titleY, title)
	page.Footer(f.footerY, 1, buttons...)
	return page
}

const buttonGap = 2

// Footer draws buttons, most useful first, in up to rows lines that end at line
// last. The last button is kept whatever must be dropped.
func (p *Page) Footer(last, rows int, buttons ...key.Binding) {
	var shown []key.Binding
	var faces []piece
	for _, b := range buttons {
		help := b.Help()
		if help.Key == "" {
			continue
		}
		face := p.Styles.Strong.Paint(help.Key) + " " + p.Styles.Dim.Paint(help.Desc)
		shown = append(shown, b)
		faces = append(faces, piece{face, buttonGap, lipgloss.Width(help.Key + " " + help.Desc)})
	}
	for len(faces) > 1 && len(fill(faces, p.Room())) > rows {
		drop := len(faces) - 2
		faces = slices.Delete(faces, drop, drop+1)
		shown = slices.Delete(shown, drop, drop+1)
	}
	lines := flow(faces, p.Room())
	for i, line := range lines {
		x := p.Middle(lineWidth(line))
		y := last - len(lines) + 1 + i
		for _, face := range line {
			p.Place(x, y, face.width, face.text)
			if shown[0].Enabled() {
				p.Zone(Rect{x, y, face.width, 1}, Press(shown[0]))
			}
			x += face.width + buttonGap
			shown = shown[1:]
		}
	}
}
