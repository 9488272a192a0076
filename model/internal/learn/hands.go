package learn

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/round"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// hands turn the keys and the mouse into moves on a lesson's board.
type hands struct {
	cursor   engine.Point
	mouse    board.Mouse
	viewport board.Viewport
}

// begin puts the cursor in the middle of a new board.
func (h *hands) begin(game engine.Game) {
	h.cursor = game.Size().Center()
	h.mouse.LetGo()
}

// update returns the move that a message makes, if any.
func (h *hands) update(ctx ui.Context, msg tea.Msg, scene board.Scene) (round.Move, bool) {
	ctx = withLessonTiles(ctx, scene.Game.Size())
	layout := h.viewport.Layout(ctx, scene)
	h.viewport.Keep(layout)
	switch msg := msg.(type) {
	case ui.KeyMsg:
		return h.press(ctx.Keys, msg, scene.Game)
	case board.ScrollMsg:
		h.cursor = h.viewport.Scroll(layout, msg, h.cursor)
	case tea.MouseWheelMsg:
		h.cursor = h.viewport.Scroll(layout, layout.Wheel(msg), h.cursor)
	case tea.MouseMsg:
		return h.point(ctx, msg, scene.Game, layout)
	}
	return round.Move{}, false
}

func (h *hands) press(keys *ui.KeyMap, msg ui.KeyMsg, game engine.Game) (round.Move, bool) {
	if cursor, moved := board.MoveCursor(keys, msg, game, h.cursor); moved {
		h.cursor = cursor
		h.viewport.Pointed = false
	}
	switch {
	case key.Matches(msg, keys.Open):
		return round.OpenAt(game, h.cursor), true
	case key.Matches(msg, keys.Flag):
		return round.FlagAt(game, h.cursor, false), true
	case key.Matches(msg, keys.Swap):
		h.mouse.Swapped = !h.mouse.Swapped
	}
	return round.Move{}, false
}

func (h *hands) point(ctx ui.Context, msg tea.MouseMsg, game engine.Game, layout board.Layout) (round.Move, bool) {
	at, onBoard := layout.CellAt(msg.Mouse().X, msg.Mouse().Y, h.cursor)
	gesture := h.mouse.Update(msg, at, onBoard)
	if gesture == board.NoGesture || gesture == board.Hover && !ctx.Settings.Hover {
		return round.Move{}, false
	}
	h.cursor = at
	h.viewport.Pointed = true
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

// scene returns a lesson's board without its notes, and the room for them.
func (h *hands) scene(ctx ui.Context, game engine.Game, title, status string) (board.Scene, board.Layout) {
	scene := board.Scene{Game: game, Cursor: h.cursor, Title: title, Progress: status}
	return scene, board.Measure(withLessonTiles(ctx, game.Size()), game.Size())
}

func (h *hands) draw(ctx ui.Context, scene board.Scene) *ui.Page {
	ctx = withLessonTiles(ctx, scene.Game.Size())
	scene.Mark(styles.Pressed, h.mouse.Pressed(scene.Game)...)
	return scene.Draw(ctx, h.viewport.Layout(ctx, scene))
}

// withLessonTiles prefers the tiles that leave room for the words beside the
// board, and on which a letter is as large as a number.
func withLessonTiles(ctx ui.Context, size engine.Size) ui.Context {
	if ctx.Settings.TileSize != config.AutoTiles {
		return ctx
	}
	for _, tiles := range []config.TileSize{config.LargeTiles, config.MediumTiles} {
		settings := *ctx.Settings
		settings.TileSize = tiles
		lesson := ctx
		lesson.Settings = &settings
		if board.Measure(lesson, size).Beside {
			return lesson
		}
	}
	return ctx
}
