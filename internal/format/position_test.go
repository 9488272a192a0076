package format

import (
	"testing"

	"minesweeper/internal/game/round"
)

func TestADotIsCoveredUnlessItMustBeZero(t *testing.T) {
	wantPosition(t, "4x2x2\n01..\n01*.", 2, ".1## .1##")
	wantPosition(t, "4x2x2\n11..\n*...", 2, "11## ####")
	wantPosition(t, "4x2x2\n.1HH\n.1hh", 2, ".1## .1##")
	wantPosition(t, "4x2x2\n.1##\n.1F#", 2, ".1## .1F#")
	wantPosition(t, "4x2x2\n01.H\n01..", 2, ".1## .1##")
	wantPosition(t, "4x2x2\n....\n....", 2, "#### ####")
}

func TestTextAroundAPositionIsSkipped(t *testing.T) {
	wantPosition(t, "Which cell?\n5x2x2\nHHHHH\n11211\nnotes\n2025-12-25", 2, "##### 11211")
	wantPosition(t, "Game 123\n3x2x1\nHHH\n111\nplayed in May of 2025", 1, "### 111")
	wantPosition(t, "```\n5 x 2 x 2\nH H H H H\n1 1 2 1 1\n```", 2, "##### 11211")
}

func TestAPositionMustMatchItsHeader(t *testing.T) {
	wantRefusals(t, map[string]string{
		"3x2x2\n1HH\nHH1\nHHH":               "line 4: this is one row more than the 2",
		"3x2x2\n1HH\nHH1\n\nnotes\nHH":       "line 6: this is one row more",
		"3x2x2\n1__\n__1\n___":               "line 4: this is one row more",
		"3x2x1\n1HH\n":                       "ends after 1 of its 2 rows",
		"3x2x1\n1HH\nHH":                     "line 3: the row has 2 cells",
		"3x2x1\n1HH\nHH9":                    `line 3: unexpected character "9"`,
		"300x2x1\n":                          "line 1: width and height",
		"3x2x1\n1HH\nHHH\n\n3x2x1\nHH1\nHHH": "several boards",
	})
}

func TestAPositionIsABoardOnlyIfItsMarksFitItsNumbers(t *testing.T) {
	wantSetup(t, "4x3x2\nM100\n1111\n001F", round.Given(corners, round.NoCell))
	for _, text := range []string{"4x3x2\nF100\n1111\n001H", "4x3x2\nH100\nF111\n001F"} {
		_, err := LoadBoard(text, nil)
		wantCause(t, text, err, "cannot be played")
	}
}
