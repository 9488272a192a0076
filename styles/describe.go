package styles

// What a tile shows, however it is drawn.

import (
	"image/color"
	"strconv"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/styles/face"
)

// riskFormat is how a tile has room to write its risk.
type riskFormat uint8

const (
	asLetter  riskFormat = iota // h
	asFigure                    // 79
	asPercent                   // 79%
)

// describe returns a tile's face.
func (p *palette) describe(t Tile, format riskFormat) face.Face {
	f := face.Face{Gap: p.backdrop, Bevel: p.bevel}
	if t.Cursor {
		f.Ring = p.ring
	}
	colors := p.plainColors(t)
	switch {
	case t.Note == Pressed && p.bevel == nil && p.hover != nil: // 16 colours have no darker shade
		f.Relief, colors.back = face.Sunk, lipgloss.Darken(p.covered[1], 0.25)
	case t.Cell == engine.Mine && colors == p.mine && p.bevel != nil: // as in the original
		colors.back = p.open[t.shade()]
	case t.Cell == engine.Flagged && colors == p.flag: // a drawn flag is large enough to need no tile of its colour
		f.Relief, colors = face.Raised, colorPair{p.mark, p.covered[t.shade()]}
	case !t.Cell.IsOpen() && t.Note != Pressed && t.Cell != engine.Mine && t.Cell != engine.Exploded:
		f.Relief = face.Raised
	}
	f.Fill = p.hovered(t, colors.back)
	f.Marks = p.marks(t, colors, format)
	return f
}

// marks returns a tile's letter, what it shows, and a sign if that is only supposed or partly counted.
func (p *palette) marks(t Tile, colors colorPair, format riskFormat) []face.Mark {
	var marks []face.Mark
	write := func(text string) {
		marks = append(marks, face.Mark{Text: text, Ink: colors.fore})
	}
	if t.Letter != 0 {
		write(string(t.Letter))
	}
	if p.mono && t.Cell == engine.Exploded { // without colour, its symbol is too like that of the other mines
		write(t.Cell.String())
		return marks
	}
	symbol := p.symbol(t, colors)
	if symbol.Symbol != face.NoSymbol {
		marks = append(marks, symbol)
		format = min(format, asFigure) // two marks leave no room for a percent sign
	}
	switch {
	case t.Reduced:
		write(strconv.Itoa(int(t.Cell)))
		write("'")
	case t.showsNumber():
		write(t.Cell.String())
	case t.showsRisk():
		marks = append(marks, face.Mark{Text: t.riskText(format), Ink: colors.fore, IsRisk: true, Faint: t.Note == Remote})
	case len(marks) > 0: // a letter or a symbol takes the place of the signs below
	case t.Note == Start:
		write("S")
	case t.Cell == engine.Questioned:
		write("?")
	}
	if t.Assumed && !t.Reduced {
		write("?")
	}
	return marks
}

func (p *palette) symbol(t Tile, colors colorPair) face.Mark {
	mark := face.Mark{Ink: colors.fore, Accent: colors.fore}
	switch {
	case t.Cell.IsOpen(): // a number has no symbol, whatever is said of it
	case t.Cell == engine.Exploded:
		mark.Symbol, mark.Ink, mark.Accent = face.HitMine, p.mine.fore, p.cursor.back
	case t.isWrongFlag():
		mark.Symbol, mark.Accent = face.WrongFlag, color.Gray{Y: 32}
	case t.Cell == engine.Flagged:
		mark.Symbol = face.Flag
		if colors.fore == p.mark && t.Tint == NoSeries { // on a tile of another colour, a flag is all ink
			mark.Accent = p.flagCloth
		}
	case t.Cell == engine.Mine, t.Note == Mine:
		mark.Symbol, mark.Accent = face.Mine, color.White
		if colors.fore != p.mine.fore { // it is not black, so its glint must be dark
			mark.Accent = colors.back
		}
	case t.Note == Safe:
		mark.Symbol = face.Tick
	}
	return mark
}

func (t Tile) riskText(format riskFormat) string {
	switch format {
	case asLetter:
		return t.Char()
	case asFigure:
		return strconv.Itoa(int(t.Percent))
	default:
		return strconv.Itoa(int(t.Percent)) + "%"
	}
}
