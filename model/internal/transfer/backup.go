package transfer

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

// Backuper writes all games to a file.
type Backuper interface {
	Backup(path string, replace bool) error
}

var replaceFile = ui.Confirmation{Title: "backup.replace", Text: "backup.replace_why", No: "backup.replace_no", Yes: "backup.replace_yes"}

// NewBackup returns the form that asks where the backup goes.
func NewBackup(games Backuper, now time.Time) *ui.Form {
	name := "minesweeper-" + now.Format(time.DateOnly) + ".db"
	form := &ui.Form{Title: "backup.title", About: "backup.about", Enter: "backup.start", Field: ui.NewField("~/"+name, 0)}
	var writing ui.Job
	write := func(path string, replace bool) ui.Action {
		return func(ctx ui.Context) ui.Intent {
			ui.Run(ctx, &writing, func(context.Context) error { return games.Backup(path, replace) }, func(_ ui.Context, err error) ui.Intent {
				if err != nil {
					form.Problem = i18n.Fail("error.in", path, err)
					return nil
				}
				return ui.Sequence{ui.Back{}, tell("backup.title", func(ctx ui.Context) string { return ctx.T("backup.done", i18n.Clean(path)) })}
			})
			return nil
		}
	}
	form.Submit = func(_ ui.Context, text string) ui.Intent {
		path := ui.Path(text)
		if path == "" || writing.Pending() {
			return nil
		}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			path = filepath.Join(path, name)
		}
		if _, err := os.Stat(path); err == nil {
			return ui.Confirm(replaceFile, write(path, true))
		}
		return write(path, false)
	}
	return form
}
