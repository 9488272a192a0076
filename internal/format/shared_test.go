package format

import (
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func TestAPostedWinBringsItsTime(t *testing.T) {
	code := Code(fixture.Layout("*... .... ...*"), round.NoCell)
	for line, want := range map[string]time.Duration{
		"Minesweeper 4x3/2 | won in 0:07.25 | 3BV/s 1.33 | ":                      7250 * time.Millisecond,
		"[12:30:05.10] Minesweeper 4x3/2 | won in\r\n1:02:03.04 | not ranked |\n": time.Hour + 123040*time.Millisecond,
		"扫雷 4x3/2 | 用时 1:07.25 获胜 | 3BV/s 1.33 | 3 连胜 | ":                         67250 * time.Millisecond,
		"踩地雷 4x3/2 | 用 0:07.25 獲勝 | ":                                             7250 * time.Millisecond,
		"Minesweeper 4x3/2 | won in 169.59 | 3BV/s 1.33 | ":                       169590 * time.Millisecond,
		"扫雷 4x3/2 | 用时 7.25 获胜 | ":                                                7250 * time.Millisecond,
		"Minesweeper 4x3/2 | lost at 0:07.25, 50% cleared | 3BV/s 1.33 | ":        0,
		"I won in 0:07.25 yesterday, try ":                                        0,
	} {
		setup, err := LoadBoard(line+code, nil)
		var got time.Duration
		if setup.Rival != nil {
			got = setup.Rival.Time
		}
		if err != nil || got != want {
			t.Errorf("%q: got %v, %v", line, got, err)
		}
	}
}

// People have posted these lines, so they must be read however share.won is worded later.
func TestTheWinsThatEachReleasePostedAreStillRead(t *testing.T) {
	for _, outcome := range []string{"won in 7.25", "用时 7.25 获胜", "用 7.25 獲勝"} {
		if rival := sharedWin("Minesweeper Expert | " + outcome + " | ms1"); rival == nil || rival.Time != 7250*time.Millisecond {
			t.Errorf("%q: got %+v", outcome, rival)
		}
	}
}

func FuzzSharedWin(f *testing.F) {
	f.Add("Minesweeper Expert | won in 1:02:03.04 | 3BV/s 1.33 | ms1")
	f.Fuzz(func(t *testing.T, text string) {
		if rival := sharedWin(text); rival != nil && (rival.Time < 0 || !rival.Won) {
			t.Errorf("got %+v", rival)
		}
	})
}
