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
		d.Sees("Hesitation", "advice", "-slows you down")
	})
}

func TestAChangeThatHasNoBarIsNotAnnounced(t *testing.T) {
	games := func(chords time.Duration) account.Games {
		game := account.Summary{Solved: 1, NoFlags: true, Spent: account.Spent{account.MissedChord: {Time: chords}}}
		return slices.Repeat(account.Games{game}, account.Span)
	}
	f := &fixedProgress{}
	f.progress.Mode, f.progress.Coached = expert, slices.Concat(games(time.Second), games(time.Minute))
	uitest.Run(t, progress.New(expert, f, f), func(d *uitest.Driver) {
		d.Context.Width, d.Context.Height = 120, 40
		d.Sees("Chords would save", "-"+d.Context.T("progress.against", account.Span), "-"+d.Context.T("progress.losses_against", account.Span, account.Span))
	})
}
