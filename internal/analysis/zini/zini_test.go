package zini

import (
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

func TestSmallBoards(t *testing.T) {
	for board, want := range map[string]int{
		"*.. ... ...": 1, // one opening
		"... .*. ...": 5, // open, flag and chord one side; then chord two more
		"*.*.* .*.*.": 5, // no chord pays
	} {
		if got := Of(fixture.Layout(board)); got != want {
			t.Errorf("%s: got %d, want %d", board, got, want)
		}
	}
}

func TestReferenceBoards(t *testing.T) {
	type board struct {
		Name string
		Rows []string
		ZiNi int
	}
	fixture.Each(t, "zini.jsonl", func(t *testing.T, path string) {
		layouts := map[string]engine.Layout{}
		for _, b := range fixture.Lines[board](t, filepath.Join(filepath.Dir(path), "layouts.jsonl")) {
			layouts[b.Name] = fixture.Layout(strings.Join(b.Rows, " "))
		}
		for _, b := range fixture.Lines[board](t, path) {
			if got := Of(layouts[b.Name]); got != b.ZiNi {
				t.Errorf("%s: got %d, want %d", b.Name, got, b.ZiNi)
			}
		}
	})
}

func BenchmarkZiNi(b *testing.B) {
	for name, size := range map[string]engine.Size{"expert": engine.Expert.Size(), "largest": {Width: 255, Height: 255, Mines: 13000}} {
		layout := fixture.Cleared(size, 1).Layout
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Of(layout)
			}
		})
	}
}
