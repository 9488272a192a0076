package solver

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

// winsFrom returns how many layouts perfect play wins after opening a cell.
func winsFrom(size engine.Size, sets []uint32, cell int, memo map[string]int) (wins int) {
	parts := map[int][]uint32{}
	for _, set := range sets {
		if n := numberAt(size, set, cell); n >= 0 {
			parts[n] = append(parts[n], set)
		}
	}
	for _, part := range parts {
		if len(part) < len(sets) {
			wins += bestWins(size, part, memo)
		}
	}
	return wins
}

func bestWins(size engine.Size, sets []uint32, memo map[string]int) int {
	key := fmt.Sprint(sets)
	if _, ok := memo[key]; !ok {
		best := 1
		for cell := 0; cell < size.Cells() && len(sets) > 1; cell++ {
			best = max(best, winsFrom(size, sets, cell, memo))
		}
		memo[key] = best
	}
	return memo[key]
}

func TestEndgameAdviceIsPerfect(t *testing.T) {
	guesses := 0
	for range 3 {
		rapid.Check(t, func(t *rapid.T) {
			pos := smallPosition(t, 0)
			sets, memo := layouts(pos), map[string]int{}
			advice, ok := Advise(t.Context(), pos)
			if !ok || advice.Risk == 0 || len(sets) > 60 {
				return
			}
			guesses++
			got := winsFrom(pos.Size, sets, pos.Size.Index(advice.Cell), memo)
			want := bestWins(pos.Size, sets, memo)
			if got != want {
				t.Fatalf("%v in %v wins %d layouts, and the best move %d", advice.Cell, pos, got, want)
			}
		})
	}
	if guesses < 30 {
		t.Errorf("only %d positions needed a guess", guesses)
	}
}

func TestAnUnavoidableFiftyFiftyIsTakenBeforeSaferCells(t *testing.T) {
	// One of the two cells in the corner is a mine, and only mines could tell which.
	advice, _ := Advise(t.Context(), position(12, `
		##################
		14################
		02################`))
	if advice.Reason != Unavoidable || advice.Cell.Row != 0 || advice.Cell.Col > 1 || advice.MinRisk >= advice.Risk {
		t.Errorf("got %+v", advice)
	}
}

func TestAnUninformativeCellIsSkipped(t *testing.T) {
	tracker := acquire(position(1, "1# ##"))
	defer tracker.release()
	if !tracker.isUninformative(tracker.index(fixture.At(2, 2))) {
		t.Error("a cell that sees just what a clue sees can tell nothing")
	}
	tracker.Load(position(2, "1## ###"))
	if tracker.isUninformative(tracker.index(fixture.At(2, 2))) {
		t.Error("a cell that sees more than any clue can tell something")
	}
}

// BenchmarkAdvice times the guesses of Expert games, played by the advice itself.
func BenchmarkAdvice(b *testing.B) {
	var times []time.Duration
	g, _ := engine.New(engine.Expert.Size(), engine.Safe, 1)
	for b.Loop() {
		g = g.Restart().Reveal(engine.Point{})
		for turn := 0; !g.Status().Over(); turn++ {
			if turn > g.Size().Cells() {
				b.Fatalf("the advice opens nothing:\n%s", g)
			}
			pos := See(g)
			cells := SolveGame(b.Context(), g).Safe()
			if cells == nil {
				start := time.Now()
				advice, _ := Advise(b.Context(), pos)
				times = append(times, time.Since(start))
				cells = []engine.Point{advice.Cell}
			}
			for _, p := range cells {
				g = g.Reveal(p)
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1e3, "max-ms")
}
