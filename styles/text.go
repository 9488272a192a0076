package styles

// Tiles as ordinary characters.

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
)

// text returns a tile's marks as characters, in at most room columns.
func (s *Styles) text(key tileKey, room int) string {
	t := key.Tile
	if t.Note == Remote && key.size.Height == 1 && !t.Cursor {
		t.Note = NoNote // many equal percentages would hide the ones that matter
	}
	if t.Letter != 0 && t.Tint != NoSeries && key.size.Width <= 3 {
		return string(t.Letter) // a moment's letter would run into the numbers
	}
	text := ansi.Truncate(s.palette.describe(t, s.riskFormat(key.size)).Text(), room, "")
	switch {
	case text != "":
		return text
	case t.Cell == engine.Covered && t.Note != Pressed && s.lacksChequer() && (key.size.Height == 1 || s.Flat || s.palette.mono):
		return "▪"
	case t.Cell == 0 && s.palette.mono && !t.Cursor:
		return "."
	case t.Cell == 0 && t.Cursor && !s.palette.mono: // the cursor's colour hides that the tile is open
		return "∙"
	default:
		return " "
	}
}

func (s *Styles) riskFormat(size TileSize) riskFormat {
	switch {
	case s.OddsAsLetters(size):
		return asLetter
	case size.Height == 1:
		return asFigure
	default:
		return asPercent
	}
}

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
