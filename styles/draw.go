package styles

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
)

// TileSize is a tile's columns and lines.
type TileSize struct{ Width, Height int }

type tileKey struct {
	Tile
	width, height uint8
	lead          byte
}

// Row returns the lines of a row of tiles. In ASCII that is one line, whatever
// the size, with two columns a tile and one more.
func (s *Styles) Row(tiles []Tile, size TileSize) []string {
	if s.ASCII {
		return []string{s.asciiRow(tiles)}
	}
	lines := make([]string, size.Height)
	for i := range lines {
		var line strings.Builder
		line.Grow(len(tiles) * (48 + size.Width))
		for _, t := range tiles {
			key := tileKey{Tile: t, width: uint8(size.Width), height: uint8(size.Height)}
			drawn, ok := s.tiles[key]
			if !ok {
				drawn = s.drawTile(t, size)
				s.tiles[key] = drawn
			}
			line.WriteString(drawn[i])
		}
		lines[i] = line.String()
	}
	return lines
}

// OddsAsLetters reports whether tiles of this size show a risk as a letter:
// without shades, two-digit figures side by side would run together.
func (s *Styles) OddsAsLetters(size TileSize) bool { return s.ASCII || s.flat() && size.Width < 3 }

// flat reports whether the theme lacks a chequer to tell covered tiles apart.
func (s *Styles) flat() bool { return s.palette.covered[0] == s.palette.covered[1] }

func (s *Styles) drawTile(t Tile, size TileSize) []string {
	fill := " "
	if s.palette.mono && !t.Cell.IsOpen() && t.Note != Pressed && !t.Cursor && size.Height > 1 {
		fill = "░"
	}
	style := s.tileStyle(t)
	if t.Note == Risky && !t.Odd && !t.Cursor && size.Width == 2 && !s.flat() {
		style = style.Foreground(s.palette.figure)
	}
	lines := make([]string, size.Height)
	for i := range lines {
		var line string
		switch i {
		case (size.Height - 1) / 2:
			line = center(s.framedFace(t, size, fill), size.Width, fill)
		case size.Height - 1:
			line = strings.Repeat(" ", size.Width)
		default:
			line = strings.Repeat(fill, size.Width-1) + " "
		}
		if strings.TrimSpace(line) == "" && !s.palette.mono {
			// Every style sent is bytes on a slow link, and a blank needs only its background.
			lines[i] = lipgloss.NewStyle().Background(style.GetBackground()).Render(line)
		} else {
			lines[i] = style.Render(line)
		}
	}
	return lines
}

// center pads text to a width with fill, and leaves the last column blank.
func center(text string, width int, fill string) string {
	spare := width - lipgloss.Width(text)
	left := spare / 2
	line := strings.Repeat(fill, left) + text
	if right := spare - left; right > 0 {
		line += strings.Repeat(fill, right-1) + " "
	}
	return line
}

// framedFace returns a tile's face with what marks it as the cursor or a clue,
// or sets it off from the fill.
func (s *Styles) framedFace(t Tile, size TileSize, fill string) string {
	text := s.face(t, size)
	hasRoom := lipgloss.Width(text)+2 <= size.Width
	switch {
	case t.Cursor && hasRoom:
		return "[" + text + "]"
	case t.Note == Clue && s.palette.mono && size.Width > 2:
		return "(" + text + ")"
	case t.Note == Clue && s.palette.mono:
		return text + "◂"
	case t.Cursor && t.Cell == engine.Covered && (text == " " || text == "▪"):
		return "[]"
	case fill != " " && text == "▪":
		return fill
	case fill != " " && hasRoom:
		return " " + text + " "
	default:
		return text
	}
}

// face returns what a tile shows.
func (s *Styles) face(t Tile, size TileSize) string {
	if t.Note == Remote && size.Width <= 3 && !t.Cursor {
		t.Note = NoNote // a field of equal figures would drown the rest
	}
	switch char := t.Char(); {
	case t.Note == Risky || t.Note == Remote:
		if s.OddsAsLetters(size) {
			return char
		}
		if size.Width > 3 {
			return fmt.Sprintf("%d%%", t.Percent)
		}
		return fmt.Sprintf("%2d", t.Percent)
	case char == "#" && s.flat():
		return "▪"
	case char == "#", char == "_", char == "." && !t.Cursor && !s.palette.mono:
		return " "
	case char == "F":
		return "⚑"
	case char == "*":
		return "✱"
	case char == "@" && !s.palette.mono:
		return "✹"
	case char == "+":
		return "✓"
	default:
		return char
	}
}

func (s *Styles) tileStyle(t Tile) lipgloss.Style {
	blank := t.Cell == 0 || t.Cell == engine.Covered && t.Note == NoNote && !t.Cursor
	style := lipgloss.NewStyle().Bold(!blank && t.Note != Remote)
	if s.palette.mono {
		return style.Reverse(t.Cursor || t.Cell == engine.Exploded || t.Note == Glow).Underline(t.Note == Clue)
	}
	return s.palette.colors(t).on(style).Underline(t.Note == Clue && t.Cursor)
}

func (p *palette) colors(t Tile) pair {
	shade := 0
	if t.Odd {
		shade = 1
	}
	switch {
	case t.Cell == engine.Exploded:
		return p.danger
	case t.Note == Pressed:
		return pair{p.faint, p.open[shade]}
	case t.Cursor:
		return p.cursor
	case t.Note == Safe || t.Note == Start || t.Note == Glow:
		return p.safe
	case t.Note == Clue:
		return p.clue
	case t.Note == Mine, t.Cell == engine.Mine, t.Cell == engine.WrongFlag:
		return p.mine
	case t.Note == Remote:
		return pair{p.mark, p.covered[shade]}
	case t.Note == Risky:
		return pair{p.mark, p.heat[shade][(t.Percent+5)/10]}
	case t.Cell == 0:
		return pair{p.faint, p.open[shade]}
	case t.Cell.IsOpen():
		return pair{p.digits[t.Cell-1], p.open[shade]}
	case t.Cell == engine.Flagged:
		return pair{p.flag, p.covered[shade]}
	default:
		return pair{p.mark, p.covered[shade]}
	}
}
