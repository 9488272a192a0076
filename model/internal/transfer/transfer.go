// Package transfer is the screens that bring games in and back them up.
package transfer

import "minesweeper/model/internal/ui"

// tell opens a dialog that only informs.
func tell(title string, text func(ui.Context) string) ui.Intent {
	return ui.Open{Screen: &ui.Dialog{Ask: func(ctx ui.Context) ui.Question {
		return ui.Question{Title: ctx.T(title), Text: text(ctx), Answers: []ui.Item{{Label: ctx.T("menu.ok"), Choose: ui.Back{}}}}
	}}}
}
