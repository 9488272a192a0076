package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
)

const buttonGap = 2

func buttonWidth(b key.Binding) int {
	if b.Help().Key == "" {
		return 0
	}
	return lipgloss.Width(b.Help().Key) + 1 + lipgloss.Width(b.Help().Desc)
}

func (c Context) buttonText(b key.Binding) string {
	if b.Help().Key == "" {
		return ""
	}
	return c.Styles.Strong.Paint(b.Help().Key) + " " + c.Styles.Dim.Paint(b.Help().Desc)
}

// Button returns a key and what it does, as a link that presses the key. It is
// empty for an action without a key.
func (c Context) Button(b key.Binding) string {
	if !b.Enabled() {
		return c.buttonText(b)
	}
	return c.Link(c.buttonText(b), Press(b))
}

// Slot is a place in a footer. It has the button that is shown, which may be the
// zero one, and then any others that can take its place. It is as wide as the
// widest, so that no button slides under the pointer when another changes.
type Slot []key.Binding

func (s Slot) width() int {
	width := 0
	for _, b := range s {
		if bytes := len(b.Help().Key) + 1 + len(b.Help().Desc); bytes > width { // fewer cannot be wider, and measuring is slow
			width = max(width, buttonWidth(b))
		}
	}
	return width
}

// Slots gives each button a place of its own.
func Slots(buttons ...key.Binding) []Slot {
	return slices.Collect(slices.Chunk(Slot(buttons), 1))
}

// Footer draws a centred line of buttons, most useful first. The last is kept
// whatever must be dropped.
func (p *Page) Footer(y int, slots []Slot) {
	type place struct {
		button key.Binding
		width  int
	}
	var places []place
	total := -buttonGap
	for _, slot := range slots {
		if width := slot.width(); width > 0 {
			places = append(places, place{slot[0], width})
			total += width + buttonGap
		}
	}

	taken := p.ends[y]
	room := min(p.Room(), p.Width-taken-1)
	for len(places) > 1 && total > room {
		dropped := len(places) - 2
		total -= places[dropped].width + buttonGap
		places = slices.Delete(places, dropped, dropped+1)
	}
	gap := buttonGap
	if gaps := len(places) - 1; total+gaps <= room {
		gap++
		total += gaps
	}

	x := max(p.Middle(total), taken+1)
	for _, place := range places {
		area := Rect{x, y, buttonWidth(place.button), 1}
		p.PutSized(x, y, area.Width, p.buttonText(place.button))
		if place.button.Enabled() {
			p.Zone(area, Press(place.button))
		}
		x += place.width + gap
	}
}
