package engine_test

import (
	"strings"
	"testing"

	"minesweeper/engine"
)

func TestParseLayoutUndoesString(t *testing.T) {
	for seed := range uint64(30) {
		game, _ := engine.New(engine.Level(seed%3).Size(), engine.Safe, seed)
		want := game.Reveal(engine.Point{}).Layout()
		for _, text := range []string{want.String(), strings.ReplaceAll("\n"+want.String(), "\n", "\r\n\t")} {
			if got, err := engine.ParseLayout(text); err != nil || got != want {
				t.Errorf("%q gave %v, %v", text, got, err)
			}
		}
	}
}

func TestParseLayoutNamesWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":        "no rows",
		"*.\n.雷":  "row 2, column 2 is '雷'",
		"*..\n..": "row 2 has 2 cells",
		"**\n**":  "mines",
	} {
		if _, err := engine.ParseLayout(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func FuzzParseLayout(f *testing.F) {
	f.Add("*..\n...\n")
	f.Fuzz(func(t *testing.T, text string) {
		layout, err := engine.ParseLayout(text)
		if err == nil && layout.String() != strings.Join(strings.Fields(text), "\n")+"\n" {
			t.Errorf("%q was read as\n%s", text, layout)
		}
	})
}
