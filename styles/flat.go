package styles

// Tiles that are plain rectangles: the small ones, and all without block characters.

import (
	"strings"

	"charm.land/lipgloss/v2"
)

func (s *Styles) drawFlat(key tileKey) []string {
	style := s.tileStyle(key.Tile)
	lines := make([]string, key.size.Height)
	for i := range lines {
		lines[i] = paint(style, strings.Repeat(" ", key.size.Width))
	}
	lines[(key.size.Height-1)/2] = paint(style, center(s.text(key, key.size.Width), key.size.Width))
	return lines
}

// monoTint is what a tinted, covered tile is filled with where there is no colour.
const monoTint = "▓"

// drawMono draws without colour. Tall covered tiles are shaded, with a gap between them.
func (s *Styles) drawMono(key tileKey) []string {
	width, height := key.size.Width, key.size.Height
	fill := " "
	if height > 1 && !key.Cell.IsOpen() && key.Note != Pressed && !key.Cursor {
		fill = "░"
		if key.Tint != NoSeries {
			fill = monoTint
		}
	}
	body := width
	if height > 1 {
		body--
	}
	style := s.tileStyle(key.Tile)
	lines := make([]string, height)
	for i := range lines {
		switch i {
		case (height - 1) / 2:
			lines[i] = style.Render(s.monoFace(key, body, fill)) + strings.Repeat(" ", width-body)
		case height - 1:
			lines[i] = strings.Repeat(" ", width)
		default:
			lines[i] = style.Underline(false).Render(strings.Repeat(fill, body)) + " "
		}
	}
	return lines
}

// monoFace returns a face with what marks it as the cursor or a clue.
func (s *Styles) monoFace(key tileKey, width int, fill string) string {
	face := s.text(key, width)
	spare := width - lipgloss.Width(face)
	switch {
	case key.Cursor && spare >= 2:
		face = "[" + face + "]"
	case key.Note == Clue && spare >= 2:
		face = "(" + face + ")"
	case key.Note == Clue && spare == 1:
		face += "◂"
	case key.Cursor && face == "▪":
		face = "[]"
	case face == "▪" && key.isTintedCover():
		face = monoTint
	case face == "▪" && fill != " ":
		face = fill
	case spare >= 4:
		face = " " + face + " "
	}
	return lipgloss.PlaceHorizontal(width, lipgloss.Center, face, lipgloss.WithWhitespaceChars(fill))
}
