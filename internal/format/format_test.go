package format

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// corners is the board that most tests write in some way.
var corners = fixture.Layout(`
	*...
	....
	...*`)

var cornersFromTopRight = round.Given(corners, fixture.At(1, 4))

func wantSetup(t *testing.T, text string, want round.Setup) {
	t.Helper()
	file, err := Read("", []byte(text))
	if err != nil || file.Setup != want {
		t.Errorf("%q: %v, start %v\n%s", text, err, file.Setup.Start, file.Setup.Layout)
	}
}

// wantPosition takes a board as [engine.Game.String] draws it.
func wantPosition(t *testing.T, text string, mines int, boardText string) {
	t.Helper()
	file, err := Read("", []byte(text))
	got := boardTextOf(file.Position)
	if err != nil || file.Kind != Position || file.Position.Size.Mines != mines || got != fixture.Board(boardText) {
		t.Errorf("%q: %v, %d mines\n%s", text, err, file.Position.Size.Mines, got)
	}
}

func boardTextOf(pos solver.Position) string {
	var boardText strings.Builder
	for p := range pos.Size.Points() {
		boardText.WriteString(pos.At(p).String())
		if p.Col == pos.Size.Width-1 {
			boardText.WriteByte('\n')
		}
	}
	return boardText.String()
}

// wantRefusals takes texts, and a part of the message that each must get.
func wantRefusals(t *testing.T, causes map[string]string) {
	t.Helper()
	for text, cause := range causes {
		_, err := Read("", []byte(text))
		wantCause(t, text, err, cause)
	}
}

func wantCause(t *testing.T, input string, err error, cause string) {
	t.Helper()
	if err == nil {
		t.Errorf("%.80q was read, want %q", input, cause)
		return
	}
	message := i18n.English.Printer().Err(err)
	if !strings.Contains(message, cause) || strings.ContainsAny(message, "\n\x1b") {
		t.Errorf("%.80q: got %q, want %q", input, message, cause)
	}
}

func utf16(t *testing.T, order unicode.Endianness, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestABoardReadsTheSameHoweverItIsSaved(t *testing.T) {
	for _, text := range []string{
		"*..S\n....\n...*\n",
		"\ufeff*..S\r\n....\r\n...*",
		"*..s\r....\r...*\r",
		"\n\n*..S\n\n....\n \n...*\n\n",
		"* . . S\n. . . .\n.\t.\t.\t*\n",
		"```text\n*..S\n....\n...*\n```",
		"My board, no. 3...\n\n*..S\n....\n...*",
		"*** Sunday ***\n*..S\n....\n...*",
		"2025-12-25\n*..S\n....\n...*",
		"Hard\n*..S\n....\n...*",
		"9x9: too big\n*..S\n....\n...*",
		"4x3x2\n*..S\n....\n...*",
		"3x4x2\n*..S\n....\n...*",
		"棋盘\n＊．．Ｓ\n．．．．\n．．．＊",
		"J\xfcrg\n*..S\n....\n...*",
		utf16(t, unicode.LittleEndian, "*..S\r\n....\r\n...*"),
		utf16(t, unicode.BigEndian, "*..S\r\n....\r\n...*"),
		"4x3:3,0,u801",
		" 4X3n2:3,0,801\n",
		"4x3:3,0,\nu801",
	} {
		wantSetup(t, text, cornersFromTopRight)
	}
	for _, text := range []string{
		"\x04\x03\x00\x02\x03\x02\x00\x00",
		"04 03 00 02 00 00 03 02\r\n",
		"4x3x2\nF1HH\nHHHH\nHHH?\nnotes",
	} {
		wantSetup(t, text, round.Given(corners, round.NoCell))
	}
}

func TestABrokenFileNamesItsCause(t *testing.T) {
	wantRefusals(t, map[string]string{
		" \n":                              "the file is empty",
		"*..\n\n....":                      "line 3: the row has 4 cells, not 3",
		"*.x.\n....":                       `line 1: unexpected character "x"`,
		"*..\n.\x1b.":                      `line 2: unexpected character "\x1b"`,
		"*.S\nS..":                         "line 2: a second start",
		"...\n...":                         "holds 1 to 5 mines, not 0",
		"hello":                            "no board found",
		"9x9n10#12345":                     "holds a seed",
		"4x3:0,0,u801":                     "mistyped",
		"\x04\x03\x00\x02\x00\x00\x00\x00": "repeated or off the board",
		"\x89PNG\r\n\x1a\n\x00\x00":        "known format",
		"*rmv\x00\x03":                     "version 3",

		"Width: 2\nHeight: 1\nMines: 1\nMode: Cheat\nBoard:\n*0": "other rules",
		"Width: 2\nMines: 1\nBoard:\n*0":                         "line 3: the header has no number for Height",

		strings.Repeat("*.\n", 256):     "line 256: a board has at most 255",
		strings.Repeat("*.", 128):       "line 1: a board has at most 255",
		strings.Repeat(".", maxBytes+1): "limit of 16 MB",
	})
}

func TestTheExtensionChoosesTheError(t *testing.T) {
	for _, c := range []struct{ name, data, cause string }{
		{"a.mine", "hello", "WIDTHxHEIGHTxMINES"},
		{"a.mbf", "\x04\x03\x00\x02\x00\x00\x03", "length does not match"},
		{"a.avf", "\x89PNG\r\n\x1a\n\x00\x00", "not AVF"},
		{"a.mvf", "\x08\x08\x00\x35\x00\x00\x00", "MVF"},
		{"a.mvf", "a header like text", "MVF"},
		{"", mvfSignature + strings.Repeat("x", 100) + "\x00\x01", "MVF"},
	} {
		_, err := Read(c.name, []byte(c.data))
		wantCause(t, c.data, err, c.cause)
	}
}

func TestAnMBFMayStartLikeAnotherFormat(t *testing.T) {
	for _, start := range []string{mvfSignature, "\xff\xfe", "\xfe\xff"} {
		file, err := Read("", []byte(start+"\x00\x01\x0a\x0a"))
		if want := (engine.Size{Width: int(start[0]), Height: int(start[1]), Mines: 1}); err != nil || file.Setup.Size != want {
			t.Errorf("%q: got %+v: %v", start, file.Setup.Size, err)
		}
	}
}

func TestNoRowIsSkippedAsATitle(t *testing.T) {
	wantRefusals(t, map[string]string{
		"0001..\n0012..\n222...\n*.....":     "add the line 6x4xMINES above it",
		"1HH\nHHH":                           "add the line 3x2xMINES above it",
		"##1.\n*...":                         "add the line 4x2xMINES above it",
		"6x2/1\n0001..\n*.....":              "add the line 6x2xMINES above it",
		"Try this: .*....\n*.....":           "line 1: this could be a row or a title",
		"Board:. * . . S .\n*.....":          "line 1: this could be a row or a title",
		".*.... <- top row\n*.....":          "line 1: this could be a row or a title",
		"3x2x2\n1HH\nHH1\nstuck here: HHF":   "line 4: this is one row more",
		"3x2x2\n1HH\nHH1\n011 <- stuck here": "line 4: this is one row more",
		"0001\n*.....":                       "line 1: this could be a row or a title",
		"xxooxx\n*.....":                     "line 1: this could be a row or a title",
		"--x---\n*.....":                     "line 1: this could be a row or a title",
		"Title\n□□■□□□\n*.....":              "line 2: this could be a row or a title",
		"1HH\n3x1x1\nHH1":                    "line 1: this could be a row or a title",
		"4x3x2\n*..S\n...*":                  "line 1: the rows make a board of 4x2x2, but the header says 4x3x2",
	})
}

func TestTwoBoardsAreNeverReadAsOne(t *testing.T) {
	wantRefusals(t, map[string]string{
		"*..\n...\n\n...\n..*":                        "line 4: a second board may start here",
		"*.S\n...\n\n...\n..*":                        "line 4: a second board",
		"*..\n\n...\n\n\n\n...\n\n..*":                "line 7: a second board",
		"```\n*..\n...\n```\n```\n...\n..*\n```":      "line 6: a second board",
		"*..\r\n...\r\n\r\n.*.\r\n...\r\n\r\n..*\r\n": "line 4: a second board",
	})
	const onOneLine = "*.. ...  ... ..*"
	_, err := Load(onOneLine, nil)
	wantCause(t, onOneLine, err, "a second board")
}

func TestABlankLineInsideOneBoardDoesNotMatter(t *testing.T) {
	tall := round.Given(fixture.Layout("*.. ... ... ..*"), round.NoCell)
	wantSetup(t, "*..\n\n...\n...\n..*", tall)
	wantSetup(t, "3x4x2\n*..\n...\n\n...\n..*", tall)

	beginner := fixture.Cleared(engine.Beginner.Size(), 1).Layout
	rows := strings.Fields(beginner.String())
	wantSetup(t, strings.Join(slices.Insert(rows, 4, ""), "\n"), round.Given(beginner, round.NoCell))
}

// anyBoard draws a board, with or without a start cell.
func anyBoard(t *rapid.T) round.Setup {
	var size engine.Size
	size.Width = rapid.IntRange(2, 40).Draw(t, "width")
	size.Height = rapid.IntRange(1, 30).Draw(t, "height")
	size.Mines = rapid.IntRange(1, size.Cells()-1).Draw(t, "mines")
	game, err := engine.New(size, engine.Safe, rapid.Uint64().Draw(t, "seed"))
	if err != nil {
		t.Fatal(err)
	}
	start := size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "start"))
	layout := game.Reveal(start).Layout()
	if rapid.Bool().Draw(t, "unmarked") {
		start = round.NoCell
	}
	return round.Given(layout, start)
}

func TestBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyBoard(t)
		withStart := [][]byte{writeTextBoard(board(want.Layout, want.Start)), []byte(Code(want.Layout, want.Start))}
		for _, data := range withStart {
			if file, err := Read("", data); err != nil || file.Setup != want {
				t.Fatalf("%s: %v", data, err)
			}
		}
		lost := engine.FromLayout(want.Layout).Reveal(want.Layout.Mines()[0])
		withoutStart := [][]byte{writeMBF(board(want.Layout, round.NoCell)), fmt.Appendf(nil, "% x", writeMBF(board(want.Layout, round.NoCell))), Mine(lost)}
		for _, data := range withoutStart {
			if file, err := Read("", data); err != nil || file.Setup.Layout != want.Layout {
				t.Fatalf("%q: %v", data, err)
			}
		}
	})
}

// boardFacts are what the shared data says of a file. It gives no 3BV for a game ID.
type boardFacts struct{ Width, Height, Mines, BBBV, Flags, Open int }

func factsOf(file File) boardFacts {
	if file.Kind != Position {
		size := file.Setup.Size
		return boardFacts{Width: size.Width, Height: size.Height, Mines: size.Mines, BBBV: file.Setup.Layout.Figures().BBBV}
	}
	size := file.Position.Size
	facts := boardFacts{Width: size.Width, Height: size.Height, Mines: size.Mines}
	for p := range size.Points() {
		cell := file.Position.At(p)
		if cell.IsOpen() {
			facts.Open++
		}
		if cell == engine.Flagged {
			facts.Flags++
		}
	}
	return facts
}

func TestOtherProgramsBoards(t *testing.T) {
	type entry struct {
		File     string
		Expected json.RawMessage // a list for a file of game IDs
	}
	for _, e := range fixture.Lines[entry](t, fixture.Shared(t, "boards/expected.jsonl")) {
		data := fixture.Read(t, fixture.Shared(t, "boards/"+e.File))
		var list []boardFacts
		if json.Unmarshal(e.Expected, &list) == nil {
			checkGameIDs(t, strings.Fields(string(data)), list)
			continue
		}
		var want boardFacts
		if err := json.Unmarshal(e.Expected, &want); err != nil {
			t.Fatal(err)
		}
		if file, err := Read(e.File, data); err != nil || factsOf(file) != want {
			t.Errorf("%s: got %+v, want %+v: %v", e.File, factsOf(file), want, err)
		}
	}
}

func checkGameIDs(t *testing.T, ids []string, wants []boardFacts) {
	t.Helper()
	for i, want := range wants {
		file, err := Read("", []byte(ids[i]))
		setup := file.Setup
		if err != nil || setup.Size != (engine.Size{Width: want.Width, Height: want.Height, Mines: want.Mines}) {
			t.Fatalf("%s: got %+v, want %+v: %v", ids[i], setup.Size, want, err)
		}
		if engine.FromLayout(setup.Layout).Reveal(setup.Start).Cell(setup.Start) != 0 {
			t.Errorf("%s: the start cell opens no area", ids[i])
		}
	}
}
