package ui

import "charm.land/bubbles/v2/key"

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
	page.Footer(f.footerY, buttons)
	return page
}
