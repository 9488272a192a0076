package progress_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/history"
	"minesweeper/internal/store"
	"minesweeper/model/internal/progress"
	"minesweeper/model/internal/ui"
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

func TestTheBarThatStandsOutIsTheOneThatTheAdviceIsAbout(t *testing.T) {
	game := account.Summary{Solved: 1, Spent: account.Spent{
		account.UsualClick: {Time: 89 * time.Second},
		account.Trip:       {Time: 6 * time.Second}, // the largest, but no more than anyone spends
		account.Waiting:    {Time: 5 * time.Second},
	}}
	f := &fixedProgress{}
	f.progress.Mode, f.progress.Coached = expert, slices.Repeat(account.Games{game}, account.GamesForAdvice)
	screen := progress.New(expert, f, f)
	uitest.Run(t, screen, func(d *uitest.Driver) {
		frame, strong := ui.Draw(d.Context, screen).String(), d.Context.Styles.Strong
		if !strings.Contains(frame, strong.Paint("Hesitation")) || strings.Contains(frame, strong.Paint("Travel")) {
			t.Errorf("got\n%s", frame)
		}
	})
}

func TestTheChartSaysWhatItsDotsAre(t *testing.T) {
	f := &fixedProgress{}
	f.progress.Mode, f.progress.Speeds = expert, history.Speeds{{Rate: 1, Won: true}, {Rate: 2}}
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
