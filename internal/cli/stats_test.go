package cli

import (
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/text/i18n"
)

func TestStatsHasBothDailyStreaksAndEachSizesAdviceOnce(t *testing.T) {
	all := make([]history.Stats, 2)
	all[0].Size, all[1].Size, all[1].NoGuess = engine.Expert.Size(), engine.Expert.Size(), true
	a := &app{text: i18n.English.Printer()}
	text := strings.Join(strings.Fields(strings.Join(a.statsLines(all, history.Streaks{Current: 2, Best: 5}), " ")), " ")
	if !strings.Contains(text, "Daily streak 2 days Best daily streak 5 days") || strings.Count(text, "Where your time goes") != 1 {
		t.Errorf("got %q", text)
	}
}
