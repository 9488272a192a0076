package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
)

const buttonGap = 2

func buttonWidth(b key.Binding) int {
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

// Footer draws a centred line of evenly spaced buttons, most useful first. The
// last is kept whatever must be dropped.
func (p *Page) Footer(y int, buttons []key.Binding) {
	buttons = slices.DeleteFunc(slices.Clone(buttons), func(b key.Binding) bool { return b.Help().Key == "" })
	widths := make([]int, len(buttons))
	total := -buttonGap
	for i, b := range buttons {
		widths[i] = buttonWidth(b)
		total += widths[i] + buttonGap
	}

	taken := p.ends[y]
	room := min(p.Room(), p.Width-taken-1)
	for len(buttons) > 1 && total > room {
		dropped := len(buttons) - 2
		total -= widths[dropped] + buttonGap
		buttons = slices.Delete(buttons, dropped, dropped+1)
		widths = slices.Delete(widths, dropped, dropped+1)
	}
	gap := buttonGap
	if gaps := len(buttons) - 1; total+gaps <= room {
		gap++
		total += gaps
	}

	x := max(p.Middle(total), taken+1)
	for i, b := range buttons {
		p.PutSized(x, y, widths[i], p.buttonText(b))
		if b.Enabled() {
			p.Zone(Rect{x, y, widths[i], 1}, Press(b))
		}
		x += widths[i] + gap
	}
}
