package styles

import (
	"image/color"
	"slices"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/styles/pixel"
)

// Pixels are the block characters that tiles may be drawn with.
type Pixels uint8

// The sets of characters. Each has those before it.
const (
	NoPixels Pixels = iota
	Sextants        // 2x3 pixels to a character, for tiles of 6x3
	Octants         // 2x4, for tiles of 4x2
)

// Kind is the best way in which a look draws tiles.
type Kind string

// The kinds. Each names a message.
const (
	PictureTiles Kind = "pictures"
	OctantTiles  Kind = "octants"
	SextantTiles Kind = "sextants"
	TextTiles    Kind = "text"
)

// Kind returns how the look draws tiles that are large enough.
func (o Options) Kind() Kind {
	switch {
	case !o.IsPlain() && o.Graphics != Graphics{}:
		return PictureTiles
	case o.pixels() == Octants:
		return OctantTiles
	case o.pixels() == Sextants:
		return SextantTiles
	default:
		return TextTiles
	}
}

// pixels returns those that the look uses. Some of the characters are block characters of uncertain width.
func (o Options) pixels() Pixels {
	if o.IsPlain() || o.Flat {
		return NoPixels
	}
	return o.Pixels
}

// HasPixels reports whether tiles that are some lines high are drawn in pixels.
func (s *Styles) HasPixels(lines int) bool {
	return lines == 2 && s.options.pixels() >= Octants || lines == 3 && s.options.pixels() >= Sextants
}

func (s *Styles) drawPixels(key tileKey) []string {
	grid := pixel.Sextants
	if key.size.Height == 2 {
		grid = pixel.Octants
	}
	if !key.Cell.IsOpen() && key.Cell != engine.Mine {
		key.Odd = true // its edge sets it apart, so one shade is enough
	}
	p := &s.figures
	f := p.describe(key.Tile, asPercent)
	if f.Ring != nil && slices.Contains([]color.Color{p.safe.back, p.clue.back, p.mine.back}, f.Fill) && isBright(f.Fill) {
		f.Ring = darkRing
	}
	return grid.Draw(f)
}

// darkRing is the cursor on a bright tile, where yellow would be lost.
var darkRing = lipgloss.Color("#8a5200")

func isBright(c color.Color) bool {
	gray, _ := color.GrayModel.Convert(c).(color.Gray)
	return gray.Y > 140
}
