package styles

// Tiles three lines high are drawn in pixels, two to a terminal cell, which makes a pixel about square.

import (
	"image/color"
	"slices"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
)

var (
	flagShape  = shape{"     ", " ### ", " ##  ", " o   ", "     "}
	mineShape  = shape{"     ", "  #  ", " ### ", "  #  ", "     "}
	blastShape = shape{"# # #", " ### ", "##o##", " ### ", "# # #"}
	tickShape  = shape{"     ", "    #", "#  # ", " ##  ", "     "}
	crossShape = shape{"     ", " # # ", "  #  ", " # # ", "     "}
)

// shapeOf returns a tile's shape, and false if it has text instead.
func shapeOf(t Tile) (shape, bool) {
	switch char := t.Char(); {
	case t.Letter != 0 || t.Reduced || t.Assumed:
		return shape{}, false
	case char == "+":
		return tickShape, true
	case char == "F":
		return flagShape, true
	case char == "*" || char == "!":
		return mineShape, true
	case char == "@":
		return blastShape, true
	case char == "X":
		return crossShape, true
	case t.showsNumber():
		return font[rune(char[0])], true
	default:
		return shape{}, char == "#" || char == "." && !t.Cursor || char == "_"
	}
}

// drawBlocks draws a keycap whose last column and row of pixels are its gap.
func (s *Styles) drawBlocks(key tileKey) []string {
	key.Odd = true // the gap sets tiles apart, so one shade is enough
	pixels := s.keycapPixels(key)
	figure, drawn := shapeOf(key.Tile)
	colors := s.palette.blockColors(key.Tile)
	body := key.size.Width - 1
	for y, row := range figure {
		left := (body - len(row)) / 2
		for x, ink := range row {
			if ink == '#' && left >= 0 {
				pixels[y][left+x] = colors.fore
			} else if ink == 'o' && left >= 0 {
				pixels[y][left+x] = s.secondColor(key.Tile)
			}
		}
	}
	lines := make([]string, key.size.Height)
	for i := range lines {
		cells := pixelCells(pixels[2*i], pixels[2*i+1])
		if i == 1 && !drawn {
			cells = slices.Replace(cells, 1, body-1, run{ink(s.tileStyle(key.Tile)), center(s.face(key, body-2), body-2)})
		}
		lines[i] = joinRuns(cells)
	}
	return lines
}

// run is text in one ink.
type run struct {
	ink  Ink
	text string
}

// joinRuns paints neighbours of one ink together, which leaves the renderer less to read.
func joinRuns(runs []run) string {
	var line, text string
	for i, r := range runs {
		text += r.text
		if i == len(runs)-1 || runs[i+1].ink != r.ink {
			line += r.ink.Paint(text)
			text = ""
		}
	}
	return line
}

// blockColors draws a highlighted number light on dark in a dark theme. A digit
// reaches the edges of its keycap, so a dark one would look like a hole.
func (p *palette) blockColors(t Tile) colorPair {
	c := p.colors(t)
	darkTheme := brightness(p.open[1]) < brightness(p.mark)
	if t.Note == Clue && !t.Reduced && !t.Cursor && darkTheme {
		return colorPair{lipgloss.Color("#ffffff"), lipgloss.Darken(p.digits[0], 0.3)}
	}
	return c
}

func (s *Styles) secondColor(t Tile) color.Color {
	if t.Cursor || t.Cell == engine.Exploded || t.Note == Glow {
		return s.palette.colors(t).fore
	}
	return s.palette.mark
}

// keycapPixels returns a keycap without its face. A nil pixel is the terminal's background.
func (s *Styles) keycapPixels(key tileKey) [][]color.Color {
	p := &s.palette
	width, height := key.size.Width, 2*key.size.Height
	pixels := make([][]color.Color, height)
	for y := range pixels {
		pixels[y] = make([]color.Color, width)
		for x := range pixels[y] {
			gap := x == width-1 || y == height-1
			switch {
			case gap:
				pixels[y][x] = p.gapColor(key.Tile)
			case p.bevel != nil && key.raised() && (x == 0 || y == 0):
				pixels[y][x] = p.bevel.light
			default:
				pixels[y][x] = p.blockColors(key.Tile).back
			}
		}
	}
	return pixels
}

// pixelCells draws two rows of pixels. Some fonts leave a hairline of the
// background around a half block, so the brighter colour is the foreground.
func pixelCells(top, bottom []color.Color) []run {
	cells := make([]run, len(top))
	for x := range top {
		block, fore, back := "▀", top[x], bottom[x]
		if brightness(back) > brightness(fore) {
			block, fore, back = "▄", back, fore
		}
		style := lipgloss.NewStyle()
		if back != nil {
			style = style.Background(back)
		}
		if fore == back {
			cells[x] = run{ink(style), " "}
		} else {
			cells[x] = run{ink(style.Foreground(fore)), block}
		}
	}
	return cells
}

// brightness is least for the terminal's background, which cannot be a foreground.
func brightness(c color.Color) int {
	if c == nil {
		return -1
	}
	gray, _ := color.GrayModel.Convert(c).(color.Gray)
	return int(gray.Y)
}
