package styles

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
)

var pixelSizes = []TileSize{{Width: 4, Height: 2}, {Width: 6, Height: 3}}

func withPixels(o Options) *Styles {
	o.Profile, o.Pixels = colorprofile.TrueColor, Octants
	return New(o)
}

// The sheet can be looked at with cat, in a terminal that draws octants.
func TestPixelTilesMatchTheGoldenSheet(t *testing.T) {
	var lines []string
	for _, o := range []Options{{}, {Theme: "light"}, {Theme: "classic"}, {Theme: "colorblind"}} {
		for _, size := range pixelSizes {
			for row := range slices.Chunk(sampleTiles(), 160/size.Width) {
				lines = append(lines, withPixels(o).Row(row, size)...)
			}
		}
		lines = append(lines, "")
	}
	path, got := filepath.Join("testdata", "pixels.golden"), strings.Join(lines, "\n")
	if *update && os.WriteFile(path, []byte(got), 0o644) != nil {
		t.Fatal("the sheet was not written")
	}
	if want, err := os.ReadFile(path); err != nil || got != string(want) {
		t.Errorf("the tiles differ from %s (%v); accept them with -update", path, err)
	}
}

func TestEveryKindOfPixelTileLooksDifferentUnderTheCursorToo(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor) {
		for _, size := range pixelSizes {
			s, seen := withPixels(o), map[string]Tile{}
			for _, tile := range sampleTiles() {
				if o.IsPlain() || tile.Cursor || tile.Hover || tile.Note == Pressed || tile == (Tile{Cell: engine.Mine}) { // which is the same as a proven one
					continue
				}
				for _, tile.Cursor = range []bool{false, true} {
					drawn := strings.Join(s.Row([]Tile{tile}, size), "\n")
					if other, twice := seen[drawn]; twice {
						t.Errorf("%+v: %+v and %+v look the same at %v", o, other, tile, size)
					}
					seen[drawn] = tile
				}
			}
		}
	}
}

func TestOnlyTheAllowedBlocksAreUsed(t *testing.T) {
	const firstOctant, firstSextant = 0x1CD00, 0x1FB00
	for pixels, allowed := range map[Pixels]func(rune) bool{
		NoPixels: func(r rune) bool { return r < firstOctant },
		Sextants: func(r rune) bool { return r < firstOctant || r >= firstSextant },
	} {
		s := New(Options{Profile: colorprofile.TrueColor, Pixels: pixels})
		for _, size := range pixelSizes {
			for _, r := range ansi.Strip(strings.Join(s.Row(everyTile(), size), "")) {
				if !allowed(r) {
					t.Fatalf("%d draws %U at %v", pixels, r, size)
				}
			}
		}
	}
}

func TestTheCacheOfTilesIsBounded(t *testing.T) {
	s := withPixels(Options{})
	for percent := range uint8(100) {
		for tint := range seriesCount {
			for cell := range engine.Cell(6) {
				s.Row([]Tile{{Cell: cell, Percent: percent, Tint: tint}}, pixelSizes[0])
			}
		}
	}
	if len(s.tiles) > maxCachedTiles {
		t.Errorf("%d tiles are kept", len(s.tiles))
	}
}

func TestThereAreNoPixelsWhereBlocksAreWide(t *testing.T) {
	if s := withPixels(Options{Flat: true}); s.HasPixels(2) || s.HasPixels(3) || s.Options().Kind() != TextTiles {
		t.Error("a flat look has pixel tiles")
	}
}
