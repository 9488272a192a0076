package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"minesweeper/internal/format"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model"
)

func (a *app) replayCommand() *cobra.Command {
	var asText bool
	cmd := a.command("replay FILE|ID|last", "cmd.replay", 1, 1, func(args []string) error {
		return a.withStore(func(st *store.Store) error {
			file, err := a.loadReplay(st, args[0])
			if err != nil {
				return err
			}
			return a.review(st, file, asText || !canFillScreen(args[0]))
		})
	})
	cmd.Flags().BoolVar(&asText, "plain", false, a.text.T("flag.replay_plain"))
	return cmd
}

func (a *app) loadReplay(st *store.Store, arg string) (format.File, error) {
	if isStoredGame(arg) {
		game, err := a.loadGame(st, arg)
		return format.File{Kind: format.Replay, Round: &game.Round}, err
	}
	var file format.File
	err := runInterruptible(context.Background(), func(context.Context, *progressLine) (err error) {
		file, err = format.Load(arg, os.Stdin) // a pipe can keep this waiting
		return err
	})
	if err != nil {
		return format.File{}, err
	}
	if file.Kind != format.Replay {
		return format.File{}, format.ErrorIn(arg, i18n.Fail("file.not_replay"))
	}
	return file, nil
}

func (a *app) review(st *store.Store, file format.File, asText bool) error {
	if _, isDaily := session.DayOf(file.Round.Setup); isDaily { // worth creating a database for
		st.Prepare()
		_ = st.Flush() // closing the store reports a failure
	}
	st.MarkShown(file.Round)
	if asText {
		return a.printReview(context.Background(), file)
	}
	return a.withSession(st, func(ctx context.Context, s *session.Session) error {
		return a.fullScreen(ctx, model.Options{Session: s, Replay: file.Round, ReplayTitle: file.Player})
	})
}

func (a *app) printReview(ctx context.Context, file format.File) error {
	return runInterruptible(ctx, func(ctx context.Context, progress *progressLine) error {
		progress.show(analyzingStatus(a.text))
		replay, err := analyzeReplay(ctx, file)
		if err != nil {
			return err
		}
		progress.hide()
		return printLines(replay.everyMove(a.text)...)
	})
}
