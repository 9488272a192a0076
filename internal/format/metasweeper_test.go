package format

import (
	"strings"
	"testing"

	"minesweeper/internal/game/round"
)

const (
	metasweeperHeader = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: A. Player\nrows: 3\ncolumns: 4\nmines: 2\n\n"
	cornersReal       = "[real]\n*100\n1111\n001*\n\n"
	cornersView       = "[view]\nF100\n#111\n?UUU\n"
)

var inEmoji = strings.NewReplacer(
	"0", "0\ufe0f\u20e3", "1", "1\ufe0f\u20e3", "*", "💣", "F", "🚩", "#", "❌", "?", "❓", "U", "⬜\ufe0f", "X", "💥",
)

func TestMetasweeperGivesABoardWhereItHasOne(t *testing.T) {
	for _, sections := range []string{
		cornersReal,
		cornersReal + "# a comment\n" + cornersView + "# the end",
		cornersView + cornersReal,
		inEmoji.Replace(cornersReal + cornersView),
		"[view]\nX100\n#111\nUUU@",
		inEmoji.Replace("[view]\nX100\n#111\nUUU*"),
	} {
		wantSetup(t, metasweeperHeader+sections, round.Given(corners, round.NoCell))
	}
}

func TestMetasweepersViewAloneIsAPosition(t *testing.T) {
	wantPosition(t, metasweeperHeader+cornersView, 2, "F1.. F111 ####")
	wantPosition(t, metasweeperHeader+inEmoji.Replace(cornersView), 2, "F1.. F111 ####")
}

func TestBrokenMetasweeperTextIsRefused(t *testing.T) {
	whole := metasweeperHeader + cornersReal + cornersView
	edited := func(old, replacement string) string { return strings.Replace(whole, old, replacement, 1) }
	wantRefusals(t, map[string]string{
		metasweeperHeader:              "no [real] or [view]",
		edited("v0.1", "v0.2"):         "version 0.2",
		edited("mines: 2", ""):         "no number for mines",
		edited("mines: 2", "mines: 3"): "the header says 3",
		edited("rows: 3", "rows: 2"):   "line 12: this is one row more",
		edited("rows: 3", "rows: 4"):   "ends after 3 of its 4 rows",
		edited("1111", "1121"):         "the number at (2,3)",
		edited("1111", "11U1"):         `unexpected character "U"`,
		whole + "#UUU":                 "one row more",
		whole + whole:                  "several boards",
	})
}
