package cli

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/internal/cli/linemode"
	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model"
)

type playFlags struct {
	*boardFlags
	board string
	daily bool
	day   string // of the daily board, if not today
	plain bool
	brief bool
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	var cmd *cobra.Command
	cmd = a.command(name+" [LEVEL|daily [LEVEL] [DATE]|CODE|FILE|COMMAND] [FLAGS]", "cmd.play", 0, 1, func(args []string) (err error) {
		if isDaily(args) {
			f.day, err = readDailyArgs(cmd, args[1:])
			if err != nil {
				return err
			}
			args = args[:1]
		}
		if len(args) == 1 {
			if err := setFlagFor(cmd, args[0]); err != nil {
				return err
			}
		}
		return a.play(f, len(args) == 1)
	})
	checkArgs := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if isDaily(args) {
			const levelAndDate = 2 // may follow the word, and count as one argument with it
			args = args[min(len(args)-1, levelAndDate):]
		}
		return checkArgs(cmd, args)
	}
	cmd.ValidArgsFunction = cobra.FixedCompletions(append(slices.Clone(levels), "daily"), cobra.ShellCompDirectiveDefault)
	f.boardFlags = a.addBoardFlags(cmd)
	cmd.Flags().StringVar(&f.board, "board", "", a.text.T("flag.board"))
	cmd.Flags().BoolVar(&f.daily, "daily", false, a.text.T("flag.daily"))
	cmd.Flags().BoolVar(&f.plain, "plain", false, a.text.T("flag.plain"))
	cmd.Flags().BoolVar(&f.brief, "brief", false, a.text.T("flag.brief"))
	return cmd
}

func isDaily(args []string) bool { return len(args) > 0 && strings.EqualFold(args[0], "daily") }

// readDailyArgs takes a level and a date in either order, and returns the date, if there is one.
func readDailyArgs(root *cobra.Command, args []string) (day string, err error) {
	for _, arg := range args {
		switch {
		case isLevel(arg):
			if err := setFlagFor(root, arg); err != nil {
				return "", err
			}
		case day != "":
			return "", usage("usage.together", day, i18n.Excerpt(arg))
		default:
			day, err = session.ParseDay(arg)
			if err != nil {
				return "", usageError{err}
			}
		}
	}
	return day, nil
}

func isLevel(word string) bool { return slices.Contains(levels, strings.ToLower(word)) }

// setFlagFor sets the flag that the one argument stands for.
func setFlagFor(root *cobra.Command, arg string) error {
	_, statErr := os.Stat(arg)
	var flag, value string
	switch {
	case isLevel(arg):
		flag, value = "level", arg
	case strings.EqualFold(arg, "daily"):
		flag, value = "daily", "true"
	case statErr == nil || arg == "-" || format.LooksPasted(arg):
		flag, value = "board", arg
	default:
		return noSuchCommand(root, arg)
	}
	if root.Flags().Changed(flag) {
		return usage("usage.together", i18n.Excerpt(arg), "--"+flag)
	}
	return root.Flags().Set(flag, value)
}

// play runs the game that the flags ask for. A replay is played as a board, or
// reviewed if it was named without --board.
func (a *app) play(f playFlags, reviewReplay bool) error {
	setup, err := f.setup()
	err = cmp.Or(
		f.exclude("board", append(slices.Clone(boardFlagNames), "daily")...),
		f.exclude("daily", append(slices.Clone(sizeFlagNames), "seed", "grade")...),
		err,
	)
	if err != nil {
		return err
	}
	if f.flags.Changed("first-click") {
		a.settings.FirstClick = setup.First
	}
	setup.First = a.settings.FirstClick
	a.settings.Brief = a.settings.Brief || f.brief
	lineMode := f.plain || f.brief || !canFillScreen(f.board)

	if f.flags.Changed("board") {
		file, err := format.Load(f.board, os.Stdin)
		switch {
		case err != nil:
			return err
		case reviewReplay && file.Kind == format.Replay:
			return a.withStore(func(st *store.Store) error { return a.review(st, file, lineMode) })
		}
		setup, err = file.Playable()
		if err != nil {
			return format.ErrorIn(f.board, err)
		}
	}
	return a.withStore(func(st *store.Store) error {
		return a.withSession(st, func(ctx context.Context, s *session.Session) error {
			if err := a.startGame(s, f, setup); err != nil {
				return err
			}
			if lineMode {
				a.reportProblems()
				return linemode.Run(ctx, s, a.settings, os.Stdin, os.Stdout)
			}
			return a.fullScreen(ctx, model.Options{Session: s, Warnings: a.settings.Problems})
		})
	})
}

// startGame gives the session its first game. Without flags for one, that is
// the last unfinished game, if any.
func (a *app) startGame(s *session.Session, f playFlags, setup round.Setup) error {
	day, hasDailyMines := session.DayOf(setup)
	switch {
	case f.daily:
		loaded, err := s.Loader().DailyOf(setup.Size.Level(), cmp.Or(f.day, session.Today()))
		s.Take(loaded)
		return err
	case hasDailyMines:
		loaded, err := s.Loader().DailyAgainst(setup.Size.Level(), day, setup.Rival)
		s.Take(loaded)
		return err
	case f.flags.Changed("board") || len(f.given(boardFlagNames...)) > 0:
		s.Start(setup)
	default:
		loaded, err := s.Loader().Last()
		s.Take(loaded)
		if err != nil { // the menu still works
			a.settings.Problems = append(a.settings.Problems, err)
		}
	}
	return nil
}

// withSession runs f, and saves the game however f ends: by a signal, a lost
// terminal or a panic too.
func (a *app) withSession(st *store.Store, f func(context.Context, *session.Session) error) error {
	ctx, stop := untilSignal()
	defer stop()
	s := session.New(st, a.settings)
	defer func() {
		s.Leave()
		_ = st.Flush() // while signals are still caught; closing the store reports a failure
	}()
	return f(ctx, s)
}
