package progress

import (
	"context"

	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

// askToDelete names the selected game, and deletes it if the player says yes.
func (h *History) askToDelete() ui.Intent {
	game, ok := h.selected()
	if !ok {
		return nil
	}
	return ui.Open{Screen: &ui.Dialog{Ask: func(ctx ui.Context) ui.Question {
		which := ctx.T("delete.which", ctx.Text.Mode(game.Size, game.NoGuess, game.Grade), game.Began.Format("2006-01-02 15:04"),
			ctx.T("result."+string(game.Result)), i18n.Exact(game.Time))
		return ui.Question{Title: ctx.T("delete.title"), Text: ctx.Text.Sentences(which, ctx.T("delete.why")), Answers: []ui.Item{
			{Label: ctx.T("delete.no"), Choose: ui.Back{}},
			{Label: ctx.T("delete.yes"), Choose: ui.Sequence{ui.Back{}, h.delete(game.ID)}},
		}}
	}}}
}

func (h *History) delete(id int64) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		ui.Run(ctx, &h.deleting, func(context.Context) error { return h.games.Delete(id) }, func(ctx ui.Context, err error) ui.Intent {
			if err != nil {
				return ui.Alert(err)
			}
			h.load(ctx, h.listing.Await())
			return nil
		})
		return nil
	}
}
