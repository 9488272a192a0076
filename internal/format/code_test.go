package format

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// cornersCode was written by the first release. Codes that people have shared
// must open in every later one.
const cornersCode = "ms1FsOr216srCL"

func TestAVersion1CodeStillOpens(t *testing.T) {
	wantSetup(t, cornersCode, cornersFromTopRight)
}

func TestACodeIsFoundInTheTextAroundIt(t *testing.T) {
	for _, text := range []string{
		cornersCode,
		"\ufeff ms1Fs\r\nOr21 \u200b6srCL\n",
		"minesweeper --board " + cornersCode,
		"$ ./minesweeper.exe --board='" + cornersCode + "'\n",
		"Board code: " + cornersCode + ". Have fun...",
		"棋盘代码：" + cornersCode + "试试看",
		cornersCode + "\nbeat that",
		"> minesweeper --board ms1FsOr\n> 216srCL and tell me",
		"ms1 codes are short: `" + cornersCode + "`, again " + cornersCode,
		"9x9x10\n" + cornersCode,
		"##1.\n##1.\nminesweeper --board " + cornersCode,
		"Get it from https://example.com/game and type " + cornersCode,
	} {
		wantSetup(t, text, cornersFromTopRight)
	}
}

func TestATextWithNoOneSoundCodeIsRefused(t *testing.T) {
	other := Code(corners, fixture.At(2, 2))
	wantRefusals(t, map[string]string{
		"minesweeper --board ms1FsOr216srCX":  "code is mistyped",
		"try " + cornersCode + " or " + other: "several boards",
		"try ms1FsOr216srCX or " + other:      "several boards",
		"try " + strings.Repeat("ms1 ", 1000): "several boards",
		"try ms2FsOr2" + checksum("ms2FsOr2"): "newer version",
	})
}

func TestTheLargestBoardsCodeIsFoundWhenWrapped(t *testing.T) {
	game, err := engine.New(engine.Size{Width: 255, Height: 255, Mines: 32_000}, engine.Safe, 1)
	if err != nil {
		t.Fatal(err)
	}
	want := round.Given(game.Reveal(fixture.At(1, 1)).Layout(), fixture.At(1, 1))
	text := "minesweeper --board "
	for piece := range slices.Chunk([]byte(Code(want.Layout, want.Start)), 24) {
		text += string(piece) + "\n"
	}
	if file, err := Read("", []byte(text+"Good luck")); err != nil || file.Setup != want {
		t.Errorf("got %+v: %v", file.Setup.Size, err)
	}
}

func TestTheLongestExpertCodeFitsALine(t *testing.T) {
	size := engine.Expert.Size()
	var mines []engine.Point // as early as they can be, which ranks last
	for i := range size.Mines {
		mines = append(mines, size.Point(i))
	}
	layout, err := engine.NewLayout(size.Width, size.Height, mines)
	if err != nil {
		t.Fatal(err)
	}
	if code := Code(layout, fixture.At(16, 30)); len(code) > 80 {
		t.Errorf("%d characters", len(code))
	}
}

func TestAMistypedCodeIsRefused(t *testing.T) {
	r := fixture.Cleared(engine.Expert.Size(), 1)
	code := Code(r.Layout, r.Start)
	for i := range code {
		before, char, after := code[:i], code[i:i+1], code[i+1:]
		typos := []string{before, before + after, before + char + char + after}
		if after != "" {
			typos = append(typos, before+after[:1]+char+after[1:])
		}
		for other := '0'; other <= 'z'; other++ {
			typos = append(typos, before+string(other)+after)
		}
		for _, typo := range typos {
			if _, err := Read("", []byte(typo)); err == nil && typo != code {
				t.Fatalf("%s was read", typo)
			}
		}
	}
}
