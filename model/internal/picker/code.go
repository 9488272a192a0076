package picker

import (
	"context"
	"slices"
	"strings"

	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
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
			setup, err := loadBoard(text)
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

// loadBoard reads the file that a text names, or else the text itself.
func loadBoard(text string) (round.Setup, error) {
	paths := ui.Paths(text)
	switch {
	case len(paths) == 0, slices.ContainsFunc(paths, func(path string) bool { return !ui.Exists(path) }):
		return format.LoadBoard(text, nil)
	case len(paths) > 1:
		return round.Setup{}, i18n.Fail("file.many")
	default:
		return format.LoadBoard(paths[0], nil)
	}
}
