package play_test

import (
	"testing"
	"time"

	"minesweeper/internal/config"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/play"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

type records map[history.Mode]time.Duration

func (r records) BestOfEach() (map[history.Mode]time.Duration, error) { return r, nil }

func (records) Skill() (history.Skill, error) { return history.Skill{HasWon: true}, nil }

func (records) Sitting(history.Mode, time.Time) (store.Sitting, error) { return store.Sitting{}, nil }

// onCorners plays a board that is won by opening 1,4 and 3,1. It begins with 1,4.
func onCorners(t *testing.T, test func(d *uitest.Driver, s *session.Session)) {
	s := session.New(store.Discard(), config.Defaults())
	setup := round.Given(fixture.Layout("*... .... ...*"), round.NoCell)
	screen := play.New(s, records{history.ModeOf(setup): 7 * time.Second})
	uitest.Run(t, screen, func(d *uitest.Driver) {
		defer s.Leave()
		d.Send(play.GameMsg{Game: s.Start(setup)})
		d.Send(ui.ShownMsg{})
		d.Press("w d space")
		test(d, s)
	})
}

func TestThePaneHasTheTimeToBeatAndButtons(t *testing.T) {
	onCorners(t, func(d *uitest.Driver, _ *session.Session) {
		d.Sees("Best 7.00")
		d.ClickOn("p pause")
		d.Sees("Paused")
	})
}

func TestWhatIsOpenFollowsTheLanguage(t *testing.T) {
	for keys, english := range map[string]string{"i": "safe", "home e": "A ", "c": "You can review", "u u": "Nothing to undo", "home space i": "could be a mine"} {
		var chinese string
		onCorners(t, func(d *uitest.Driver, _ *session.Session) {
			d.SetLanguage(i18n.Simplified)
			d.Press(keys)
			chinese = d.Text()
		})
		onCorners(t, func(d *uitest.Driver, _ *session.Session) {
			d.Press(keys)
			d.Sees(english)
			d.SetLanguage(i18n.Simplified)
			if d.Text() != chinese {
				t.Errorf("after %q, got\n%s\nwant\n%s", keys, d.Text(), chinese)
			}
		})
	}
}

func TestAnotherGameDropsTheOddsButTheSameGameKeepsThem(t *testing.T) {
	onCorners(t, func(d *uitest.Driver, s *session.Session) {
		d.Press("home o")
		d.Send(play.GameMsg{Game: s.Current()})
		d.Sees("is a mine is")
		d.Send(play.GameMsg{Game: s.Again()})
		d.Press("w d space")
		d.Sees("Safe 4", "-is a mine is", "-assisted")
	})
}

func TestTheCursorIsSavedWithTheGame(t *testing.T) {
	onCorners(t, func(d *uitest.Driver, s *session.Session) {
		d.Press("pgdown home")
		if got := s.Current().Cursor(); got != fixture.At(3, 1) {
			t.Errorf("got %v", got)
		}
	})
}
