package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
)

const buttonGap = 2

func buttonWidth(b key.Binding) int { return lipgloss.Width(b.Help().Key + " " + b.Help().Desc) }

// ButtonText returns a key and what it does, painted; or nothing for an action without a key.
func (c Context) ButtonText(b key.Binding) string {
	if b.Help().Key == "" {
		return ""
	}
	return c.Styles.Strong.Paint(b.Help().Key) + " " + c.Styles.Dim.Paint(b.Help().Desc)
}

// button draws a binding. A click on it presses its key.
func (p *Page) button(x, y int, b key.Binding) {
	if b.Enabled() {
		p.Link(x, y, p.ButtonText(b), Press(b))
	} else {
		p.Put(x, y, p.ButtonText(b))
	}
}

// LinkButtons makes buttons of the bindings whose [Context.ButtonText] was drawn among other text.
func (p *Page) LinkButtons(buttons ...key.Binding) {
	for _, b := range buttons {
		if b.Enabled() {
			p.LinkText(p.ButtonText(b), Press(b))
		}
	}
}

// Footer draws a centred line of buttons, most useful first. The last is kept
// whatever must be dropped.
func (p *Page) Footer(y int, buttons ...key.Binding) {
	buttons = slices.DeleteFunc(slices.Clone(buttons), func(b key.Binding) bool { return b.Help().Key == "" })
	taken := p.ends[y]
	room := min(p.Room(), p.Width-taken-1)
	for len(buttons) > 1 && footerWidth(buttons, buttonGap) > room {
		buttons = slices.Delete(buttons, len(buttons)-2, len(buttons)-1)
	}
	gap := buttonGap
	if footerWidth(buttons, gap+1) <= room {
		gap++
	}
	x := max(p.Middle(footerWidth(buttons, gap)), taken+1)
	for _, b := range buttons {
		p.button(x, y, b)
		x += buttonWidth(b) + gap
	}
}

func footerWidth(buttons []key.Binding, gap int) int {
	width := -gap
	for _, b := range buttons {
		width += buttonWidth(b) + gap
	}
	return width
}

// slots are the widths of a steady footer's places. In play they hold: new board,
// open, flag, hint, menu and help.
var slots = []int{14, 13, 14, 15, 11, 8}

// SteadyFooter draws six buttons, each in a place of its own, so that none
// slides under the pointer when another changes. An empty binding leaves its place
// free. Where they do not fit so, it is [Page.Footer].
func (p *Page) SteadyFooter(y int, buttons ...key.Binding) {
	width := 0
	for _, slot := range slots {
		width += slot
	}
	x := max(p.Middle(width), p.ends[y]+1)
	if !fitSlots(buttons) || x+width > p.Width {
		p.Footer(y, buttons...)
		return
	}
	for i, b := range buttons {
		p.button(x, y, b)
		x += slots[i]
	}
}

func fitSlots(buttons []key.Binding) bool {
	return slices.EqualFunc(buttons, slots, func(b key.Binding, slot int) bool { return buttonWidth(b) < slot })
}
