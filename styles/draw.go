package styles

import (
	"slices"
	"strings"
)

// TileSize is a tile's columns and lines.
type TileSize struct{ Width, Height int }

// tileKey is all that decides a tile's lines, so that each is drawn only once.
type tileKey struct {
	Tile
	size      TileSize
	fit       fit
	separator byte // in ASCII, the character before it
}

// fit is how a small tile keeps a risk's percentage apart from a number.
type fit uint8

const (
	normal   fit = iota
	shifted      // the number stands in the tile's second column
	asLetter     // the risk is a letter
)

// Row returns the lines of a row of tiles. In ASCII that is one line, whatever
// the size, with two columns a tile and one more.
func (s *Styles) Row(tiles []Tile, size TileSize) []string {
	if s.ASCII {
		return []string{s.asciiRow(tiles)}
	}
	fits := s.separateRisks(tiles, size)
	lines := make([]strings.Builder, size.Height)
	for i := range lines {
		lines[i].Grow(len(tiles) * (48 + size.Width))
	}
	for col, t := range tiles {
		key := tileKey{Tile: t, size: size, fit: fits[col]}
		drawn, ok := s.tiles[key]
		if !ok {
			drawn = s.drawTile(key)
			s.tiles[key] = drawn
		}
		for i := range lines {
			lines[i].WriteString(drawn[i])
		}
	}
	texts := make([]string, len(lines))
	for i := range lines {
		texts[i] = lines[i].String()
	}
	return texts
}

// separateRisks keeps a risk of 18 and the number 2 from reading as 182 on tiles
// two columns wide. The numbers after a risk move over, or if another risk follows
// them, the first risk becomes a letter.
func (s *Styles) separateRisks(tiles []Tile, size TileSize) []fit {
	fits := make([]fit, len(tiles))
	if size.Width != 2 || s.OddsAsLetters(size) {
		return fits
	}
	for col, t := range slices.Backward(tiles) {
		end := col + 1
		for t.showsRisk() && end < len(tiles) && tiles[end].showsNumber() {
			end++
		}
		if end == col+1 {
			continue
		}
		if end < len(tiles) && tiles[end].showsRisk() && tiles[end].Percent >= 10 && fits[end] != asLetter {
			fits[col] = asLetter
			continue
		}
		for i := col + 1; i < end; i++ {
			fits[i] = shifted
		}
	}
	return fits
}

// OddsAsLetters reports whether tiles of this size show every risk as a letter:
// without shades, two-digit figures side by side would run together.
func (s *Styles) OddsAsLetters(size TileSize) bool {
	return s.ASCII || s.lacksChequer() && size.Width < 3
}

// lacksChequer reports whether all covered tiles of the theme have one shade.
func (s *Styles) lacksChequer() bool { return s.palette.covered[0] == s.palette.covered[1] }

func (s *Styles) drawTile(key tileKey) []string {
	switch {
	case s.palette.mono:
		return s.drawMono(key)
	case s.Flat || key.size.Height == 1:
		return s.drawFlat(key)
	case key.size.Height == 2:
		return s.drawKeycap(key)
	default:
		return s.drawPicture(key)
	}
}
