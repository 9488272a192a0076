package solver

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

// withoutKept returns a copy of a tracker that has counted nothing yet.
func withoutKept(t *Tracker) *Tracker {
	fresh := t.fork()
	t.child = nil
	fresh.counter = counter{upToDateAt: outdated}
	return fresh
}

// checkCount counts, and wants the very same result as from a copy that kept nothing.
func checkCount(t *rapid.T, kept *Tracker) {
	fresh := withoutKept(kept)
	fits := kept.count(context.Background())
	got, want := &kept.counter, &fresh.counter
	if fits != fresh.count(context.Background()) || got.cost != want.cost {
		t.Fatalf("fits: %t, at a cost of %v, want %v", fits, got.cost, want.cost)
	}
	if !fits {
		return
	}
	if !slices.Equal(got.cells, want.cells) || !slices.Equal(got.boxes, want.boxes) {
		t.Fatalf("cells %v in %v, want %v in %v", got.cells, got.boxes, want.cells, want.boxes)
	}
	if got.logLayouts != want.logLayouts || got.outside != want.outside {
		t.Fatalf("%v layouts and a risk of %v outside, want %v and %v", got.logLayouts, got.outside, want.logLayouts, want.outside)
	}
}

func TestKeptCountsEqualFreshOnes(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		size := engine.Size{Width: 5 + random.IntN(25), Height: 5 + random.IntN(15)}
		size.Mines = size.Cells() * (15 + random.IntN(20)) / 100
		g, _ := engine.New(size, engine.Safe, random.Uint64())
		games := []engine.Game{g.Reveal(size.Center())}
		var tracker Tracker
		tracker.Load(See(games[0]))
		for range 60 {
			g, cell := games[len(games)-1], size.Point(random.IntN(size.Cells()))
			switch {
			case random.IntN(8) == 0: // some undos
				games = games[:max(1, len(games)-1-random.IntN(3))]
				g = games[len(games)-1]
				tracker.Load(See(g))
			case random.IntN(4) == 0:
				tracker.Next(ctx)
			case !g.Layout().Mine(cell):
				g = g.Reveal(cell)
				games = append(games, g)
				for p := range size.Points() {
					if g.Cell(p).IsOpen() {
						tracker.Show(p, g.Cell(p))
					}
				}
			}
			checkCount(t, &tracker)
			odds := SolveGame(ctx, g)
			for p := range size.Points() {
				if want, _ := odds.At(p); !agrees(tracker.Risk(p), want) {
					t.Fatalf("%v has risk %v, want %v in\n%s", p, tracker.Risk(p), want, g)
				}
			}
			if !agrees(tracker.MinRisk(), odds.MinRisk()) {
				t.Fatalf("the lowest risk is %v, want %v in\n%s", tracker.MinRisk(), odds.MinRisk(), g)
			}
			// A fork may be shown a number that is wrong, and must leave its parent as it was.
			trial := tracker.fork()
			trial.Show(size.Point(random.IntN(size.Cells())), engine.Cell(random.IntN(4)))
			checkCount(t, trial)
		}
	})
}

func TestAMoveLeavesFarComponentsUncounted(t *testing.T) {
	var tracker Tracker
	tracker.Load(position(4, "1#######1 ######### #########"))
	tracker.count(t.Context())
	far := tracker.counter.components[1]
	far.work = math.MaxInt16 // a count would set it again

	trial := tracker.fork()
	for _, next := range []*Tracker{trial, &tracker} {
		next.Show(engine.Point{Col: 1}, 2)
		next.count(t.Context())
		if all := next.counter.components; len(all[0].clues) != 2 || all[1].work != math.MaxInt16 {
			t.Errorf("the near component has %d clues, and the far one took %d work", len(all[0].clues), all[1].work)
		}
	}
}

func TestAnotherBoardsNumberIsCountedAgain(t *testing.T) {
	var tracker Tracker
	for board, want := range map[string]float64{"1### ####": 1.0 / 3, "2### ####": 2.0 / 3} {
		tracker.Load(position(3, board))
		tracker.Count(t.Context())
		if got := tracker.Risk(engine.Point{Col: 1}); !agrees(got, want) {
			t.Errorf("%s: got %v, want %v", board, got, want)
		}
	}
}

func TestACountFollowsAMovedMine(t *testing.T) {
	var tracker Tracker
	tracker.Load(position(3, "1#### ##### ####2"))
	tracker.Count(t.Context())
	tracker.MoveMine(fixture.At(3, 4), fixture.At(1, 2))
	tracker.Count(t.Context())
	if got := tracker.Risk(fixture.At(1, 2)); !agrees(got, 2.0/3) {
		t.Errorf("got %v, want 2/3", got)
	}
}
