package help

import (
	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/model/internal/board"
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

// legend names the tiles, each drawn one line high.
func legend(ctx ui.Context, width int) []string {
	var entries []string
	for _, entry := range legendEntries {
		entries = append(entries, ctx.Styles.Sample(styles.Tile{Cell: entry.cell})+" "+ctx.T(entry.label))
	}
	return ui.Spread(entries, width)
}

// drawnLegend names the pictures or pixel tiles of a board, side by side. It is nil if the board has text tiles.
func drawnLegend(ctx ui.Context, size engine.Size) []string {
	tile := board.SampleTile(ctx, size)
	if !ctx.Styles.DrawsFigures(tile) {
		return nil
	}
	lines := make([]string, tile.Height)
	for n, entry := range legendEntries {
		label := " " + ctx.T(entry.label)
		if n < len(legendEntries)-1 {
			label += "  "
		}
		for i, line := range ctx.Tiles([]styles.Tile{{Cell: entry.cell}}, tile) {
			if i == (tile.Height-1)/2 {
				lines[i] += line + label
			} else {
				lines[i] += line + ui.Spaces(lipgloss.Width(label))
			}
		}
	}
	return lines
}
