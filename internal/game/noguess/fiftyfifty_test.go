package noguess

import (
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

func isRejectedUnplayed(layout engine.Layout, start engine.Point) bool {
	f := newField(layout.Size())
	f.lay(layout.Mines())
	return f.hasFiftyFifty(layout.Mines(), start)
}

func TestFiftyFifties(t *testing.T) {
	for _, c := range []struct {
		rule, board string
		want        bool
	}{
		{"a pair", `
			.....
			..*..
			..**.`, true},
		{"a number at its end tells a pair apart", `
			.....
			.....
			..**.`, false},
		{"a chain of two pairs", `
			.......
			.*.....
			.**..*.`, true},
		{"a square", `
			....
			.*..
			..*.
			...*`, true},
		{"a number at its corner tells a square apart", `
			....
			....
			..*.
			...*`, false},
		{"the first cell is known to be safe", `
			.*`, false},
	} {
		if got := isRejectedUnplayed(fixture.Layout(c.board), engine.Point{}); got != c.want {
			t.Errorf("%s: got %t", c.rule, got)
		}
	}
}

func TestNoBoardThatLogicClearsIsRejectedUnplayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := engine.Size{Width: rapid.IntRange(2, 8).Draw(t, "width"), Height: rapid.IntRange(1, 8).Draw(t, "height")}
		size.Mines = rapid.IntRange(1, size.Cells()/2).Draw(t, "mines")
		start := size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "start"))
		for seed := range uint64(100) {
			g, _ := engine.New(size, engine.Safe, seed)
			layout := g.Reveal(start).Layout()
			if isRejectedUnplayed(layout, start) && winnable(layout, start) {
				t.Fatalf("from %v:\n%s", start, layout)
			}
		}
	})
}
