package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"minesweeper/internal/format"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// exportAll writes every won or lost game into a folder, a file for each.
func (a *app) exportAll(fileFormat format.Format, f exportFlags) error {
	if f.output == "" || f.output == "-" {
		return usage("export.needs_folder")
	}
	return a.withStore(func(st *store.Store) error {
		return runInterruptible(context.Background(), func(ctx context.Context, progress *progressLine) error {
			games, err := st.History(store.Filter{}, store.Newest, 0, -1)
			if err != nil {
				return err
			}
			games = slices.DeleteFunc(games, func(e history.Entry) bool {
				return e.Open || e.Result != round.Won && e.Result != round.Lost
			})
			if err := os.MkdirAll(f.output, 0o777); err != nil {
				return i18n.Fail("error.in", f.output, withoutPath(err))
			}
			return a.exportEach(ctx, st, games, fileFormat, f, progress)
		})
	})
}

// exportEach names each game that it cannot write, and goes on with the rest.
func (a *app) exportEach(ctx context.Context, st *store.Store, games []history.Entry, fileFormat format.Format, f exportFlags, progress *progressLine) error {
	var written, present int
	var failure error
	for i, e := range games {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		progress.show(barStatus(i, len(games)))
		file := f
		file.output = filepath.Join(f.output, exportName(e)+fileFormat.Extension())
		data, err := a.encodeStored(st, e.ID, fileFormat)
		if err == nil && holds(file.output, data) {
			present++
			continue
		}
		if err == nil {
			err = file.write(data)
		}
		if err == nil {
			written++
			continue
		}
		progress.hide()
		a.report(err)
		failure = errReported
	}
	progress.hide()
	return cmp.Or(printLines(a.text.T("export.done", written, present, i18n.Clean(f.output))), failure)
}

// exportName sorts by date. The id keeps apart games of the same second.
func exportName(e history.Entry) string {
	return fmt.Sprintf("%s-%s-%s-%d", e.Began.Format("20060102-150405"), e.Size.Level(), e.Result, e.ID)
}

func (a *app) encodeStored(st *store.Store, id int64, fileFormat format.Format) ([]byte, error) {
	game, err := st.Peek(id) // it is over, so its mines are no secret
	if err != nil {
		return nil, err
	}
	return fileFormat.Encode(a.fileOf(game))
}

// fileOf returns a stored game as it is exported.
func (a *app) fileOf(game store.Game) format.File {
	return format.File{Setup: game.Round.Setup, Round: &game.Round, Player: a.settings.Name, Began: game.Began, KnownBoard: game.KnownBoard}
}

// holds reports whether there is a file with just this content.
func holds(path string, data []byte) bool {
	content, err := os.ReadFile(path)
	return err == nil && bytes.Equal(content, data)
}
