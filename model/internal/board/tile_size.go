package board

// Choosing the size of the tiles, and between pictures and text.

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const (
	// maxPictureLines is the height of the largest picture.
	maxPictureLines = 6
	// maxPictures is the most that can be in view. Bubble Tea's time for a frame grows with their square.
	maxPictures = 800
)

// TextTile returns the columns and lines of a named size of text tile.
func TextTile(st *styles.Styles, name config.TileSize) styles.TileSize {
	switch {
	case name == config.SmallTiles, st.ASCII:
		return styles.TileSize{Width: 2, Height: 1}
	case name == config.MediumTiles:
		return styles.TileSize{Width: 3, Height: 1}
	case name == config.HugeTiles && st.Flat:
		return styles.TileSize{Width: 7, Height: 3}
	case name == config.HugeTiles:
		return styles.TileSize{Width: 6, Height: 3}
	case st.Flat:
		return styles.TileSize{Width: 5, Height: 2}
	default:
		return styles.TileSize{Width: 4, Height: 2}
	}
}

// NamedTile returns the tile of a named size for a board: a picture as high as the
// text tile, if there can be one.
func NamedTile(ctx ui.Context, size engine.Size, name config.TileSize) styles.TileSize {
	text := TextTile(ctx.Styles, name)
	if picture, ok := pictureTile(ctx, size, text.Height); ok {
		return picture
	}
	return text
}

// pictureTile reports false if there are no pictures of a height, or if too many of a board's would be in view.
func pictureTile(ctx ui.Context, size engine.Size, lines int) (styles.TileSize, bool) {
	tile, ok := ctx.Styles.PictureSize(lines)
	if !ok {
		return tile, false
	}
	inView := min(size.Width, ctx.Width/tile.Width) * min(size.Height, ctx.Height/tile.Height)
	return tile, inView <= maxPictures
}

// largestTile returns the largest tile for a board that passes a test, or else the smallest of all.
func largestTile(ctx ui.Context, size engine.Size, fits func(styles.TileSize) bool) styles.TileSize {
	var tiles []styles.TileSize
	for lines := maxPictureLines; lines > 0; lines-- {
		if tile, ok := pictureTile(ctx, size, lines); ok {
			tiles = append(tiles, tile)
		}
	}
	// Text takes over below the smallest picture.
	for _, name := range []config.TileSize{config.HugeTiles, config.LargeTiles, config.MediumTiles, config.SmallTiles} {
		tile := NamedTile(ctx, size, name)
		isSpeck := name == config.HugeTiles && !ctx.Styles.HasPixels(tile.Height) // one character on a huge tile
		if !tile.IsPicture && !isSpeck {
			tiles = append(tiles, tile)
		}
	}
	if i := slices.IndexFunc(tiles, fits); i >= 0 {
		return tiles[i]
	}
	return tiles[len(tiles)-1]
}

// chooseTile returns the tile size of the settings if a few such tiles fit, or else
// the largest that shows the whole board.
func chooseTile(ctx ui.Context, size engine.Size, use Use) styles.TileSize {
	const fewTiles = 3
	left, right := margins(ctx, size)
	fits := func(tile styles.TileSize, cols, rows, otherLines int) bool {
		return left+cols*tile.Width+right <= ctx.Width && otherLines+rows*tile.Height <= ctx.Height
	}
	if name := ctx.Settings.TileSize; name != config.AutoTiles {
		if chosen := NamedTile(ctx, size, name); fits(chosen, fewTiles, fewTiles, linesAbove+edgeLines+usualBelow) {
			return chosen
		}
		return NamedTile(ctx, size, config.SmallTiles)
	}
	if use == ForLesson {
		// A lesson needs its pane. It judges by a board of the largest usual size,
		// so that puzzle after puzzle has the same tiles.
		usual := engine.Size{Width: max(size.Width, 9), Height: max(size.Height, 7)}
		hasPane := func(tile styles.TileSize) bool { return paneWidth(ctx, usual, tile) > 0 && isTall(ctx, usual, tile) }
		if tile := largestTile(ctx, size, hasPane); hasPane(tile) && tile != TextTile(ctx.Styles, config.SmallTiles) {
			return tile
		}
	}
	return largestTile(ctx, size, func(tile styles.TileSize) bool {
		otherLines := linesAbove + usualBelow
		if paneWidth(ctx, size, tile) > 0 {
			otherLines = leastLines + linesUnder(use, tile)
		}
		if tile.Height == 1 { // no tile is lower, so only the width matters
			return fits(tile, size.Width, 0, 0)
		}
		return fits(tile, size.Width, size.Height, otherLines)
	})
}

// SampleTile returns the tile that a board is played on, or a smaller picture if that would fill a legend.
func SampleTile(ctx ui.Context, size engine.Size) styles.TileSize {
	tile := chooseTile(ctx, size, ForPlay)
	if tile.IsPicture && tile.Height > 2 {
		return NamedTile(ctx, size, config.LargeTiles)
	}
	return tile
}
