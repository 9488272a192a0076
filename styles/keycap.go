package styles

// Tiles two lines high are drawn like keycaps, with a gap at the right and below,
// so that every terminal cell belongs to one tile.

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
)

func (s *Styles) drawKeycap(key tileKey) []string {
	key.Odd = true // the gap sets tiles apart, so one shade is enough
	body := key.size.Width - 1
	edge := lipgloss.NewStyle().Foreground(s.palette.colors(key.Tile).back)
	if gap := s.palette.gapColor(key.Tile); gap != nil {
		edge = edge.Background(gap)
	}
	face := paint(s.tileStyle(key.Tile), center(s.face(key, body), body))
	return []string{face + edge.Render("▌"), edge.Render(strings.Repeat("▀", body) + "▘")}
}

func (t Tile) raised() bool { return !t.Cell.IsOpen() && t.Note != Pressed }

// gapColor is the shadow of a bevelled keycap, and otherwise nil for the terminal's background.
func (p *palette) gapColor(t Tile) color.Color {
	switch {
	case p.bevel == nil:
		return nil
	case t.raised():
		return p.bevel.shadow
	default:
		return p.bevel.grid
	}
}
