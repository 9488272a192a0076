package styles

import "strings"

// maxCachedTiles bounds the cache of drawn tiles. A game uses a few dozen, and its odds a few hundred.
const maxCachedTiles = 4096

// TileSize is a tile's columns and lines.
type TileSize struct {
	Width, Height int
	IsPicture     bool // and not text
}

// tileKey is all that decides a tile's lines, so that each is drawn only once.
type tileKey struct {
	Tile
	size      TileSize
	separator byte // in ASCII, the character before it
}

// Row returns the lines of a row of text tiles. In ASCII that is one line, whatever
// the size, with two columns a tile and one more.
func (s *Styles) Row(tiles []Tile, size TileSize) []string {
	if s.ASCII {
		return []string{s.asciiRow(tiles)}
	}
	lines := make([]strings.Builder, size.Height)
	for i := range lines {
		lines[i].Grow(len(tiles) * (48 + size.Width))
	}
	for _, t := range tiles {
		key := tileKey{Tile: t, size: size}
		drawn, ok := s.tiles[key]
		if !ok {
			if len(s.tiles) >= maxCachedTiles {
				clear(s.tiles)
			}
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

// DrawsFigures reports whether tiles of this size are pictures or pixels, on which the cursor is a ring.
func (s *Styles) DrawsFigures(size TileSize) bool { return size.IsPicture || s.HasPixels(size.Height) }

// OddsAsLetters reports whether tiles of this size show each risk as a letter,
// because figures of two digits would run together.
func (s *Styles) OddsAsLetters(size TileSize) bool {
	return s.ASCII || size.Width < 3 && !size.IsPicture
}

// lacksChequer reports whether all covered tiles of the theme have one shade.
func (s *Styles) lacksChequer() bool { return s.palette.covered[0] == s.palette.covered[1] }

func (s *Styles) drawTile(key tileKey) []string {
	switch {
	case s.palette.mono:
		return s.drawMono(key)
	case s.HasPixels(key.size.Height):
		return s.drawPixels(key)
	case s.Flat || key.size.Height == 1:
		return s.drawFlat(key)
	default:
		return s.drawKeycap(key)
	}
}
