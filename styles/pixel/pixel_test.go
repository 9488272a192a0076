package pixel

import (
	"cmp"
	"image/color"
	"strconv"
	"strings"
	"testing"

	"minesweeper/styles/face"

	"golang.org/x/text/unicode/runenames"
)

// Unicode names each character by its pixels, as in "BLOCK SEXTANT-136".
func TestEachSextantHasItsCharacter(t *testing.T) {
	elsewhere := map[pattern]string{0: "SPACE", 0b010101: "LEFT HALF BLOCK", 0b101010: "RIGHT HALF BLOCK", 0b111111: "FULL BLOCK"}
	for p := range pattern(64) {
		want := "BLOCK SEXTANT-"
		for bit := range 6 {
			if p&(1<<bit) != 0 {
				want += strconv.Itoa(bit + 1)
			}
		}
		if char, _ := sextant(p); runenames.Name(char) != cmp.Or(elsewhere[p], want) {
			t.Errorf("%06b is %s", p, runenames.Name(char))
		}
	}
}

func TestTheOctantsFillTheirRangeInOrder(t *testing.T) {
	next := rune(0x1CD00)
	for i := range 256 {
		char, isInverted := octant(pattern(i))
		inverse, _ := octant(^pattern(i))
		switch {
		case char == next && !isInverted:
			next++
		case isInverted && char == inverse, !isInverted && char <= '▟':
		default:
			t.Errorf("%08b is %U", i, char)
		}
	}
	if first, _ := octant(0b100); first != 0x1CD00 || next-1 != 0x1CDE5 { // OCTANT-3, and OCTANT-2345678
		t.Errorf("they run from %U to %U", first, next-1)
	}
}

func TestBitmapsFillTheirTileWithTwoColoursToACharacter(t *testing.T) {
	for _, grid := range []Grid{Sextants, Octants} {
		for char, b := range grid.bitmaps {
			if len(b) != grid.lines*grid.rows || len(strings.Join(b, "")) != len(b)*2*grid.columns {
				t.Fatalf("%s is %q", char, b)
			}
			for i := range grid.lines * grid.columns {
				column, line := i%grid.columns, i/grid.columns
				if grid.cut(b, '#', column, line) != 0 && grid.cut(b, 'o', column, line) != 0 {
					t.Errorf("%s has both inks in column %d of line %d", char, column, line)
				}
			}
		}
	}
}

func TestTheCursorCoversNoPixelOfAFigure(t *testing.T) {
	for _, grid := range []Grid{Sextants, Octants} {
		for symbol := face.Flag; symbol <= face.Tick; symbol++ {
			mark := face.Mark{Symbol: symbol}
			figure := grid.bitmaps[mark.Char()]
			for i := range grid.lines * grid.columns {
				column, line := i%grid.columns, i/grid.columns
				want, _ := grid.char(grid.cut(figure, '#', column, line) | grid.cut(figure, 'o', column, line) | grid.cut(grid.ring, '#', column, line))
				if got := grid.cellAt(face.Face{Ring: color.White}, mark, column, line); got.char != want {
					t.Errorf("%s has %c in column %d of line %d, want %c", mark.Char(), got.char, column, line, want)
				}
			}
		}
	}
}
