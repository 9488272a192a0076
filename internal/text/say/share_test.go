package say

import (
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

func TestTheLineToPostPlaysItsBoard(t *testing.T) {
	daily := fixture.Cleared(engine.Intermediate.Size(), 1)
	daily.Origin = round.Daily
	daily.Day = "2027-01-10"
	graded := fixture.Cleared(engine.Expert.Size(), 2)
	graded.NoGuess = true
	graded.Grade = grade.Hard
	const corners = "*... .... ...*"
	for want, r := range map[string]*round.Round{
		"Minesweeper daily 2027-01-10 Intermediate | won in ": daily,
		" | 3 days in a row | ":                               daily,
		"Minesweeper Expert no-guess hard | won in ":          graded,
		" | 3 wins in a row | ":                               fixture.Cleared(engine.Size{Width: 200, Height: 200, Mines: 6000}, 3),
		"| lost at 1.00, 60% cleared | 3BV/s 1.00 | ":         fixture.Round(corners, "o1,4 o1,1"),
		"| won in 1.00 | 3BV/s 2.00 | not ranked | ":          fixture.Round(corners, "o1,4 o3,1"),
		"Minesweeper 4x3/2 | ms":                              fixture.Round(corners, "o1,4"),
	} {
		for _, lang := range i18n.Langs {
			line := Share(lang.Printer(), r, 3)
			if lang == i18n.English && !strings.Contains(line, want) {
				t.Errorf("want %q in %s", want, i18n.Excerpt(line))
			}
			setup, err := format.LoadBoard(line, nil)
			if err != nil || setup.Layout.String() != r.Layout.String() || setup.Start != r.Start {
				t.Errorf("%s does not play its board: %v", i18n.Excerpt(line), err)
			}
		}
	}
}

func TestEveryPlaceHasItsWords(t *testing.T) {
	for place := 1; place <= 10; place++ {
		got := Records(i18n.English.Printer(), history.Records{Place: place})[0]
		if strings.Contains(got, i18n.Missing) || place == 3 && got != "Your third-best time." {
			t.Errorf("place %d: %s", place, got)
		}
	}
}
