package say

import (
	"slices"
	"testing"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/i18n"
)

func TestThreePausesBeforeEasyMovesAreWordedDifferently(t *testing.T) {
	var r coach.Report
	for i := range 3 {
		r.Moves = append(r.Moves, coach.Move{Needed: topic.OneNumber})
		r.Moments = append(r.Moments, coach.Moment{Move: i, Reason: account.Waiting})
	}
	for _, lang := range i18n.Langs {
		var said []string
		for _, moment := range r.Moments {
			what, _ := Moment(lang.Printer(), r, moment)
			if slices.Contains(said, what) {
				t.Errorf("%s says %q twice", lang, what)
			}
			said = append(said, what)
		}
	}
}
