package lessons

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// firstGame is the screen of the lesson on the rules.
type firstGame struct {
	game  *learn.FirstGame
	board board.Model
}

func newFirstGame(game *learn.FirstGame) *firstGame {
	f := &firstGame{game: game}
	f.board = board.New(board.ForLesson, f.scene)
	f.board.Cursor, _ = game.Cell() // the first step always has one
	return f
}

// Update implements [ui.Screen].
func (f *firstGame) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch pressed, _ := msg.(ui.KeyMsg); {
	case f.game.IsDone() && key.Matches(pressed, ctx.Keys.Open):
		return ui.PlayIn{Mode: learn.FirstRealGame()}
	case key.Matches(pressed, ctx.Keys.Swap):
		return ui.SwapButtons
	case key.Matches(pressed, ctx.Keys.Hint, ctx.Keys.Explain):
		f.game.Explain()
		if cell, ok := f.game.Cell(); ok {
			f.board.MoveTo(ctx, cell)
		}
	default:
		if move, made := f.board.Update(ctx, msg, f.game.Board()); made {
			f.game.Play(move)
			f.board.ScrollTo(ctx, f.stage(ctx))
		}
	}
	return ctx.Keys.Common(msg)
}

func (f *firstGame) stage(ctx ui.Context) say.Stage {
	toOpen, toFlag := "lesson.to_open", "lesson.to_flag" // by the left button, and by the right
	if ctx.Settings.SwapButtons {
		toOpen, toFlag = toFlag, toOpen
	}
	return say.Guide(ctx.Text, f.game.Guidance(), say.Controls{
		Open: ctx.T(toOpen, ctx.Keys.Open.Help().Key),
		Flag: ctx.T(toFlag, ctx.Keys.Flag.Help().Key),
	})
}

func (f *firstGame) scene(ctx ui.Context) board.Scene {
	scene := board.Scene{Game: f.game.Board(), Title: say.TopicTitle(ctx.Text, topic.Rules), Progress: say.GuideStatus(ctx.Text, f.game.Guidance())}
	scene.HideCursor = f.game.IsDone()
	scene.Explain(ctx, f.board.Room(ctx, scene.Game.Size()), []say.Stage{f.stage(ctx)})
	return scene
}

// View implements [ui.Screen].
func (f *firstGame) View(ctx ui.Context) *ui.Page {
	keys := ctx.Keys
	if f.game.IsDone() {
		return f.board.View(ctx, []key.Binding{ctx.Relabel(keys.Choose, "key.first_game"), ctx.Relabel(keys.Back, "key.lessons")})
	}
	return f.board.View(ctx, []key.Binding{board.MoveKeys(ctx), keys.Open, keys.Flag, ctx.Relabel(keys.Hint, "key.show_me"), keys.Back})
}
