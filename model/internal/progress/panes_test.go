package progress_test

import (
	"slices"
	"testing"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/model/internal/progress"
	"minesweeper/model/internal/uitest"
)

// fixedProgress is a store that always gives the same figures.
type fixedProgress struct {
	games
	progress store.Progress
}

func (f *fixedProgress) Progress(history.Mode, time.Time) (store.Progress, error) {
	return f.progress, nil
}

func TestTheLongestBarIsTheOneThatTheAdviceIsAbout(t *testing.T) {
	game := account.Summary{Solved: 1, Spent: account.Spent{
		account.UsualClick:  {Time: 89 * time.Second},
		account.MissedChord: {Time: 6 * time.Second},
		account.Waiting:     {Time: 5 * time.Second},
	}}
	f := &fixedProgress{}
	f.progress.Mode, f.progress.Coached = expert, slices.Repeat(account.Games{game}, account.GamesForAdvice)
	uitest.Run(t, progress.New(expert, f, f), func(d *uitest.Driver) {
		d.Sees("one by one", "6.0 s")
		_, chords := d.Find("Missed chords")
		if _, hesitation := d.Find("Hesitation"); hesitation != chords+1 {
			t.Errorf("got\n%s", d.Text())
		}
	})
}

func TestTheChartSaysWhatItsDotsAre(t *testing.T) {
	f := &fixedProgress{}
	f.progress.Mode, f.progress.Speeds = expert, history.Speeds{{Rate: 1, Weight: 1, Won: true}, {Rate: 2, Weight: 1}}
	uitest.Run(t, progress.New(expert, f, f), func(d *uitest.Driver) {
		d.Context.Width = 120
		d.Sees("▪ Won  ▫ Lost")
	})
}

func TestNoBoxIsDrawnWithoutFigures(t *testing.T) {
	g := &games{}
	uitest.Run(t, progress.New(expert, g, g), func(d *uitest.Driver) {
		for _, height := range []int{20, 24, 40} {
			d.Context.Height = height
			d.Sees("Expert", "-"+d.Context.Styles.Border.TopLeft)
		}
	})
}

func TestImportedBestTimesAreMarkedAndHaveNoPlace(t *testing.T) {
	f := &fixedProgress{}
	f.progress.Mode, f.progress.Imported = expert, 11
	f.progress.Best = []history.Entry{{Ranked: true, Score: round.Score{Time: 50 * time.Second}}}
	f.progress.BestImported = []history.Entry{{Origin: round.Imported, Score: round.Score{Time: 34880 * time.Millisecond}}}
	uitest.Run(t, progress.New(expert, f, f), func(d *uitest.Driver) {
		d.Sees("34.88", "imported", "1 50.00", "Imported 11", "-1 34.88", "-Won 0", "-Played")
	})
}

func TestBesideTheBarsOnlyTheAdviceIsStillToCome(t *testing.T) {
	game := account.Summary{Solved: 1, Spent: account.Spent{account.Waiting: {Time: time.Second}}}
	f := &fixedProgress{}
	f.progress.Mode, f.progress.Coached = expert, slices.Repeat(account.Games{game}, account.GamesForMean)
	uitest.Run(t, progress.New(expert, f, f), func(d *uitest.Driver) {
		d.Sees("Hesitation", "advice", "-slows you down", "-0.0 s")
	})
}

func TestTheChartSaysWhetherThePlayerIsGettingFaster(t *testing.T) {
	games := func(rate float64, count int) history.Speeds {
		return slices.Repeat(history.Speeds{{Rate: rate, Weight: 1, Won: true}}, count)
	}
	for want, speeds := range map[string]history.Speeds{
		"Your speed is 1.50 3BV/s.":      slices.Concat(games(1, 2), games(2, 2)),
		"25% faster lately, at 2.50 3BV": slices.Concat(games(9, 30), games(2, 12), games(2.5, 12)),
		"20% slower lately, at 2.00 3BV": slices.Concat(games(2.5, 3), games(2, 3)),
		"steady, at 2.02":                slices.Concat(games(2, 5), games(2.02, 5)),
	} {
		f := &fixedProgress{}
		f.progress.Mode, f.progress.Speeds = expert, speeds
		uitest.Run(t, progress.New(expert, f, f), func(d *uitest.Driver) { d.Sees(want, "-Today", "-last ") })
	}
}
