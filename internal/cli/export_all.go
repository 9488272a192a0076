package cli

import (
	"cmp"
	"context"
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
			st.CheckIfQuick(ctx)
			games, err := st.History(store.Filter{}, store.Newest, 0, -1)
			if err != nil {
				return err
			}
			games = slices.DeleteFunc(games, func(e history.Entry) bool {
				return e.Open || e.Result != round.Won && e.Result != round.Lost
			})
			slices.Reverse(games) // the oldest are the likeliest to own the files that are there
			folder, err := openExportFolder(f.output, fileFormat, f.force)
			if err != nil {
				return i18n.Fail("error.in", f.output, i18n.WithoutPath(err))
			}
			return a.exportEach(ctx, st, games, folder, progress)
		})
	})
}

// exportEach names each game that it cannot write, and goes on with the rest.
func (a *app) exportEach(ctx context.Context, st *store.Store, games []history.Entry, folder *exportFolder, progress *progressLine) error {
	var written, present int
	var failure error
	for i, e := range games {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		progress.show(barStatus(i, len(games)))
		wrote, err := a.exportInto(folder, st, e)
		switch {
		case err != nil:
			progress.hide()
			a.report(err)
			failure = errReported
		case wrote:
			written++
		default:
			present++
		}
	}
	progress.hide()
	return cmp.Or(printLines(a.text.T("export.done", written, present, i18n.Clean(folder.path))), failure)
}

func (a *app) exportInto(folder *exportFolder, st *store.Store, e history.Entry) (written bool, err error) {
	game, err := st.Peek(e.ID) // it is over, so its mines are no secret
	if err != nil {
		return false, err
	}
	data, err := folder.format.Encode(a.fileOf(game))
	if err != nil {
		return false, err
	}
	return folder.add(e, data)
}

// fileOf returns a stored game as it is exported.
func (a *app) fileOf(game store.Game) format.File {
	return format.File{Setup: game.Round.Setup, Round: &game.Round, Player: a.settings.Name, Began: game.Began, KnownBoard: game.KnownBoard}
}
