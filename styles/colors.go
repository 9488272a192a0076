package styles

// Which of a theme's colours a tile has.

import (
	"image/color"

	"minesweeper/engine"
)

// colors returns the colours of a text tile. The cursor fills the whole of it.
func (p *palette) colors(t Tile) colorPair {
	if t.Cursor && t.Cell != engine.Exploded && t.Note != Pressed {
		return p.cursor
	}
	c := p.plainColors(t)
	c.back = p.hovered(t, c.back)
	return c
}

// hovered returns a tile's background, which changes a little under the pointer.
func (p *palette) hovered(t Tile, back color.Color) color.Color {
	if t.Hover && t.Note != Pressed && p.hover != nil {
		return p.hover(back)
	}
	return back
}

// plainColors returns a tile's colours without the cursor.
func (p *palette) plainColors(t Tile) colorPair {
	shade := t.shade()
	switch {
	case p.mono:
		return colorPair{}
	case t.Cell == engine.Exploded, t.isWrongFlag():
		return p.danger
	case t.Note == Pressed:
		return colorPair{p.faint, p.open[shade]}
	case t.Shade == Muted && t.Tint == NoSeries && (t.Cell.IsOpen() || t.Cell == engine.Flagged):
		return colorPair{p.faint, p.open[shade]}
	case t.Tint != NoSeries:
		return p.tinted(t)
	case t.Letter == 'X': // the cell of a wrong move
		return p.mine
	case t.Letter != 0:
		return p.groups[int(t.Letter-'A')%len(p.groups)]
	case t.Note == Glow:
		return p.won
	case t.Note == Safe || t.Note == Start:
		return p.safe
	case t.Note == Clue:
		return p.clue
	case t.Note == Mine && t.Cell != engine.Flagged, t.Cell == engine.Mine: // a right flag keeps its colour
		return p.mine
	case t.Note == Risky:
		return colorPair{p.mark, p.riskShades[shade][(t.Percent+5)/10]}
	case t.Cell == 0:
		return colorPair{p.faint, p.open[shade]}
	case t.Cell.IsOpen():
		return colorPair{p.digits[t.Cell-1], p.open[shade]}
	case t.Cell == engine.Flagged && t.Note != Remote:
		return p.flag
	default:
		return colorPair{p.mark, p.covered[shade]}
	}
}
