package format

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/fixture"
	"minesweeper/internal/round"
)

func TestABoardReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := round.Given(fixture.Layout("*... .... ...*"), fixture.At(1, 4))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("*..S\r\n....\r\n...*")
	code := Code(want.Layout, want.Start)
	for _, text := range []string{
		"*..S\n....\n...*\n", "\ufeff*..S\r\n....\r\n...*", "*..s\r....\r...*\r", "\n\n*..S\n\n....\n \n...*\n\n",
		"* . . S\n. . . .\n.\t.\t.\t*\n", "My board, no. 3...\n\n*..S\n....\n...*", "4x3x2\n*..S\n....\n...*", "*** Sunday ***\n*..S\n....\n...*",
		"棋盘\n＊．．Ｓ\n．．．．\n．．．＊", utf16, "4x3:3,0,u801", " 4X3n2:3,0,801\n",
		code, "\ufeff " + code[:5] + "\r\n" + code[5:9] + " \u200b" + code[9:] + "\n",
	} {
		if file, err := Read("board.txt", []byte(text)); err != nil || file.Setup != want {
			t.Errorf("%q: %v\n%s", text, err, file.Setup.Layout)
		}
	}
	for _, data := range []string{"\x04\x03\x00\x02\x03\x02\x00\x00", "04 03 00 02 00 00 03 02\r\n", "4x3x2\nF1HH\nHHHH\nHHH?\nnotes"} {
		if file, err := Read("", []byte(data)); err != nil || file.Setup.Layout != want.Layout {
			t.Errorf("%q: %v\n%s", data, err, file.Setup.Layout)
		}
	}
}

func TestABrokenFileNamesItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{"", " \n", "the file is empty"},
		{"", "*..\n\n....", "line 3: the row has 4 cells, not 3"},
		{"", "*.x.\n....", `line 1: unexpected character "x"`},
		{"", "*..\n.\x1b.", `line 2: unexpected character "\x1b"`},
		{"", "*.S\nS..", "line 2: a second start"},
		{"", "...\n...", "holds 1 to 5 mines, not 0"},
		{"", strings.Repeat("*.\n", 256), "line 256: a board has at most 255"},
		{"", "hello", "no board found"},
		{"", "3x2x1\n1HH\n", "ends after 1 of its 2 rows"},
		{"", "3x2x1\n1HH\nHH", "line 3: the row has 2 cells"},
		{"", "300x2x1\n", "line 1: width and height"},
		{"a.mine", "1HH\nHHH", "WIDTHxHEIGHTxMINES"},
		{"", "9x9n10#12345", "holds a seed"},
		{"", "4x3:0,0,u801", "mistyped"},
		{"a.mbf", "\x04\x03\x00\x02\x00\x00\x03", "length does not match"},
		{"", "\x04\x03\x00\x02\x00\x00\x00\x00", "repeated or off the board"},
		{"a.mvf", "\x11\x4d\x00\x35\x00\x00\x00", "MVF"},
		{"a.avf", "\x89PNG\r\n\x1a\n\x00\x00", "not AVF"},
		{"", "\x89PNG\r\n\x1a\n\x00\x00", "known format"},
		{"", "*rmv\x00\x03", "version 3"},
		{"", "Width: 2\nHeight: 1\nMines: 1\nMode: Cheat\nBoard:\n*0", "other rules"},
		{"", "Width: 2\nMines: 1\nBoard:\n*0", "line 3: the header has no number for Height"},
		{"", strings.Repeat(".", maxBytes+1), "limit of 16 MB"},
	} {
		if _, err := Read(c[0], []byte(c[1])); err == nil || !strings.Contains(err.Error(), c[2]) || strings.ContainsAny(err.Error(), "\n\x1b") {
			t.Errorf("%.40q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestAListGivesEachBoard(t *testing.T) {
	a, b := fixture.Round("*... .... ...*", "o1,4"), fixture.Round("..** ....", "o2,1")
	for text, want := range map[string]string{
		Code(a.Layout, a.Start) + "\r\n\r\n" + Code(b.Layout, b.Start):          "4x3 4x2",
		fmt.Sprintf("% X\n% X\n", MBF(a.Layout), MBF(b.Layout)):                 "4x3 4x2",
		fmt.Sprintf("%s\n%s", Text(a.Layout, a.Start), Text(b.Layout, b.Start)): "4x3 4x2",
		"4x3:3,0,u801\n4x3:oops\n4x2:0,1,u30":                                   "4x3 -: board 2: the Tatham game ID is mistyped or incomplete 4x2",
		"*..S\n\n*...\n\n...*\n":                                                "4x3",
		"*..S\n\n*...\n\nS..*\n":                                                "-: line 5: a second start cell S; a board has at most one",
		Code(a.Layout, a.Start)[:12] + "\n" + Code(a.Layout, a.Start)[12:]:      "4x3",
	} {
		var got []string
		for file, err := range LoadAll("-", strings.NewReader(text)) {
			if got = append(got, fmt.Sprintf("%dx%d", file.Setup.Size.Width, file.Setup.Size.Height)); err != nil {
				got[len(got)-1] = err.Error()
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q", text, got)
		}
		if _, err := Load("-", strings.NewReader(text)); len(got) > 1 && !strings.Contains(fmt.Sprint(err), "several boards") {
			t.Errorf("%q as one board: %v", text, err)
		}
	}
}

func anyBoard(t *rapid.T) round.Setup {
	size := engine.Size{Width: rapid.IntRange(2, 40).Draw(t, "width"), Height: rapid.IntRange(1, 30).Draw(t, "height")}
	size.Mines = rapid.IntRange(1, size.Cells()-1).Draw(t, "mines")
	g, _ := engine.New(size, engine.Safe, rapid.Uint64().Draw(t, "seed"))
	start := size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "start"))
	return round.Given(g.Reveal(start).Layout(), rapid.SampledFrom([]engine.Point{start, round.NoCell}).Draw(t, "marked"))
}

func TestBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyBoard(t)
		for _, data := range [][]byte{Text(want.Layout, want.Start), []byte(Code(want.Layout, want.Start))} {
			if file, err := Read("", data); err != nil || file.Setup != want {
				t.Fatalf("%s: %v", data, err)
			}
		}
		for _, data := range [][]byte{MBF(want.Layout), fmt.Appendf(nil, "% x", MBF(want.Layout)), Mine(engine.FromLayout(want.Layout).Reveal(want.Layout.Mines()[0]))} {
			if file, err := Read("", data); err != nil || file.Setup.Layout != want.Layout {
				t.Fatalf("%q: %v", data, err)
			}
		}
	})
}

// Codes that people have shared must open in every release.
func TestAVersion1CodeStillOpens(t *testing.T) {
	const code = "ms1FsOr216srCL"
	want := round.Given(fixture.Layout("*... .... ...*"), fixture.At(1, 4))
	if file, err := Read("", []byte(code)); err != nil || file.Setup != want {
		t.Errorf("%v\n%s", err, file.Setup.Layout)
	}
}

func TestTheLongestExpertCodeFitsALine(t *testing.T) {
	layout := fixture.Layout(strings.Repeat(strings.Repeat("*", 30)+" ", 3) + "*********" + strings.Repeat(".", 21) + strings.Repeat(" "+strings.Repeat(".", 30), 12))
	if code := Code(layout, fixture.At(16, 30)); len(code) > 80 || layout.Size() != engine.Expert.Size() {
		t.Errorf("%d characters", len(code))
	}
}

func TestAMistypedCodeIsRefused(t *testing.T) {
	r := fixture.Cleared(engine.Expert.Size(), 1)
	code := Code(r.Layout, r.Start)
	for i := range code {
		typos := []string{code[:i], code[:i] + code[i+1:], code[:i+1] + code[i:], code[:i] + code[min(i+1, len(code)-1):min(i+2, len(code))] + code[i:i+1] + code[min(i+2, len(code)):]}
		for c := byte('0'); c <= 'z'; c++ {
			typos = append(typos, code[:i]+string(c)+code[i+1:])
		}
		for _, typo := range typos {
			if _, err := Read("", []byte(typo)); err == nil && typo != code {
				t.Fatalf("%s was read", typo)
			}
		}
	}
}

func TestOtherProgramsBoards(t *testing.T) {
	type expected struct{ Width, Height, Mines, BBBV, Flags, Open int }
	for _, e := range fixture.Lines[struct {
		File     string
		Expected json.RawMessage
	}](t, fixture.Shared(t, "boards/expected.jsonl")) {
		data := fixture.Read(t, fixture.Shared(t, "boards/"+e.File))
		files, wants := [][]byte{data}, make([]expected, 1)
		if json.Unmarshal(e.Expected, &wants[0]) != nil && json.Unmarshal(e.Expected, &wants) == nil {
			files = bytes.Fields(data)
		}
		for i, want := range wants {
			file, err := Read(e.File, files[i])
			size, got := file.Setup.Size, expected{}
			switch {
			case file.Kind == Position:
				size = file.Position.Size
			case want.BBBV > 0:
				got.BBBV = file.Setup.Layout.Figures().BBBV
			case engine.FromLayout(file.Setup.Layout).Reveal(file.Setup.Start).Cell(file.Setup.Start) != 0:
				t.Errorf("%s: the start cell opens no area", files[i])
			}
			for p := range file.Position.Size.Points() {
				if c := file.Position.At(p); c.IsOpen() {
					got.Open++
				} else if c == engine.Flagged {
					got.Flags++
				}
			}
			if got.Width, got.Height, got.Mines = size.Width, size.Height, size.Mines; err != nil || got != want {
				t.Errorf("%s: got %+v, want %+v: %v", e.File, got, want, err)
			}
		}
	}
}
