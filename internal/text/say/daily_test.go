package say_test

import (
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

func TestTheCalendarInSentences(t *testing.T) {
	win := history.Entry{Mode: history.Mode{Size: engine.Expert.Size()}, Day: "2027-01-09", Origin: round.Daily, Result: round.Won, Ranked: true}
	calendar := history.NewCalendar([]history.Entry{win}, history.Streaks{Current: 1, Best: 4})
	want := []string{
		"Your streak is 1 day, and your best is 4 days.",
		"Expert today: Not played yet. Only a first try is ranked. You have won 1 of this month's 10.",
	}
	if got := say.DailySentences(i18n.English.Printer(), calendar, time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC)); !slices.Equal(got[1:], want) {
		t.Errorf("got %q", got)
	}
}
