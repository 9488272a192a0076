package styles

// Tiles as pictures, for terminals that can draw them.

import (
	"fmt"
	"hash/fnv"
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"minesweeper/engine"
	"minesweeper/styles/picture"
)

const (
	// maxCachedPixels bounds the cache of pictures, at four bytes each. A game uses a few dozen pictures.
	maxCachedPixels = 2 << 20
	// sixelBand is the rows of pixels that Sixel draws at a time. A last, shorter band is left out.
	sixelBand = 6
	// percentSignPixels is the least height of a tile on which a risk has room for its percent sign.
	percentSignPixels = 36
)

// Graphics is how a terminal draws pictures. The zero value is for text tiles.
type Graphics struct {
	CellWidth, CellHeight int // in pixels
	IsSixel               bool
	// MinHeight is the least height of a tile, in pixels, that is worth a picture.
	MinHeight int
}

// cut returns how many rows of pixels the terminal leaves out of a picture of some height.
func (g Graphics) cut(height int) int {
	if g.IsSixel {
		return height % sixelBand
	}
	return 0
}

// Picture is the image of a tile. Two with the same key have the same pixels.
type Picture struct {
	Image image.Image
	Key   string
}

// gallery draws the pictures of one look, and keeps them.
type gallery struct {
	options  Options
	palette  palette
	backdrop Ink
	cache    map[tileKey]Picture
	pixels   int // in the cache
}

func newGallery(o Options) *gallery {
	o.Profile = colorprofile.TrueColor // a picture has colours of its own
	p := choosePalette(o)
	if p.bevel != nil { // its edges tell covered from open, so all tiles are one grey
		p.open = [2]color.Color{p.bevel.grid, p.bevel.grid}
		p.covered = p.open
		p = p.withRiskShades()
	}
	return &gallery{options: o, palette: p, backdrop: ink(lipgloss.NewStyle().Background(p.backdrop)), cache: map[tileKey]Picture{}}
}

// PictureSize returns the size of the square picture that is some lines high. It
// reports false if the look has no pictures, or none so small.
func (s *Styles) PictureSize(lines int) (TileSize, bool) {
	if s.gallery == nil {
		return TileSize{}, false
	}
	g := s.gallery.options.Graphics
	height := lines * g.CellHeight
	columns := math.Round(float64(height) / float64(g.CellWidth))
	return TileSize{Width: max(int(columns), 1), Height: lines, IsPicture: true}, height-g.cut(height) >= g.MinHeight
}

// Backdrop returns a line of the blanks that lie under a row of pictures, and show between them.
func (s *Styles) Backdrop(width int) string {
	return s.gallery.backdrop.Paint(strings.Repeat(" ", width))
}

// Picture returns a tile's picture, in a size that [Styles.PictureSize] gave.
func (s *Styles) Picture(t Tile, size TileSize) Picture {
	g := s.gallery
	t.Odd = true // the gap sets tiles apart, so one shade is enough
	key := tileKey{Tile: t, size: size}
	if cached, ok := g.cache[key]; ok {
		return cached
	}
	graphics := g.options.Graphics
	pixels := picture.Size{Width: size.Width * graphics.CellWidth, Height: size.Height * graphics.CellHeight}
	pixels.Cut = graphics.cut(pixels.Height)
	if g.pixels > maxCachedPixels {
		clear(g.cache)
		g.pixels = 0
	}
	// Bubble Tea compares each picture with many others in every frame, which a short key makes quick.
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, g.options, key) // a hash cannot fail
	drawn := Picture{picture.Draw(g.palette.describe(t, pixels.Height), pixels), strconv.FormatUint(hash.Sum64(), 36)}
	g.cache[key] = drawn
	g.pixels += pixels.Width * pixels.Height
	return drawn
}

// describe says how to draw a tile that is some pixels high.
func (p *palette) describe(t Tile, height int) picture.Tile {
	tile := picture.Tile{Gap: p.backdrop}
	if t.Cursor {
		tile.Ring = p.cursor.back
	}
	t.Cursor = false // the ring leaves the tile its colours
	colors := p.colors(t)
	switch {
	case t.Note == Pressed && p.bevel == nil:
		tile.Relief, colors.back = picture.Sunk, lipgloss.Darken(p.covered[1], 0.25)
	case t.Cell == engine.Mine && p.bevel == nil:
		colors = p.mine
	case t.raised() && t.Cell != engine.Mine && t.Cell != engine.Exploded:
		tile.Relief = picture.Raised
	}
	if p.bevel != nil {
		tile.Bevel = &picture.Bevel{Light: p.bevel.light, Shadow: p.bevel.shadow}
	}
	// A mine is black, so it needs a light tile. A red flag would be lost on that.
	if colors == p.mine && t.Cell != engine.WrongFlag && brightness(colors.back) < brightness(colors.fore) {
		colors.back = lipgloss.Blend1D(3, p.highRisk, colors.fore)[1]
		colors.fore = color.Black
	}
	if t.Note == Remote { // many equal risks must not hide those that matter
		colors.fore = lipgloss.Blend1D(3, colors.fore, colors.back)[1]
	}
	tile.Fill = colors.back
	tile.Marks = p.marks(t, colors, height)
	return tile
}

// marks returns a tile's letter, what it shows, and a question mark if that is only supposed.
func (p *palette) marks(t Tile, colors colorPair, height int) []picture.Mark {
	var marks []picture.Mark
	if t.Letter != 0 {
		marks = append(marks, picture.Mark{Text: string(t.Letter), Ink: colors.fore})
	}
	if t.Cell == engine.Flagged && (t.Note == Risky || t.Note == Remote) && t.Letter == 0 {
		marks = append(marks, picture.Mark{Symbol: picture.Flag, Ink: colors.fore, Accent: p.flagCloth})
		height = 0 // two marks leave no room for a percent sign
	}
	if content := p.content(t, colors, height); content.Symbol != picture.NoSymbol || content.Text != "" {
		marks = append(marks, content)
	}
	if t.Assumed {
		marks = append(marks, picture.Mark{Text: "?", Ink: colors.fore})
	}
	return marks
}

// content returns a tile's number, risk or symbol. For a blank tile the mark has neither text nor symbol.
func (p *palette) content(t Tile, colors colorPair, height int) picture.Mark {
	mark := picture.Mark{Ink: colors.fore, Accent: colors.fore}
	switch {
	case t.Reduced:
		mark.Text = strconv.Itoa(int(t.Cell)) + "'"
	case t.showsNumber():
		mark.Text = t.Cell.String()
	case t.Cell == engine.Exploded:
		mark = picture.Mark{Symbol: picture.HitMine, Accent: p.cursor.back}
	case t.Cell == engine.WrongFlag:
		mark.Symbol, mark.Accent = picture.WrongFlag, p.flagCloth
	case (t.Note == Risky || t.Note == Remote) && t.Letter == 0:
		mark.Text = strconv.Itoa(int(t.Percent))
		if height >= percentSignPixels {
			mark.Text += "%"
		}
	case t.Cell == engine.Flagged && colors.fore == p.flag: // on a tile of another colour, a flag is all ink
		mark = picture.Mark{Symbol: picture.Flag, Ink: p.mark, Accent: p.flagCloth}
	case t.Cell == engine.Flagged:
		mark.Symbol = picture.Flag
	case t.Note == Mine && t.Letter != 0: // black would be lost on a letter's dark tile
		mark.Symbol, mark.Accent = picture.Mine, colors.back
	case t.Cell == engine.Mine, t.Note == Mine:
		mark = picture.BlackMine
	case t.Note == Safe:
		mark.Symbol = picture.Tick
	case t.Note == Start:
		mark.Text = "S"
	case t.Cell == engine.Questioned:
		mark.Text = "?"
	}
	return mark
}
