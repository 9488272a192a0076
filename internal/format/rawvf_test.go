package format

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

// rawvfWith returns a replay on the board corners, with further header lines.
// A click is l or r for its button, then a row and a column from 1.
func rawvfWith(header, clicks string) string {
	return rawvfOn(corners, header, clicks)
}

func rawvfOn(layout engine.Layout, header, clicks string) string {
	size := layout.Size()
	rows := strings.ReplaceAll(layout.String(), ".", "0")
	text := fmt.Sprintf("Width: %d\nHeight: %d\n%s\nBoard:\n%s", size.Width, size.Height, header, rows)
	for i, click := range strings.Fields(clicks) {
		row, col, _ := strings.Cut(click[1:], ",")
		for _, edge := range "cr" {
			text += fmt.Sprintf("%d %c%c (%d %d)\n", i, click[0], edge, 16*matchedNumber(col)-8, 16*matchedNumber(row)-8)
		}
	}
	return text
}

func mustRead(t *testing.T, text string) File {
	t.Helper()
	file, err := Read("", []byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return file
}

func TestHeaderKeysChangeWhatAClickDoes(t *testing.T) {
	for _, c := range []struct {
		header, clicks, board string
		leftRightChord        [3]int
	}{
		{"", "l1,4 r1,1 l1,2", "F1.. #111 ####", [3]int{2, 1, 0}},
		{"SuperClick: Off", "l1,4 r1,1 l1,2", "F1.. #111 ####", [3]int{2, 1, 0}},
		{"SuperClick: On", "l1,4 r1,1 l1,2", "F1.. 1111 ####", [3]int{1, 1, 1}},
		{"superclick: TRUE", "l1,4 r1,1 l1,1", "F1.. #111 ####", [3]int{2, 1, 0}},
		{"", "l1,4 l2,1 r1,2", "#1.. 1111 ####", [3]int{2, 1, 0}},
		{"SuperFlag: On", "l1,4 r1,2 l2,1 r1,2", "F1.. 1111 ####", [3]int{2, 2, 0}},
		{"", "r1,3 r2,2 l1,4", "##F. #F11 ####", [3]int{1, 2, 0}},
		{"DestructiveOpenings: On", "r1,3 r2,2 r1,1 l1,4", "F1.. #111 ####", [3]int{1, 3, 0}},
		{"DestructiveOpenings: On", "r3,1 r2,2 l2,2 l3,1 l1,4", "#1.. #111 F###", [3]int{3, 2, 0}},
	} {
		r := mustRead(t, rawvfWith(c.header, c.clicks)).Round
		score := r.Score()
		got := [3]int{score.Left, score.Right, score.Chord}
		if got != c.leftRightChord || r.Game().String() != fixture.Board(c.board) {
			t.Errorf("%q, %s: got %v\n%s", c.header, c.clicks, got, r.Game())
		}
	}
}

// The rule is played here directly: after each click, any flag beside a zero goes.
func TestDestructiveOpeningsGiveTheGameThatThePlayerSaw(t *testing.T) {
	layout := fixture.Layout("*..... ...... ..*... ...... *....*")
	size := layout.Size()
	rapid.Check(t, func(t *rapid.T) {
		want := engine.FromLayout(layout)
		var clicks []string
		for range rapid.IntRange(1, 40).Draw(t, "clicks") {
			p := size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "cell"))
			button := "l"
			switch {
			case layout.Mine(p) || rapid.Bool().Draw(t, "flag"):
				button, want = "r", want.Flag(p)
			case !want.Cell(p).IsOpen():
				want = withoutFlagsBesideZeros(want.Reveal(p))
			case want.Chord(p).Status() != engine.Lost:
				want = withoutFlagsBesideZeros(want.Chord(p))
			default:
				continue
			}
			clicks = append(clicks, fmt.Sprintf("%s%d,%d", button, p.Row+1, p.Col+1))
			if want.Status().Over() {
				break
			}
		}
		file, err := readRAWVF(rawvfOn(layout, "SuperClick: On\nDestructiveOpenings: On", strings.Join(clicks, " ")))
		if err != nil {
			t.Fatal(err)
		}
		if got := file.Round; got.Game().String() != want.String() || got.Score().Clicks() != len(clicks) {
			t.Fatalf("%v: got %d clicks and\n%s\nwant\n%s", clicks, got.Score().Clicks(), got.Game(), want)
		}
	})
}

func withoutFlagsBesideZeros(g engine.Game) engine.Game {
	for range g.Size().Cells() {
		for p := range g.Size().Points() {
			for q := range g.Size().Neighbors(p) {
				if g.Cell(p) == 0 && g.Cell(q) == engine.Flagged {
					g = g.Flag(q).Reveal(q)
				}
			}
		}
	}
	return g
}

func TestARAWVFThatWouldBeMisreadIsRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		rawvfWith("Autoflag: On", ""):                 "the rule Autoflag",
		rawvfWith("LAWNMOWER: on", ""):                "the rule Lawnmower",
		rawvfWith("ElmarTechnique: On", ""):           "the rule ElmarTechnique",
		rawvfWith("NonoMouse: 1", ""):                 "the rule NonoMouse",
		rawvfWith("Lives: 3", ""):                     "the rule Lives",
		rawvfWith("Lives: many", ""):                  "no number for Lives",
		rawvfWith("SuperClick: Sometimes", ""):        `"Sometimes" is not a valid value for SuperClick`,
		rawvfWith("SquareSize: big", ""):              "no number for SquareSize",
		rawvfWith("Mines: 3", ""):                     "the header says 3",
		rawvfWith("Height: 2", ""):                    "one row more than the 2",
		rawvfWith("", "l1,4") + rawvfWith("", "l3,1"): "several boards",
	})
	mustRead(t, rawvfWith("Autoflag: Off\nLives: 1", ""))
}

func TestARAWVFGivesItsMode(t *testing.T) {
	type kind struct{ hinted, known, noGuess bool }
	for mode, want := range map[string]kind{
		"Classic":        {},
		"Cheat (hinted)": {hinted: true},
		"UPK":            {known: true},
		"Classic NG":     {noGuess: true},
		"No Guess":       {noGuess: true},
	} {
		file := mustRead(t, rawvfWith("Mode: "+mode, "l1,4 l3,1"))
		if got := (kind{file.Round.Assisted, file.KnownBoard, file.Round.NoGuess}); got != want {
			t.Errorf("%s: got %+v", mode, got)
		}
		if file.Round.Ranked() || file.Setup != cornersFromTopRight {
			t.Errorf("%s: the game is ranked, or its board is not just a known one: %+v", mode, file.Setup)
		}
	}
}

func TestARAWVFGivesItsDate(t *testing.T) {
	utc := time.Date(2025, time.February, 1, 9, 33, 58, 0, time.UTC)
	for timestamp, want := range map[string]time.Time{
		"2025-02-01T17:33:58":          sampleDate,
		"2025-02-01 17:33:58":          sampleDate,
		"1.2.2025.17:33:58:9980":       sampleDate,
		"2025-02-01t09:33:58.000z":     utc,
		"2025-02-01T17:33:58+08:00":    utc,
		"2025-02-01T17:33:58.000+0800": utc,
		"1970-01-01T00:00:00Z":         {},
		"01/02/2025":                   {},
		"":                             {},
	} {
		if got := mustRead(t, rawvfWith("Timestamp: "+timestamp, "")).Began; !got.Equal(want) {
			t.Errorf("%q: got %v", timestamp, got)
		}
	}
}
