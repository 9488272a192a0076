package styles

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
)

func TestAMomentsLetterStandsAloneOnANarrowTile(t *testing.T) {
	for _, o := range looks(colorprofile.TrueColor) {
		for _, width := range []int{2, 3} {
			for _, cell := range []engine.Cell{3, engine.Flagged} {
				row := New(o).Row([]Tile{{Cell: cell, Letter: 'B', Tint: Teal}}, TileSize{Width: width, Height: 1})
				if got := strings.Trim(ansi.Strip(row[0]), " ()[]"); got != "B" {
					t.Errorf("%+v, %d wide: got %q", o, width, got)
				}
			}
		}
	}
}
