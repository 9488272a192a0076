package lessons

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/learn"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// firstGame is the screen of the lesson on the rules.
type firstGame struct {
	game  *learn.FirstGame
	input boardInput
}

func newFirstGame(game *learn.FirstGame) *firstGame {
	f := &firstGame{game: game}
	f.input.begin(game.Board())
	f.pointAtStep()
	return f
}

// pointAtStep puts the cursor on the cell that the step is about, if there is one.
func (f *firstGame) pointAtStep() {
	if cell, ok := f.game.Cell(); ok {
		f.input.cursor = cell
		f.input.viewport.MouseLeads = false
	}
}

// Update implements [ui.Screen].
func (f *firstGame) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	pressed, isKey := msg.(ui.KeyMsg)
	switch {
	case isKey && f.game.IsDone() && key.Matches(pressed, ctx.Keys.Open):
		return ui.Back{}, nil
	case isKey && key.Matches(pressed, ctx.Keys.Hint, ctx.Keys.Explain):
		f.game.Explain()
		f.pointAtStep()
	case isKey && ctx.Keys.Common(pressed) != nil:
		return ctx.Keys.Common(pressed), nil
	case ctx.TooSmall():
	default:
		move, made := f.input.update(ctx, msg, f.scene(ctx))
		if made {
			f.game.Play(move)
			f.input.bringIntoView(ctx, f.scene(ctx), f.stage(ctx))
		}
	}
	return nil, nil
}

func (f *firstGame) stage(ctx ui.Context) say.Stage {
	return f.game.Stage(say.Controls{
		Open: ctx.T("lesson.to_open", ctx.Keys.Open.Help().Key),
		Flag: ctx.T("lesson.to_flag", ctx.Keys.Flag.Help().Key),
	})
}

func (f *firstGame) scene(ctx ui.Context) board.Scene {
	keys := ctx.Keys
	scene, room := f.input.scene(ctx, f.game.Board(), say.TopicTitle(ctx.Text, topic.Rules), f.game.Status())
	stage := f.stage(ctx)
	scene.MarkStage(stage)
	scene.Notes = board.Sentence(room.Prose(ctx), styles.Ink{}, stage, scene.Game)
	scene.Buttons = []key.Binding{board.MoveKeys(ctx), keys.Open, keys.Flag, ctx.Relabel(keys.Hint, "key.show_me"), keys.Back}
	if f.game.IsDone() {
		scene.HideCursor = true
		scene.Buttons = []key.Binding{ctx.Relabel(keys.Choose, "key.lessons")}
	}
	return scene
}

// View implements [ui.Screen].
func (f *firstGame) View(ctx ui.Context) *ui.Page { return f.input.draw(ctx, f.scene(ctx)) }
