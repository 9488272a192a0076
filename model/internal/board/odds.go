package board

import (
	"fmt"

	"minesweeper/engine"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// withOdds returns a cell's tile with its risk.
func (s Scene) withOdds(tile styles.Tile, p engine.Point) styles.Tile {
	risk, covered := s.Odds.At(p)
	if !covered || tile.Cell.IsOpen() {
		return tile
	}
	return tile.WithRisk(risk, !touchesNumber(s.Game, p))
}

// OddsNotes returns the risk at the cursor, and a legend of the marks that the overlay has put on the board.
func (s *Scene) OddsNotes(prose ui.Context, l Layout, cursor engine.Point) (risk, legend []string) {
	st := prose.Styles
	shown := map[string]styles.Tile{} // one of each mark
	for p := range s.Game.Size().Points() {
		tile := s.withOdds(styles.Tile{Cell: s.Game.Cell(p)}, p)
		if tile.Note != styles.NoNote && (tile.Note != styles.Remote || st.ASCII || p == cursor) {
			if tile.Cell != engine.WrongFlag {
				tile.Cell = engine.Covered
			}
			shown[tile.Char()] = tile
		}
	}
	var entries []string
	add := func(char, meaning string) {
		if tile, ok := shown[char]; ok {
			entries = append(entries, st.Sample(tile)+" "+st.Dim.Paint(meaning))
		}
	}
	add("+", prose.T("legend.safe"))
	add("!", prose.T("legend.mine"))
	add("X", prose.T("legend.wrong"))
	if st.OddsAsLetters(l.tile) {
		for tenths := range 10 {
			add(string(rune('a'+tenths)), fmt.Sprintf("%d-%d%%", max(10*tenths, 1), 10*tenths+9))
		}
	} else if l.tile.Height == 1 { // which has no room for a percent sign
		entries = append(entries, prose.Paragraph(st.Dim, prose.T("odds.legend"))...)
	}
	return prose.Paragraph(styles.Ink{}, say.Odds(prose.Text, *s.Odds, cursor)), ui.Spread(entries, prose.Room())
}
