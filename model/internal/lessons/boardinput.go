package lessons

import (
	"math"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/config"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// boardInput turns the keys and the mouse into moves on a lesson's board.
type boardInput struct {
	cursor   engine.Point
	mouse    board.Mouse
	viewport board.Viewport
}

// begin readies the input for a new board.
func (in *boardInput) begin(game engine.Game) {
	in.cursor = restingPlace(game)
	in.mouse = board.Mouse{Swapped: in.mouse.Swapped}
}

// restingPlace returns the cell nearest to the middle on which "open" does
// nothing, so that one press too many does not answer a puzzle unseen.
func restingPlace(game engine.Game) engine.Point {
	size := game.Size()
	middle := size.Center()
	place, nearest := middle, math.MaxInt
	for index := range size.Cells() {
		p := size.Point(index)
		distance := solver.Distance(p, middle)
		if distance < nearest && len(round.OpenAt(game, p).Opens(game)) == 0 {
			place, nearest = p, distance
		}
	}
	return place
}

// update returns the move that a message makes, if any.
func (in *boardInput) update(ctx ui.Context, msg tea.Msg, scene board.Scene) (round.Move, bool) {
	ctx = withLessonTiles(ctx, scene.Game.Size())
	layout := in.viewport.Layout(ctx, scene)
	in.viewport.Keep(layout)
	switch msg := msg.(type) {
	case ui.KeyMsg:
		return in.press(ctx.Keys, msg, scene.Game)
	case board.ScrollMsg:
		in.cursor = in.viewport.Scroll(layout, msg, in.cursor)
	case tea.MouseWheelMsg:
		in.cursor = in.viewport.Scroll(layout, layout.Wheel(msg), in.cursor)
		scene.Cursor = in.cursor
		return in.point(ctx, board.Resting(msg), scene.Game, in.viewport.Layout(ctx, scene))
	case tea.MouseMsg:
		return in.point(ctx, msg, scene.Game, layout)
	}
	return round.Move{}, false
}

func (in *boardInput) press(keys *ui.KeyMap, msg ui.KeyMsg, game engine.Game) (round.Move, bool) {
	if cursor, moved := board.MoveCursor(keys, msg, game, in.cursor); moved {
		in.cursor = cursor
		in.viewport.MouseLeads = false
	}
	switch {
	case key.Matches(msg, keys.Open):
		return round.OpenAt(game, in.cursor), true
	case key.Matches(msg, keys.Flag):
		return round.FlagAt(game, in.cursor, false), true
	case key.Matches(msg, keys.Swap):
		in.mouse.Swapped = !in.mouse.Swapped
	}
	return round.Move{}, false
}

func (in *boardInput) point(ctx ui.Context, msg tea.MouseMsg, game engine.Game, layout board.Layout) (round.Move, bool) {
	at, onBoard := layout.CellAt(msg.Mouse().X, msg.Mouse().Y, in.cursor)
	gesture := in.mouse.Update(msg, at, onBoard)
	if gesture == board.NoGesture || gesture == board.Hover && !ctx.Settings.Hover {
		return round.Move{}, false
	}
	in.cursor = at
	in.viewport.MouseLeads = true
	switch gesture {
	case board.Open:
		return round.OpenAt(game, at), true
	case board.Chord:
		return round.Move{Kind: round.Chord, At: at}, true
	case board.Flag:
		return round.FlagAt(game, at, false), true
	default:
		return round.Move{}, false
	}
}

// bringIntoView scrolls to what a stage speaks of, if that is out of view.
func (in *boardInput) bringIntoView(ctx ui.Context, scene board.Scene, stage say.Stage) {
	layout := in.viewport.Layout(withLessonTiles(ctx, scene.Game.Size()), scene)
	if cell, hidden := layout.OutOfView(stage); hidden {
		in.cursor = cell
		in.viewport.MouseLeads = false
	}
}

// scene returns a lesson's board without its notes, and the room for them.
func (in *boardInput) scene(ctx ui.Context, game engine.Game, title, status string) (board.Scene, board.Layout) {
	scene := board.Scene{Game: game, Cursor: in.cursor, Title: title, Progress: status}
	return scene, scene.Measure(withLessonTiles(ctx, game.Size()))
}

func (in *boardInput) draw(ctx ui.Context, scene board.Scene) *ui.Page {
	ctx = withLessonTiles(ctx, scene.Game.Size())
	scene.Mark(styles.Pressed, in.mouse.Pressed(scene.Game)...)
	return scene.Draw(ctx, in.viewport.Layout(ctx, scene))
}

// withLessonTiles prefers the tiles that leave room for the words beside the
// board.
func withLessonTiles(ctx ui.Context, size engine.Size) ui.Context {
	if ctx.Settings.TileSize != config.AutoTiles {
		return ctx
	}
	for _, tiles := range []config.TileSize{config.HugeTiles, config.LargeTiles, config.MediumTiles} {
		settings := *ctx.Settings
		settings.TileSize = tiles
		lesson := ctx
		lesson.Settings = &settings
		// Judged by a board of the largest usual size, so that puzzle after puzzle has the same tiles.
		usual := engine.Size{Width: max(size.Width, 8), Height: max(size.Height, 6)}
		if board.Measure(lesson, usual).HasPane {
			return lesson
		}
	}
	return ctx
}
