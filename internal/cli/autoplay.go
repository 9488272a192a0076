package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"minesweeper/engine"
	"minesweeper/internal/analysis/autoplay"
	"minesweeper/internal/game/round"
)

type autoplayJSON struct {
	Games    int        `json:"games"`
	Wins     int        `json:"wins"`
	WinRate  float64    `json:"win_rate"`
	Interval [2]float64 `json:"interval95"`
	Seconds  float64    `json:"seconds"`
}

type autoplayFlags struct {
	board *boardFlags
	games int
	json  bool
}

func (a *app) autoplayCommand() *cobra.Command {
	var f autoplayFlags
	cmd := a.command("autoplay [FLAGS]", "cmd.autoplay", 0, 0, func([]string) error { return a.autoplay(f) })
	f.board = a.addBoardFlags(cmd)
	cmd.Flags().IntVar(&f.games, "games", 1000, a.text.T("flag.games"))
	a.addJSONFlag(cmd, &f.json)
	return cmd
}

func (a *app) autoplay(f autoplayFlags) error {
	setup, setupErr := f.board.setup()
	if err := cmp.Or(setupErr, checkCount("games", f.games)); err != nil {
		return err
	}
	began := time.Now()
	wins := 0
	games := batch[engine.Status]{
		count:     f.games,
		firstSeed: setup.Seed,
		newWorker: func() worker[engine.Status] { return autoplayWorker(setup) },
		collect: func(status engine.Status) error {
			if status == engine.Won {
				wins++
			}
			return nil
		},
	}
	if err := runInterruptible(context.Background(), games.run); err != nil {
		return err
	}

	result := autoplayJSON{
		Games:    f.games,
		Wins:     wins,
		WinRate:  float64(wins) / float64(f.games),
		Interval: autoplay.Interval(wins, f.games),
		Seconds:  time.Since(began).Seconds(),
	}
	if f.json {
		return printJSON(result)
	}
	mode := a.text.Mode(setup.Size, setup.NoGuess, setup.Grade)
	low, high := result.Interval[0], result.Interval[1]
	return printLines(a.text.T("autoplay.result", mode, wins, f.games, 100*result.WinRate, 100*low, 100*high, result.Seconds))
}

// autoplayWorker returns a worker that plays a seed's game to its end.
func autoplayWorker(setup round.Setup) worker[engine.Status] {
	return func(ctx context.Context, seed uint64) (engine.Status, error) {
		seeded := setup
		seeded.Seed = seed
		game, err := autoplay.Play(ctx, seeded, nil)
		if err != nil {
			return game.Status(), whyNoBoard(ctx, setup)
		}
		return game.Status(), nil
	}
}
