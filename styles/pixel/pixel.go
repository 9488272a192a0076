// Package pixel draws a tile in block characters that divide a terminal cell into
// pixels. They are ordinary text, styled with Lip Gloss.
//
// A character has two colours, and one is the tile's. Where more want to show in
// it, the cursor comes first, then the figure, and then the tile's edges.
package pixel

import (
	"image/color"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/styles/face"
)

// Grid is one size of tile, and the characters that it is drawn with.
type Grid struct {
	columns, lines int // of a tile
	rows           int // of pixels in a character, which is two wide
	char           func(pattern) (char rune, isInverted bool)
	ring           bitmap
	bitmaps        map[string]bitmap // by a mark's character
}

// cell is a character of a tile.
type cell struct {
	char       rune
	fore, back color.Color
	bold       bool
}

// Draw returns the lines of a tile.
func (g Grid) Draw(f face.Face) []string {
	figure := slices.IndexFunc(f.Marks, func(m face.Mark) bool { return g.bitmaps[m.Char()] != nil })
	if slices.ContainsFunc(f.Marks, func(m face.Mark) bool { return m.IsRisk }) {
		figure = -1 // it must not be taken for a number, and leaves no room for a flag
	}
	var drawn face.Mark
	if figure >= 0 {
		drawn = f.Marks[figure]
	}
	cells := make([][]cell, g.lines)
	for line := range cells {
		for column := range g.columns {
			cells[line] = append(cells[line], g.cellAt(f, drawn, column, line))
		}
	}

	// What has no bitmap is written: in the middle, or else in the corners beside the figure.
	if figure < 0 {
		write(cells[(g.lines-1)/2], (g.columns-lipgloss.Width(f.Text()))/2, f.Fill, f.Marks)
	} else {
		after := face.Face{Marks: f.Marks[figure+1:]}
		write(cells[0], 0, f.Fill, f.Marks[:figure])
		write(cells[0], g.columns-lipgloss.Width(after.Text()), f.Fill, after.Marks)
	}

	lines := make([]string, g.lines)
	for i := range lines {
		lines[i] = render(cells[i])
	}
	return lines
}

// cellAt returns a character of the tile with its figure, cursor and edges.
func (g Grid) cellAt(f face.Face, mark face.Mark, column, line int) cell {
	figure := g.bitmaps[mark.Char()]
	ink, accent := g.cut(figure, '#', column, line), g.cut(figure, 'o', column, line)
	var ring pattern
	if f.Ring != nil {
		ring = g.cut(g.ring, '#', column, line)
	}
	c := cell{back: f.Fill}
	var pixels pattern
	switch {
	case ring != 0:
		pixels, c.fore = ring|ink|accent, f.Ring
	case accent != 0:
		pixels, c.fore = ink|accent, mark.Accent
	case ink != 0:
		pixels, c.fore = ink, mark.Ink
	case f.Relief == face.Raised && (figure == nil || mark.Symbol == face.Flag || mark.Text == "?"): // other figures would break the edge up
		pixels, c.fore = g.edge(f, column, line)
	}
	char, isInverted := g.char(pixels)
	c.char = char
	if isInverted {
		c.fore, c.back = c.back, c.fore
	}
	return c
}

// cut returns the pixels of one kind in a character of a bitmap, which may be nil.
func (g Grid) cut(b bitmap, kind byte, column, line int) pattern {
	var p pattern
	for bit := range 2 * g.rows {
		if b != nil && b[line*g.rows+bit/2][2*column+bit%2] == kind {
			p |= 1 << bit
		}
	}
	return p
}

// edge returns a character's part of a raised tile's edge: a shadow on the right
// and below, and on a bevelled tile a light on the left and above.
func (g Grid) edge(f face.Face, column, line int) (pattern, color.Color) {
	all := pattern(1<<(2*g.rows) - 1)
	left, top := 0b01010101&all, pattern(0b11)
	var light, shadow pattern
	if column == g.columns-1 {
		shadow |= left << 1
	}
	if line == g.lines-1 {
		shadow |= top << (2 * (g.rows - 1))
	}
	if f.Bevel == nil {
		return shadow, lipgloss.Darken(f.Fill, 0.3)
	}
	if column == 0 {
		light |= left
	}
	if line == 0 {
		light |= top
	}
	if column == 0 || shadow == 0 {
		return light, f.Bevel.Light
	}
	return shadow, f.Bevel.Shadow
}

// write puts marks into a line as ordinary characters, as far as it has room.
func write(line []cell, column int, fill color.Color, marks []face.Mark) {
	for _, mark := range marks {
		mark.Ink = mark.InkOn(fill)
		for _, char := range mark.Char() {
			if column >= 0 && column < len(line) {
				line[column] = cell{char, mark.Ink, fill, !mark.Faint}
			}
			column++
		}
	}
}

// render paints a line. Neighbours share a style where they can, which leaves Bubble Tea less to read.
func render(cells []cell) string {
	var line strings.Builder
	for len(cells) > 0 {
		first, text := cells[0], ""
		for ; len(cells) > 0 && first.canJoin(cells[0]); cells = cells[1:] {
			if first.fore == nil {
				first = cells[0]
			}
			text += string(cells[0].char)
		}
		style := lipgloss.NewStyle().Background(first.back).Bold(first.bold)
		if first.fore != nil {
			style = style.Foreground(first.fore)
		}
		line.WriteString(style.Render(text))
	}
	return line.String()
}

// canJoin reports whether two characters can have one style. A blank has no foreground.
func (c cell) canJoin(next cell) bool {
	return c.back == next.back && (c.fore == nil || next.fore == nil || c.fore == next.fore && c.bold == next.bold)
}
