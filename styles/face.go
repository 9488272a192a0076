package styles

// A tile's face is its text and colours, which are the same for every shape of tile.

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
)

var symbols = map[string]string{"#": " ", "_": " ", ".": " ", "F": "⚑", "*": "✱", "@": "✹", "+": "✓"}

// face returns a tile's text, of at most room columns.
func (s *Styles) face(key tileKey, room int) string {
	t := key.Tile
	if t.Note == Remote && key.size.Height == 1 && !t.Cursor {
		t.Note = NoNote // many equal percentages would hide the ones that matter
	}
	text := t.Char()
	switch {
	case t.Letter != 0 && t.Cell == engine.Flagged:
		return text + "⚑"
	case t.Letter != 0 && t.Cell == engine.WrongFlag:
		return text + "X"
	case t.Letter != 0:
		return text + map[Note]string{Safe: "✓", Mine: "!"}[t.Note]
	case t.Reduced:
		return strconv.Itoa(int(t.Cell)) + "'"
	case t.Note == Risky || t.Note == Remote:
		return s.riskFace(key, room)
	case text == "#" && s.lacksChequer() && (key.size.Height == 1 || s.Flat || s.palette.mono):
		return "▪"
	case s.palette.mono && (text == "@" || text == "." && !t.Cursor):
		return text
	case text == "." && t.Cursor && !s.palette.mono: // the cursor's colour hides that the tile is open
		return "∙"
	}
	if symbol, ok := symbols[text]; ok {
		text = symbol
	}
	if t.Assumed {
		text += "?"
	}
	return text
}

func (s *Styles) riskFace(key tileKey, room int) string {
	switch {
	case s.OddsAsLetters(key.size):
		return key.Char()
	case key.size.Height > 1 && room >= 3:
		return fmt.Sprintf("%d%%", key.Percent)
	default:
		return fmt.Sprintf("%2d", key.Percent)
	}
}

// colors returns the colours of a tile's face. The cursor fills the whole tile.
func (p *palette) colors(t Tile) colorPair {
	if t.Cursor && t.Cell != engine.Exploded && t.Note != Pressed {
		return p.cursor
	}
	c := p.plainColors(t)
	if t.Hover && t.Note != Pressed && p.hover != nil {
		c.back = p.hover(c.back)
	}
	return c
}

func (p *palette) plainColors(t Tile) colorPair {
	shade := 0
	if t.Odd {
		shade = 1
	}
	switch {
	case t.Cell == engine.Exploded:
		return p.danger
	case t.Note == Pressed:
		return colorPair{p.faint, p.open[shade]}
	case t.Shade == Muted && t.Tint == NoSeries && t.Cell.IsOpen():
		return colorPair{p.faint, p.open[shade]}
	case t.Shade == Muted && t.Tint == NoSeries && t.Cell == engine.Flagged:
		return colorPair{p.faint, p.open[shade]}
	case t.Tint != NoSeries:
		return p.tinted(t)
	case t.Letter == 'X': // the cell of a wrong move
		return p.mine
	case t.Letter != 0:
		return p.group(t.Letter)
	case t.Note == Glow:
		return p.won
	case t.Note == Safe || t.Note == Start:
		return p.safe
	case t.Note == Clue:
		return p.clue
	case t.Note == Mine && t.Cell != engine.Flagged, t.Cell == engine.WrongFlag: // a right flag keeps its colour
		return p.mine
	case t.Note == Risky:
		return colorPair{p.mark, p.riskShades[shade][(t.Percent+5)/10]}
	case t.Cell == 0:
		return colorPair{p.faint, p.open[shade]}
	case t.Cell.IsOpen():
		return colorPair{p.digits[t.Cell-1], p.open[shade]}
	case t.Cell == engine.Flagged && t.Note != Remote:
		return colorPair{p.flag, p.covered[shade]}
	default:
		return colorPair{p.mark, p.covered[shade]}
	}
}

func (p *palette) group(letter byte) colorPair { return p.groups[int(letter-'A')%len(p.groups)] }

func (s *Styles) tileStyle(t Tile) lipgloss.Style {
	quiet := t.Note == Remote || t.Shade == Muted || t.Cell == engine.Covered && t.Note == NoNote && t.Letter == 0 && !t.Cursor
	style := lipgloss.NewStyle().Bold(!quiet)
	if s.palette.mono {
		highlighted := t.Cursor || t.Cell == engine.Exploded || t.Cell == engine.Mine || t.Note == Glow
		return style.Faint(t.Shade == Muted && t.Tint == NoSeries && t.showsNumber()).Reverse(highlighted).Underline(t.Note == Clue || t.Hover || t.Tint != NoSeries && !t.isTintedCover())
	}
	return s.palette.colors(t).on(style).Underline(t.Hover && s.palette.hover == nil)
}

// paint renders text. Every style sent is bytes on a slow link, and a blank
// needs only its background.
func paint(style lipgloss.Style, text string) string {
	if strings.TrimSpace(text) == "" && !style.GetUnderline() {
		style = lipgloss.NewStyle().Background(style.GetBackground())
	}
	return style.Render(text)
}

// center pads text to a width, with any odd column on the right.
func center(text string, width int) string {
	return lipgloss.PlaceHorizontal(width, lipgloss.Center, text)
}
