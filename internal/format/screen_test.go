package format

import (
	"strings"
	"testing"

	"minesweeper/internal/game/round"
)

// screenOf draws a 4x3 board as line mode does.
func screenOf(status string, rows ...string) string {
	return status + `
     1 2 3 4
   +---------+
 1 | ` + rows[0] + ` |
 2 | ` + rows[1] + ` |
 3 | ` + rows[2] + ` |
   +---------+
`
}

var (
	playingScreen = screenOf("4x3/2      Mines 1  Safe 4  Time 0:12", "F 1 . .", "# 1 1 1", "# ? # #")
	lostScreen    = screenOf("4x3/2      Mines 1  Safe 4  Time 0:12", "@ 1 . .", "X 1 1 1", "# # # *")
)

func TestAScreenGivesItsPosition(t *testing.T) {
	rows := []string{"F 1 . .", "# 1 1 1", "# # # #"}
	for _, text := range []string{
		playingScreen,
		playingScreen + "Your move: ",
		strings.ReplaceAll(playingScreen, " ", "\u00a0"),
		"> " + strings.ReplaceAll(playingScreen, "\n", "\n> "),
		screenOf("4x3/2 有辅助      雷数 1  安全格 4  用时 1:00:12", rows...),
		screenOf("4x3x2", rows...),
		screenOf("Mines 1  Safe 4  Time 0:12", "F 1 . .", "+ 1 1 1", "f h a j"),
		screenOf("Mines 0  Safe 4  Time 0:12", "F 1 . .", "+ 1 1 1", "f h a j"), // a risk hides a flag
	} {
		wantPosition(t, text, 2, "F1.. #111 ####")
	}
	tooManyFlags := screenOf("Mines -1  Safe 4  Time 0:12", "F 1 . .", "F 1 1 1", "F # # #")
	wantPosition(t, tooManyFlags, 2, "F1.. F111 F###")
}

func TestAFinishedScreenGivesItsBoard(t *testing.T) {
	wantSetup(t, lostScreen, round.Given(corners, round.NoCell))
	wantSetup(t, playingScreen+lostScreen+"Board code: "+cornersCode, cornersFromTopRight)
}

func TestAScreenInDoubtIsRefused(t *testing.T) {
	edited := func(old, replacement string) string { return strings.Replace(playingScreen, old, replacement, 1) }
	wantRefusals(t, map[string]string{
		edited("Mines 1  Safe 4", ""):                   "add the line 4x3xMINES above it",
		edited("Safe 4", "Safe 3"):                      "do not match its cells",
		edited(" 3 | # ? # # |\n", ""):                  "do not match its cells",
		edited(" 2 | # 1 1 1 |\n", ""):                  "part of the screen is missing",
		edited("# ? # # |", "# ? # #"):                  "part of the screen is missing",
		edited("+---------+", ""):                       "part of the screen is missing",
		edited("# ? # #", "# ? #"):                      "row 3: the row has 3 cells, not 4",
		edited("# ? # #", "# z # #"):                    `row 3: unexpected character "z"`,
		cornersCode + "\n" + lostScreen + playingScreen: "several boards",
	})
}
