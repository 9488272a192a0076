package format

import (
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func TestAnExportSaysWhatSetsItsGameApart(t *testing.T) {
	for _, format := range Writable(Replay) {
		for bits := range 8 {
			r := fixture.Round("*... .... ...*", "o1,4 o3,1")
			r.Origin = round.Imported
			r.Assisted, r.NoGuess = bits&1 != 0, bits&2 != 0
			known := bits&4 != 0
			got, err := Read("game"+format.Extension(), format.write(File{Round: r, KnownBoard: known}))
			if err != nil {
				t.Fatal(err)
			}
			if got.Round.Assisted != r.Assisted || got.Round.NoGuess != r.NoGuess || got.KnownBoard != known {
				t.Errorf("%s, %03b: hinted %t, no-guess %t, known %t", format.Name, bits, got.Round.Assisted, got.Round.NoGuess, got.KnownBoard)
			}
		}
	}
}
