package settings

import (
	"minesweeper/engine"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const previewLines = 9

// preview draws a few tiles of every kind, in as many rows as fit.
func preview(ctx ui.Context, height int) []string {
	const covered, flag = engine.Covered, engine.Flagged
	mark := covered
	if ctx.Settings.QuestionMarks {
		mark = engine.Questioned
	}
	rows := [][]engine.Cell{
		{0, 1, 2, 3, 4, flag, covered, covered},
		{0, 1, flag, flag, 5, 6, covered, mark},
		{0, 1, 3, flag, flag, 7, 8, covered},
	}
	cursor := engine.Point{Row: 1, Col: 6}
	size := board.NamedTile(ctx, engine.Size{Width: len(rows[0]), Height: len(rows)}, ctx.Settings.TileSize)
	var lines []string
	for row, cells := range rows {
		if row < cursor.Row && height < 2*size.Height {
			continue // if only one row fits, it is the cursor's
		}
		tiles := tilesOf(cells[:min(len(cells), ctx.Width/size.Width)], row)
		if row == cursor.Row && cursor.Col < len(tiles) {
			tiles[cursor.Col].Cursor = true
		}
		if drawn := ctx.Tiles(tiles, size); len(lines)+len(drawn) <= height {
			lines = append(lines, drawn...)
		}
	}
	return lines
}

func tilesOf(cells []engine.Cell, row int) []styles.Tile {
	tiles := make([]styles.Tile, len(cells))
	for col, cell := range cells {
		tiles[col] = styles.Tile{Cell: cell, Odd: (row+col)%2 == 1}
	}
	return tiles
}
