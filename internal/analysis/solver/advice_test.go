package solver

import (
	"fmt"
	"math"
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
	if guesses < 30 && !testing.Short() { // which tries a fifth as many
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

func TestACellThatWouldRuleOutAFiftyFiftyGetsABonus(t *testing.T) {
	// The two cells above the numbers, or the two below, are a 50/50 only if the cell beside the 3 is a mine.
	tracker := acquire(position(12, `
		##################
		13################
		##################`))
	defer tracker.release()
	tracker.count(t.Context())
	beside := candidate{at: tracker.index(fixture.At(2, 3))}
	farOff := candidate{at: tracker.index(fixture.At(2, 9))}
	candidates := []candidate{beside, farOff}
	for i, c := range candidates {
		candidates[i].safety = 1 - tracker.risk(c.at)
	}
	tracker.rateFiftyFifties(t.Context(), candidates)
	if candidates[0].bonus < 0.01 || math.Abs(candidates[1].bonus) > 0.005 {
		t.Errorf("got %+v", candidates)
	}
}

// eachGuess plays a game by the advice, and calls look before every guess.
func eachGuess(t *testing.T, size engine.Size, seed uint64, look func(engine.Game, *Tracker, Advice)) {
	g, _ := engine.New(size, engine.Safe, seed)
	var tracker Tracker
	tracker.Reset(size)
	for advice := (Advice{}); ; {
		g = g.Reveal(advice.Cell)
		if g.Status().Over() {
			return
		}
		tracker.Show(advice.Cell, g.Cell(advice.Cell))
		advice, _ = tracker.Advise(t.Context())
		if advice.Risk > 0 {
			look(g, &tracker, advice)
		}
	}
}

func TestAdviceDependsOnThePositionAlone(t *testing.T) {
	guesses := 0
	for seed := range uint64(60) {
		eachGuess(t, engine.Expert.Size(), seed, func(g engine.Game, tracker *Tracker, kept Advice) {
			guesses++
			if cell, _ := tracker.GuessWithin(t.Context(), engine.Point{}, 30, 16); cell != kept.Cell {
				t.Errorf("got %v within the whole board, want %v, in\n%s", cell, kept.Cell, g)
			}
			if fresh, _ := Advise(t.Context(), See(g)); fresh.Cell != kept.Cell || fresh.Reason != kept.Reason {
				t.Errorf("got %+v while following, and %+v afresh, in\n%s", kept, fresh, g)
			}
		})
	}
	if guesses < 100 {
		t.Errorf("only %d positions needed a guess", guesses)
	}
}

// The endgame search knows what each guess is worth, so it can judge the look ahead.
func TestLookingFurtherAheadWinsMore(t *testing.T) {
	var safest, quick, deep float64
	for seed := range uint64(1500) {
		eachGuess(t, engine.Size{Width: 8, Height: 6, Mines: 11}, seed, func(_ engine.Game, tracker *Tracker, _ Advice) {
			if layouts := math.Exp(tracker.counter.logLayouts); layouts < 50 || layouts > maxEndgameLayouts {
				return
			}
			candidates, search := tracker.candidates(), lookAhead{ctx: t.Context()}
			safest += winChance(tracker, candidates[0].at)
			quick += winChance(tracker, search.finalists(tracker, candidates)[0].at)
			deep += winChance(tracker, search.best(tracker, candidates))
		})
	}
	t.Log(safest, quick, deep)
	if safest >= quick || quick >= deep {
		t.Errorf("the safest cells win %.2f, a quick look %.2f, and a deep one %.2f", safest, quick, deep)
	}
}

// winChance returns how often perfect play wins after opening a cell.
func winChance(t *Tracker, cell index) float64 {
	cells := slices.Collect(t.undecided())
	e, set, all := newEndgame(t.listLayouts(cells))
	safeLayouts := math.Round((1 - t.risk(cell)) * float64(len(set)))
	first := option{cell: uint8(slices.Index(cells, cell)), safe: int32(safeLayouts)}
	return float64(e.open(set, all, first, 0)) / float64(len(set))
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
