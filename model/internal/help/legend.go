package help

import (
	"minesweeper/engine"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

var legendEntries = []struct {
	cell  engine.Cell
	label string
}{
	{engine.Covered, "legend.covered"},
	{engine.Flagged, "legend.flag"},
	{engine.Mine, "legend.mine"},
	{engine.Exploded, "legend.hit"},
	{engine.WrongFlag, "legend.wrong"},
}

// legend names the tiles. Pictures and pixel tiles are drawn as on the board, and text tiles one line high.
func legend(ctx ui.Context, width int, tile styles.TileSize) []string {
	if !ctx.Styles.DrawsFigures(tile) {
		var entries []string
		for _, entry := range legendEntries {
			entries = append(entries, ctx.Styles.Sample(styles.Tile{Cell: entry.cell})+" "+ctx.T(entry.label))
		}
		return ui.Spread(entries, width)
	}
	const gap = 2
	var lines, row []string
	for _, entry := range legendEntries {
		drawn := ctx.Tiles([]styles.Tile{{Cell: entry.cell}}, tile)
		drawn[(tile.Height-1)/2] += " " + ctx.T(entry.label)
		switch taken := ui.Widest(row) + gap; {
		case row == nil:
			row = drawn
		case taken+ui.Widest(drawn) <= width:
			row = ui.SideBySide(row, taken, drawn)
		default:
			lines, row = append(lines, row...), drawn
		}
	}
	return append(lines, row...)
}
