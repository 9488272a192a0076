package styles

import (
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
)

// asciiRow draws characters with a space, a bracket of the cursor or a
// parenthesis of a clue on either side.
func (s *Styles) asciiRow(tiles []Tile) string {
	var row strings.Builder
	var before Tile
	for i := 0; i <= len(tiles); i++ {
		key := tileKey{separator: ' '} // past the last tile, only a separator
		if i < len(tiles) {
			key.Tile, key.size.Width = tiles[i], 1
		}
		switch {
		case key.Cursor:
			key.separator = '['
		case before.Cursor:
			key.separator = ']'
		case key.Note == Clue && before.Note != Clue:
			key.separator = '('
		case key.Note != Clue && before.Note == Clue:
			key.separator = ')'
		}
		if _, ok := s.tiles[key]; !ok {
			s.tiles[key] = []string{s.drawASCII(key)}
		}
		row.WriteString(s.tiles[key][0])
		before = key.Tile
	}
	return row.String()
}

func (s *Styles) drawASCII(key tileKey) string {
	p, t := &s.palette, key.Tile
	char := ""
	if key.size.Width > 0 {
		char = t.Char()
	}
	if p.mono {
		if t.isTintedCover() {
			char = "%"
		}
		return string(key.separator) + char
	}
	separator := colorPair{p.digits[6], p.open[0]}.on(lipgloss.NewStyle().Bold(true))
	if key.separator == '[' || key.separator == ']' {
		separator = p.cursor.on(separator)
	}
	t.Odd = false
	style := s.tileStyle(t)
	if !t.Cursor && t.Note == NoNote && t.Letter == 0 && t.Tint == NoSeries && (t.Cell == 0 || t.Cell == engine.Covered) {
		style = colorPair{p.faint, p.open[0]}.on(lipgloss.NewStyle())
	}
	return separator.Render(string(key.separator)) + style.Render(char)
}
