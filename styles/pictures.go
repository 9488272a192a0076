package styles

// Tiles as pictures, for terminals that can draw them.

import (
	"fmt"
	"hash/fnv"
	"image"
	"math"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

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
	p := choosePalette(o).forFigures()
	if p.bevel != nil { // a picture has a line around each open tile, so it needs no chequer
		p.open = p.covered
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
	format := asFigure
	if pixels.Height >= percentSignPixels {
		format = asPercent
	}
	drawn := Picture{picture.Draw(g.palette.describe(t, format), pixels), strconv.FormatUint(hash.Sum64(), 36)}
	g.cache[key] = drawn
	g.pixels += pixels.Width * pixels.Height
	return drawn
}
