package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func TestAListGivesEachBoard(t *testing.T) {
	small := fixture.Layout("..** ....")
	start := fixture.At(2, 1)
	both := []string{"4x3", "4x2"}
	for _, c := range []struct {
		text string
		want []string
	}{
		{cornersCode + "\r\n\r\n" + Code(small, start), both},
		{cornersCode + "\n" + cornersCode, []string{"4x3", "4x3"}},
		{fmt.Sprintf("% X\n% X\n", writeMBF(board(corners, round.NoCell)), writeMBF(board(small, round.NoCell))), both},
		{fmt.Sprintf("%s\n%s", writeTextBoard(board(corners, start)), writeTextBoard(board(small, start))), both},
		{"https://example.com/?b=43&m=g08\nhttps://example.com/?b=42&m=60", both},
		{"4x3:3,0,u801\n4x3:oops\n4x2:0,1,u30", []string{"4x3", "-: board 2: the Tatham game ID is mistyped or incomplete", "4x2"}},
		{"*..S\n\n*...\n\n...*\n", []string{"4x3"}},
		{"*..S\n\n*...\n\nS..*\n", []string{"-: line 5: a second start cell S; a board has at most one"}},
		{cornersCode[:12] + "\n" + cornersCode[12:], []string{"4x3"}},
	} {
		var got []string
		for file, err := range LoadAll("-", strings.NewReader(c.text)) {
			if err != nil {
				got = append(got, err.Error())
			} else {
				got = append(got, fmt.Sprintf("%dx%d", file.Setup.Size.Width, file.Setup.Size.Height))
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q", c.text, got)
		}
		if len(c.want) > 1 {
			_, err := Load("-", strings.NewReader(c.text))
			wantCause(t, c.text, err, "several boards")
		}
	}
}

func TestAPastedBoardReadsWithOrWithoutItsLineBreaks(t *testing.T) {
	for _, text := range []string{
		"*..S\n....\n...*\n",
		"```\n*..S\n....\n...*\n```",
		"Mine\n4x3x2\nF 1 H H\nH H H H\nH H H M\nhave fun",
		"4x3x2\n* . . S\n. . . .\n. . . *",
		"04 03 00 02\n00 00 03 02",
		"minesweeper --board ms1FsOr\n216srCL",
		"* * *\nplay " + cornersCode,
		"https://example.com/?b=43&m=g08",
		"https://example.com/mines.html#4x3:3,0,u801",
		lostScreen,
		metasweeperHeader + cornersReal + cornersView,
		metasweeperHeader + inEmoji.Replace(cornersReal),
	} {
		for _, arg := range []string{text, strings.ReplaceAll(text, "\n", " ")} {
			if setup, err := LoadBoard(arg, nil); err != nil || setup.Layout != corners {
				t.Errorf("%q: %v\n%s", arg, err, setup.Layout)
			}
		}
	}
}

func TestAnArgumentThatGivesNoBoardSaysWhy(t *testing.T) {
	for arg, cause := range map[string]string{
		"missing":                           "missing: no such file",
		"my board 2":                        "no such file",
		"*.*":                               "no such file",
		"9x9x10":                            "no such file",
		cornersCode + ".txt":                "no such file",
		"* . . S . . . . . . . *":           "line breaks are missing",
		"Try this ... *.. ..*":              "line breaks are missing",
		"0001.. 0012.. 222... *.....":       "6x4xMINES",
		"3x2x2 1HH HH1 HHH":                 "one row more",
		"minesweeper --board ms1FsOr216sr":  "code is mistyped",
		"https://minesweeper.online/game/1": "only the game's number",
		"\x1b[2J\n*x.":                      "unexpected character",
		playingScreen:                       "cannot be played",
	} {
		_, err := LoadBoard(arg, nil)
		wantCause(t, arg, err, cause)
	}
}
