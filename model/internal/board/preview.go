package board

import (
	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Preview draws a board's tiles alone, as large as fit, or else its top left corner.
func Preview(ctx ui.Context, game engine.Game, width, height int) []string {
	size := game.Size()
	tile := NamedTile(ctx, size, config.SmallTiles)
	if large := NamedTile(ctx, size, config.LargeTiles); size.Width*large.Width <= width && size.Height*large.Height <= height {
		tile = large
	}
	var lines []string
	tiles := make([]styles.Tile, min(size.Width, width/tile.Width))
	for row := range min(size.Height, height/tile.Height) {
		for col := range tiles {
			tiles[col] = styles.Tile{Cell: game.Cell(engine.Point{Row: row, Col: col}), Odd: (row+col)%2 == 1}
		}
		lines = append(lines, ctx.Tiles(tiles, tile)...)
	}
	return lines
}
