package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"minesweeper/internal/coach"
	"minesweeper/internal/format"
	"minesweeper/internal/i18n"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/model"
)

func (a *app) replayCommand() *cobra.Command {
	var asText bool
	cmd := a.command("replay FILE|ID|last", "cmd.replay", 1, 1, func(args []string) error {
		return a.withSession(func(ctx context.Context, s *session.Session) error {
			file, err := a.loadReplay(s.Store, args[0])
			if err != nil {
				return err
			}
			if !asText && canFillScreen(args[0]) {
				return a.fullScreen(ctx, model.Options{Session: s, Replay: file.Round, ReplayTitle: file.Player})
			}
			return printLines(a.describe(file, coach.ReviewOf(ctx, file.Round), func(coach.Mark) bool { return true })...)
		})
	})
	cmd.Flags().BoolVar(&asText, "plain", false, a.text.T("flag.replay_plain"))
	return cmd
}

func (a *app) loadReplay(st *store.Store, arg string) (format.File, error) {
	if _, err := os.Stat(arg); err != nil && namesGame(arg) {
		game, err := a.loadGame(st, arg)
		return format.File{Kind: format.Replay, Round: &game.Round}, err
	}
	file, err := format.Load(arg, os.Stdin)
	if err == nil && file.Kind != format.Replay {
		err = i18n.Fail("error.in", arg, i18n.Fail("file.not_replay"))
	}
	return file, err
}
