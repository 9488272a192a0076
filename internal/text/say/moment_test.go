package say

import (
	"testing"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

func TestAWastedClicksTipSaysWhatWasThere(t *testing.T) {
	const board = "*... .... ...*"
	for _, c := range []struct {
		script string
		reason account.Reason
		want   string
	}{
		{"o1,4 f1,1 c2,3", account.EarlyChord, "Count before you chord: this 1 had 0 flags."},
		{"o1,4 f1,1 o1,2", account.EmptyClick, "Look before you click: this cell had been open for 2.0 s."},
		{"o1,4 f1,1 c1,1", account.EmptyClick, "Move onto the number before you chord."},
		{"o1,4 f1,1 o1,1", account.EmptyClick, "See what has opened before you click."},
	} {
		moves := fixture.Moves(c.script)
		for i := range moves {
			moves[i].Time = time.Duration(i) * time.Second
		}
		report := coach.ReportOn(t.Context(), round.Replay(fixture.Round(board, c.script).Setup, moves))
		if _, tip := Moment(i18n.English.Printer(), report, coach.Moment{Reason: c.reason, Move: 2, Cell: moves[2].At}); tip != c.want {
			t.Errorf("%s: got %q, want %q", c.script, tip, c.want)
		}
	}
}
