package board

import (
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// LinesSize returns the room that [Scene.Lines] takes for a whole board, with
// the largest tiles that fit some room, and false if even the smallest do not.
func LinesSize(ctx ui.Context, size engine.Size, width, height int) (room ui.Rect, fits bool) {
	l := linesLayout(ctx, size, width, height)
	_, right := margins(ctx, size)
	return ui.Rect{Width: l.Area.X + l.Area.Width + right, Height: l.Area.Y + l.Area.Height + l.edges}, l.showsAll()
}

// Lines draws the status bar, the rulers and the board as lines, for a screen
// that lays them out itself. Of a board that does not fit it draws the part around a cell.
func (s Scene) Lines(ctx ui.Context, width, height int, around engine.Point) []string {
	l := linesLayout(ctx, s.Game.Size(), width, height)
	l = l.scrolledTo(engine.Point{Row: around.Row - l.rows/2, Col: around.Col - l.cols/2})
	l.Area.X += (width - l.Area.X - l.Area.Width - 1) / 2
	ctx.Width, ctx.Height = width, l.Area.Y+l.Area.Height+l.edges
	page := ui.NewPage(ctx)
	s.cursor = round.NoCell
	s.drawStatus(page, l)
	s.drawColumnNumbers(page, l)
	s.drawTiles(page, l)
	return strings.Split(page.String(), "\n")
}

func linesLayout(ctx ui.Context, size engine.Size, width, height int) Layout {
	left, right := margins(ctx, size)
	l := Layout{size: size, ascii: ctx.Styles.ASCII, hasRuler: true}
	l.tile = largestTile(ctx, size, func(tile styles.TileSize) bool {
		return left+size.Width*tile.Width+right <= width && linesAbove+size.Height*tile.Height <= height
	})
	if l.ascii {
		l.edges = 1
	}
	l.cols = ui.Clamp((width-left-right)/l.tile.Width, 1, size.Width)
	l.rows = ui.Clamp((height-linesAbove-edgeLines*l.edges)/l.tile.Height, 1, size.Height)
	l.Area = ui.Rect{X: left, Y: linesAbove + l.edges, Width: l.cols * l.tile.Width, Height: l.rows * l.tile.Height}
	return l
}
