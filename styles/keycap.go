package styles

// Text tiles of more than one line are drawn like keycaps, with a gap at the right
// and below, so that every terminal cell belongs to one tile.

import (
	"image/color"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
)

func (s *Styles) drawKeycap(key tileKey) []string {
	key.Odd = true // the gap sets tiles apart, so one shade is enough
	body, style := key.size.Width-1, s.tileStyle(key.Tile)
	edge := lipgloss.NewStyle().Foreground(s.palette.colors(key.Tile).back)
	if gap := s.palette.gapColor(key.Tile); gap != nil {
		edge = edge.Background(gap)
	}
	blank := paint(style.Underline(false), center("", body)) + edge.Render("▌")
	lines := slices.Repeat([]string{blank}, key.size.Height-1)
	lines[len(lines)-1] = paint(style, center(s.text(key, body), body)) + edge.Render("▌")
	return append(lines, edge.Render(strings.Repeat("▀", body)+"▘"))
}

// gapColor is the shadow of a bevelled keycap, and otherwise nil for the terminal's background.
func (p *palette) gapColor(t Tile) color.Color {
	switch {
	case p.bevel == nil:
		return nil
	case t.Cell.IsOpen() || t.Note == Pressed:
		return classicGrey
	default:
		return p.bevel.Shadow
	}
}
