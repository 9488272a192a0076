package review_test

import (
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/text/i18n"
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
		d.Press("right t")
		if want := (ui.TakeOver{Round: asked.Round, Moves: 1, Cursor: fixture.At(2, 1)}); d.Asked != want {
			t.Errorf("got %+v", d.Asked)
		}
	})
}

func TestAnExplanationFollowsTheLanguageAndEndsWithItsMove(t *testing.T) {
	uitest.Run(t, review.New(lostGame()), func(d *uitest.Driver) {
		d.Press("tab i")
		d.Sees("needless guess", "i next 1/")
		d.SetLanguage(i18n.Simplified)
		d.Sees("-guess")
		d.SetLanguage(i18n.English)
		d.Press("right")
		d.Sees("3/3", "i why")
	})
}

func TestTheSummaryFollowsTheLanguage(t *testing.T) {
	var summary ui.Screen
	uitest.Run(t, review.New(lostGame()), func(d *uitest.Driver) {
		d.Press("v")
		summary = d.Asked.(ui.Open).Screen
	})
	uitest.Run(t, summary, func(d *uitest.Driver) {
		d.Sees("Clicks")
		d.SetLanguage(i18n.Traditional)
		d.Sees(d.Context.T("summary.clicks"), "-Clicks")
	})
}
