package picker_test

import (
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/internal/game/history"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/model/internal/picker"
	"minesweeper/model/internal/ui"
	"minesweeper/model/internal/uitest"
)

// stored is all that the menu reads.
type stored struct {
	unfinished []history.Entry
	due        int
}

func (s *stored) Unfinished(int) ([]history.Entry, error)             { return slices.Clone(s.unfinished), nil }
func (s *stored) Dailies(string) ([]history.Entry, error)             { return nil, nil }
func (s *stored) DailyStreaks(time.Time) (history.Streaks, error)     { return history.Streaks{}, nil }
func (s *stored) BestOfEach() (map[history.Mode]time.Duration, error) { return nil, nil }
func (s *stored) Outline() (learn.Outline, error) {
	return learn.Outline{Learning: history.Learning{Due: s.due}}, nil
}

func newMenu(s *stored) *picker.Model {
	return picker.New(nil, session.NewChooser(store.Discard(), config.Defaults()), s, s)
}

func TestALevelIsPlayedAsTheSwitchSays(t *testing.T) {
	uitest.Run(t, newMenu(&stored{}), func(d *uitest.Driver) {
		d.ClickOn("No-guess boards")
		d.Press("2")
		if setup := d.Asked.(ui.Play).Setup; setup.Size != engine.Intermediate.Size() || !setup.NoGuess {
			t.Errorf("got %+v", setup)
		}
	})
}

func TestTheSelectionStaysWhenTheMenuIsBroughtUpToDate(t *testing.T) {
	s := &stored{}
	uitest.Run(t, newMenu(s), func(d *uitest.Driver) {
		d.Press("down")
		s.due, s.unfinished = 2, []history.Entry{{Mode: history.Mode{Size: engine.Expert.Size()}}}
		d.Send(ui.AnalyzedMsg{})
		d.Sees("Continue", "2 mistakes to try again", "▸ 2 Intermediate")
	})
}
