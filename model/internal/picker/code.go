package picker

import (
	"context"
	"strings"

	"minesweeper/internal/format"
	"minesweeper/model/internal/ui"
)

// askForBoard asks for a board code, or anything else that --board takes. It
// starts with what was pasted into the menu, if anything.
func askForBoard(pasted string) ui.Intent {
	form := &ui.Form{Title: "code.title", About: "code.about", Enter: "key.play", Field: ui.NewField(pasted, 0), Pasted: pasted}
	var reading ui.Job
	form.Submit = func(ctx ui.Context, text string) ui.Intent {
		text = strings.TrimSpace(text)
		if text == "" {
			return nil
		}
		reading.Start(ctx, func(context.Context) ui.Intent {
			setup, err := format.LoadBoard(text, nil)
			if err == nil {
				return ui.Play{Setup: setup}
			}
			return ui.Action(func(ui.Context) ui.Intent {
				form.Problem = err
				return nil
			})
		})
		return nil
	}
	return ui.Open{Screen: form}
}
