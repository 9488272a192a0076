package noguess

import (
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
)

func TestGoingOnAfterMovesProvesWhatPlayingAgainDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := engine.Size{Width: 16, Height: 16, Mines: rapid.IntRange(60, 120).Draw(t, "mines")}
		r := repairer{Generator: New(size, size.Center()), workLeft: maxRepairWork}
		r.source.Seed(rapid.Uint64().Draw(t, "seed"), 0)
		r.shuffled = r.candidates
		r.draw()
		r.field.countNeighbors(r.mines())
		r.play(t.Context())
		r.moveAlongFrontier(t.Context())
		goingOn := r.tracker.Undecided()
		r.play(t.Context())
		if again := r.tracker.Undecided(); again != goingOn {
			t.Fatalf("%d cells are undecided after going on, and %d after playing again", goingOn, again)
		}
	})
}
