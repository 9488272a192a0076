package progress_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/model/internal/progress"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

var (
	expert        = history.Mode{Size: engine.Expert.Size()}
	expertNoGuess = history.Mode{Size: engine.Expert.Size(), NoGuess: true}
)

// games is a store with one unfinished game, and two modes.
type games struct {
	shown    history.Mode
	count    int
	unranked bool
}

func (g *games) Modes() ([]history.Mode, error) { return []history.Mode{expert, expertNoGuess}, nil }

func (g *games) LastMode() (history.Mode, error) { return expertNoGuess, nil }

func (g *games) Progress(m history.Mode, _ time.Time) (store.Progress, error) {
	g.shown = m
	var p store.Progress
	p.Mode, p.Today.Games = m, g.count
	return p, nil
}

func (g *games) History(store.Filter, store.Order, int, int) ([]history.Entry, error) {
	return slices.Repeat([]history.Entry{{Mode: expert, Open: true, Result: round.Unfinished}}, g.count), nil
}

func (g *games) LoadAndUnrank(history.Entry) func() (*round.Round, error) {
	g.unranked = true
	return func() (*round.Round, error) { return nil, errors.New("damaged") }
}

func (g *games) BestTimes(history.Mode, store.Wins) ([]history.Entry, error) { return nil, nil }
func (g *games) DailyStreaks(time.Time) (history.Streaks, error)             { return history.Streaks{}, nil }
func (g *games) Delete(...int64) error                                       { return nil }
func (g *games) Count(store.Filter) (int, error)                             { return g.count, nil }
func (g *games) FinalBoard(int64) (engine.Game, bool, error)                 { return engine.Game{}, false, nil }
func (g *games) StreakAt(history.Entry) (int, error)                         { return 0, nil }

func TestInMonochromeEachClickHitsItsOwnTab(t *testing.T) {
	g := &games{}
	screen := progress.New(expert, g, g)
	uitest.Run(t, screen, func(d *uitest.Driver) {
		for _, from := range []string{"Expert  ", "Expert no-guess"} {
			for tab, want := range map[string]history.Mode{"Expert  ": expert, "Expert no-guess": expertNoGuess} {
				x, y := d.Find(tab)
				for column := range len(strings.TrimSpace(tab)) {
					d.ClickOn(from)
					g.shown = history.Mode{}
					d.Do(ui.Draw(d.Context, screen).Hit(x+column, y))
					if g.shown != want {
						t.Fatalf("column %d of %q shows %+v", column, tab, g.shown)
					}
				}
			}
		}
	})
}

func TestAnalyzedGamesAreShownWithoutAWait(t *testing.T) {
	type waiter interface {
		ui.Screen
		ui.Waiter
	}
	g := &games{}
	for want, screen := range map[string]waiter{"Today: 2 games": progress.New(expert, g, g), "1/2": progress.NewHistory(g, g)} {
		g.count = 1
		uitest.Run(t, screen, func(d *uitest.Driver) {
			g.count = 2
			screen.Update(d.Context, ui.AnalyzedMsg{})
			if screen.Waiting() {
				t.Errorf("%T waits", screen)
			}
			d.Do(nil)
			d.Sees(want)
		})
	}
}

func TestHistoryShowsNoMinesBeforeItIsAnswered(t *testing.T) {
	g := &games{count: 1}
	uitest.Run(t, progress.NewHistory(g, g), func(d *uitest.Driver) {
		d.Press("v")
		if g.unranked {
			t.Fatal("the game was unranked without asking")
		}
		question := d.Asked.(ui.Open).Screen.(*ui.Dialog).Ask(d.Context)
		d.Do(question.Answers[1].Choose.(ui.Sequence)[1])
		if alert := d.Asked.(ui.Open).Screen.(*ui.Dialog).Ask(d.Context); !strings.Contains(alert.Text, "damaged") {
			t.Errorf("got %q", alert.Text)
		}
	})
}
