package review_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/review"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

// lostGame has a needless guess as its second move.
func lostGame() ui.OpenReview {
	return ui.OpenReview{Round: fixture.Round(".*.. ....", "o1,1 o2,1 o1,2")}
}

func TestTakingOverStartsFromTheMoveInView(t *testing.T) {
	asked := lostGame()
	uitest.Run(t, review.New(asked), func(d *uitest.Driver) {
		d.Press("home right t")
		if want := (ui.TakeOver{Round: asked.Round, Moves: 1, Cursor: fixture.At(2, 1)}); d.Asked != want {
			t.Errorf("got %+v", d.Asked)
		}
	})
}

func TestAnExplanationFollowsTheLanguageAndEndsWithItsMove(t *testing.T) {
	uitest.Run(t, review.New(lostGame()), func(d *uitest.Driver) {
		d.Press("home tab i")
		d.Sees("could be a mine", "i next 1/")
		d.SetLanguage(i18n.Simplified)
		d.Sees("-could be")
		d.SetLanguage(i18n.English)
		d.Press("right")
		d.Sees("3/3", "i why")
	})
}

// slowGame is an Expert win by a player who hesitates.
func slowGame() ui.OpenReview {
	player := simulate.Player{Flags: true, Weakness: account.Hesitation, Lucky: true}
	return ui.OpenReview{Round: player.Play(engine.Expert.Size(), 1)}
}

func TestAWinOpensOnItsSummaryAndALossOnItsFatalMove(t *testing.T) {
	uitest.Run(t, review.New(slowGame()), func(d *uitest.Driver) {
		d.Sees("Hesitation", "Worth another look", "ZiNi", "page 1/2", "-Mines 0")
		d.Press("v")
		d.Sees("Mines 0", "page 2/2", "-ZiNi")
		d.Context.Width, d.Context.Height = 120, 36
		d.Sees("Expert  ", "Hesitation", "ZiNi", "-page", "-Mines 0")
		d.SetLanguage(i18n.Traditional)
		d.Sees("停頓", "-Hesitation")
	})
	uitest.Run(t, review.New(lostGame()), func(d *uitest.Driver) {
		d.Sees("3/3 Open (1,2)", "-Worth another look")
	})
}

func TestAMomentLeadsToItsMove(t *testing.T) {
	asked := slowGame()
	report := coach.ReportOn(t.Context(), asked.Round)
	place := func(moment coach.Moment) string { return fmt.Sprintf("%d/%d", moment.Move+1, len(report.Moves)) }
	uitest.Run(t, review.New(asked), func(d *uitest.Driver) {
		habit, _ := say.Moment(d.Context.Text, report, report.Moments[0])
		d.ClickOn(habit)
		d.Sees(place(report.Moments[0]), "It needed just one number", "to hesitation")
		d.Press("home")
		stops := ""
		for range 20 {
			d.Press("tab")
			stops += d.Text()
		}
		for _, moment := range report.Moments {
			if !strings.Contains(stops, place(moment)) {
				t.Errorf("Tab passes over %+v", moment)
			}
		}
	})
}

func TestSteppingSaysWhenAClickWasWasted(t *testing.T) {
	wasted := ui.OpenReview{Round: fixture.Round("*... .... ...*", "o1,4 c1,4 o3,1")}
	uitest.Run(t, review.New(wasted), func(d *uitest.Driver) {
		d.Press("right")
		d.Sees("1/3 Open (1,4)")
		d.Press("right")
		d.Sees("It took 1.00 s", "It did nothing", "there was nothing to open.")
	})
}

func TestAMissedChordIsCountedAndShownOnTheBoard(t *testing.T) {
	asked := ui.OpenReview{Round: fixture.Round("...* *... .... .*.*", "o1,3 o2,3 o1,2 o1,1 o2,2 o3,1 o3,2 f2,1 o3,3")}
	uitest.Run(t, review.New(asked), func(d *uitest.Driver) {
		d.Context.Width, d.Context.Height = 120, 36
		d.Sees("1 missed chord cost 2 clicks and 2.0 s.")
		d.Press("home")
		for range 5 {
			d.Press("right")
		}
		d.Sees("6/9 Open (3,1)", "Flag one mine", "chord the 1 at (2,2)", "✓")
	})
}

func TestEscapeClosesAnExplanationBeforeItLeaves(t *testing.T) {
	uitest.Run(t, review.New(lostGame()), func(d *uitest.Driver) {
		d.Press("i")
		d.Sees("esc close")
		d.Press("esc")
		d.Sees("3/3 Open (1,2)", "esc back")
		if d.Asked != nil {
			t.Errorf("the first Esc asked for %+v", d.Asked)
		}
		d.Press("esc")
		if d.Asked != (ui.Back{}) {
			t.Errorf("the second Esc asked for %+v", d.Asked)
		}
	})
}

func TestAReplayShowsTheRace(t *testing.T) {
	// A move comes each second. The flag around the 1 and the wasted chord count as a click each.
	asked := ui.OpenReview{Round: fixture.Round("...* *... .... .*.*", "o1,3 o2,3 o1,2 o1,1 o2,2 c1,3 f1,1 o3,1 o3,2")}
	uitest.Run(t, review.New(asked), func(d *uitest.Driver) {
		d.Press("home")
		d.Sees("Time         0.00", "3BV          0/12", "On pace for  -")
		d.Press("right right right right right right right")
		d.Sees("Time         7.00", "3BV          5/12", "3BV/s        0.71", "Efficiency   71%", "On pace for  16.80")
		d.Context.Width, d.Context.Height = 74, 16
		d.Sees("Time 7.00    3BV 5/12   3BV/s 0.71  Efficiency 71%   On pace for 16.80")
		d.Context.Width = 40
		d.Sees("Time 7.00    3BV 5/12   3BV/s 0.71", "-71%")
	})
}

func TestTheRaceEndsOnTheGamesOwnFigures(t *testing.T) {
	asked := slowGame()
	score := asked.Round.Score()
	uitest.Run(t, review.New(asked), func(d *uitest.Driver) {
		d.Press("end")
		d.Sees("Time "+i18n.Exact(score.Time), "3BV/s "+say.Rate(score.Rate()), "Efficiency "+say.Percentage(score.Efficiency()))
	})
}

func TestALowWindowNamesEveryFigureOfTheRace(t *testing.T) {
	won := simulate.Player{Flags: true, Lucky: true}.Play(engine.Beginner.Size(), 1)
	uitest.Run(t, review.New(ui.OpenReview{Round: won}), func(d *uitest.Driver) {
		d.Context.Width, d.Context.Height = 150, 12
		d.Press("right right right")
		d.Sees("Time ", "3BV ", "3BV/s ", "Efficiency ", "On pace for ")
	})
}

func TestTheSmallestFooterKeepsWhyAndBack(t *testing.T) {
	uitest.Run(t, review.New(lostGame()), func(d *uitest.Driver) {
		d.Context.Width, d.Context.Height = 40, 11
		d.Sees("i why", "esc back", "←→ step", "? help")
	})
}

func TestALostGameReadsTheSameOnEveryScreen(t *testing.T) {
	const board, script = "*... .... ...*", "o1,4 o2,1 o1,1"
	for _, last := range []time.Duration{660 * time.Millisecond, 668 * time.Millisecond} {
		moves := fixture.Moves(script)
		moves[1].Time, moves[2].Time = 0, last
		asked := ui.OpenReview{Round: round.Replay(fixture.Round(board, script).Setup, moves)}
		uitest.Run(t, review.New(asked), func(d *uitest.Driver) {
			d.Context.Width, d.Context.Height = 120, 36
			d.Sees("Time         0.66", "It took 0.66 s", "X was a mine")
			d.Press("i")
			d.Sees("X is a mine")
			d.Press("v")
			d.Sees("Time 0.66", "0.66 s per click", "3BV solved", "-ZiNi", "-0.0 s")
		})
	}
}

func TestAGameWithHelpSaysThatItsPausesAreNotJudged(t *testing.T) {
	asked := slowGame()
	asked.Round.Assisted = true
	uitest.Run(t, review.New(asked), func(d *uitest.Driver) {
		d.Sees("You had help", "-You paused", "-hesitations")
	})
}
