package coach

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func position(mines int, board string) solver.Position {
	return solver.NewPosition(fixture.Position(mines, board))
}

func explain(t *testing.T, pos solver.Position) Hint {
	t.Helper()
	odds, err := solver.Solve(t.Context(), pos)
	if err != nil {
		t.Fatal(err)
	}
	return Explain(t.Context(), pos, odds, pos.Size.Center())
}

// checkLesson checks a lesson, which may rest on any proven mine that is flagged or counted.
func checkLesson(t *testing.T, pos solver.Position, lesson []Step) {
	t.Helper()
	odds, _ := solver.Solve(t.Context(), pos)
	granted := trustedFlags(pos, odds)
	last := len(lesson) - 1
	if last < 0 || lesson[last].Rule != MineCount {
		checkSteps(t, pos, granted, lesson)
		return
	}
	shown := slices.Clone(granted)
	for _, step := range lesson[:last] {
		shown = append(shown, step.Mines...)
	}
	for _, clue := range lesson[last].Clues {
		for p := range pos.Size.Neighbors(clue) {
			if slices.Contains(lesson[last].Given, p) && !slices.Contains(shown, p) {
				t.Fatalf("the mine at %v is taken off %v unexplained", p, clue)
			}
		}
	}
	checkSteps(t, pos, granted, lesson[:last])
	checkSteps(t, pos, odds.Mines(), lesson[last:])
}

// positions yields a seeded game before each move, and the cell of the last one.
// The player opens the nearest safe cell, never loses, and flags on odd seeds.
func positions(size engine.Size, seed uint64) iter.Seq2[*round.Round, engine.Point] {
	return func(yield func(*round.Round, engine.Point) bool) {
		r := round.New(round.Setup{Size: size, Seed: seed})
		random := rand.New(rand.NewPCG(seed, 1))
		cursor := size.Center()
		r.Apply(round.Move{Kind: round.Reveal, At: cursor})
		for !r.Game().Status().Over() && yield(r, cursor) {
			odds, _ := solver.Solve(context.Background(), solver.See(r.Game()))
			for _, p := range odds.Mines() {
				if seed%2 == 1 && r.Game().Cell(p) == engine.Covered && random.IntN(4) == 0 {
					r.Apply(round.Move{Kind: round.Flag, At: p})
				}
			}
			if safe := odds.Safe(); len(safe) > 0 {
				cursor = solver.Nearest(safe, cursor)
			}
			for r.Layout.Mine(cursor) || !r.Game().Cell(cursor).CanOpen() {
				cursor = size.Point(random.IntN(size.Cells()))
			}
			r.Apply(round.Move{Kind: round.Reveal, At: cursor})
		}
	}
}

var mixedSizes = []engine.Size{{Width: 16, Height: 12, Mines: 45}, {Width: 9, Height: 9, Mines: 20}, {Width: 8, Height: 8, Mines: 18}}

func TestEveryHintOfAGameIsProven(t *testing.T) {
	rules := map[Rule]int{}
	for seed := range uint64(45) {
		for r, cursor := range positions(mixedSizes[seed%3], seed) {
			pos := solver.See(r.Game())
			hint, whole := HintFor(t.Context(), r, cursor), explain(t, pos)
			if hint.Kind != SafeCell {
				continue
			}
			checkLesson(t, pos, hint.Lesson)
			checkSteps(t, pos, nil, whole.Steps)
			checkEachIsNeeded(t, pos, whole)
			last := hint.Lesson[len(hint.Lesson)-1]
			rules[last.Rule]++
			if !slices.Contains(last.Safe, hint.Cell) || r.Layout.Mine(hint.Cell) {
				t.Fatalf("%+v in\n%s", hint, r.Game())
			}
		}
	}
	if rules[OneClue] < 1000 || rules[TwoClues] < 50 || rules[ManyClues] < 5 || rules[MineCount] < 3 {
		t.Errorf("too few hints were checked: %v", rules)
	}
}

type hardStep struct {
	Mines int
	Rows  []string
}

func (h hardStep) position() solver.Position { return position(h.Mines, strings.Join(h.Rows, " ")) }

func TestHardStepsHaveArguments(t *testing.T) {
	fixture.Each(t, "hard-steps.jsonl", func(t *testing.T, path string) {
		all := fixture.Lines[hardStep](t, path)
		var lengths []int
		for i, h := range all {
			pos := h.position()
			hint := explain(t, pos)
			checkSteps(t, pos, nil, hint.Steps)
			checkEachIsNeeded(t, pos, hint)
			checkLesson(t, pos, hint.Lesson)
			last := hint.Steps[len(hint.Steps)-1]
			if last.Argument != nil {
				lengths = append(lengths, len(last.Argument))
			} else if last.Cases == nil {
				t.Errorf("line %d has neither an argument nor cases", i+1)
			}
		}
		if 10*len(lengths) < 9*len(all) {
			t.Fatalf("only %d of %d have an argument", len(lengths), len(all))
		}
		slices.Sort(lengths)
		t.Logf("%d of %d have an argument: median %d statements, longest %d",
			len(lengths), len(all), lengths[len(lengths)/2], slices.Max(lengths))
	})
}

func TestHints(t *testing.T) {
	for _, c := range []struct {
		rule, board, moves string
		kind               HintKind
		cell               engine.Point
		lesson             []Rule
	}{
		{"a mine is found before the cell it frees", corners,
			"o1,4 o2,1", SafeCell, fixture.At(3, 1), []Rule{OneClue, OneClue}},
		{"a mine that is flagged needs no lesson", corners,
			"o1,4 o2,1 f1,1", SafeCell, fixture.At(3, 1), []Rule{OneClue}},
		{"a wrong flag comes first", corners,
			"o1,4 o2,1 f3,3", WrongFlag, fixture.At(3, 3), []Rule{OneClue, OneClue}},
		{"the mine count comes last", `
			.*..
			....`, "o1,1", SafeCell, fixture.At(1, 3), []Rule{MineCount}},
	} {
		t.Run(c.rule, func(t *testing.T) {
			hint := HintFor(t.Context(), fixture.Round(c.board, c.moves), engine.Point{})
			var rules []Rule
			for _, step := range hint.Lesson {
				rules = append(rules, step.Rule)
			}
			if hint.Kind != c.kind || hint.Cell != c.cell || !slices.Equal(rules, c.lesson) {
				t.Errorf("got %+v", hint)
			}
		})
	}
}

func TestWithNoSafeCellTheHintGivesOdds(t *testing.T) {
	hint := HintFor(t.Context(), fixture.Round(".* ..", "o1,1"), engine.Point{})
	if hint.Kind != Guess || hint.Advice.Risk != 1.0/3 {
		t.Errorf("got %+v", hint)
	}
}

func TestAHintHoldsWhileItsMinesAreFlagged(t *testing.T) {
	const opening = "o1,4 o2,1 "
	hint := HintFor(t.Context(), fixture.Round(corners, opening), engine.Point{})
	for move, want := range map[string]bool{
		"f1,1": true,  // the mine that it shows
		"f3,4": false, // another mine
		"f3,1": false, // its safe cell
		"o3,2": false,
	} {
		if got := hint.Holds(fixture.Round(corners, opening+move).Game()); got != want {
			t.Errorf("after %s: got %t", move, got)
		}
	}
}

// vast returns a 255x255 game whose numbers form one lattice.
func vast() *round.Round {
	size := engine.Size{Width: 255, Height: 255, Mines: 26_000}
	r := round.New(round.Setup{Size: size, Seed: 1})
	for p := range size.Points() {
		if p.Row%2 == 0 && p.Col%2 == 0 && (r.Layout.IsZero() || !r.Layout.Mine(p)) {
			r.Apply(round.Move{Kind: round.Reveal, At: p})
		}
	}
	return r
}

func TestACancelledHintTeachesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := vast()
	if hint := HintFor(ctx, r, engine.Point{}); hint.Lesson != nil || r.Layout.Mine(hint.Cell) {
		t.Errorf("got %v, with %d steps", hint.Cell, len(hint.Lesson))
	}
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1e3, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(slices.Max(times).Seconds()*1e3, "max-ms")
}

// BenchmarkHint times the hint in every position of Expert games.
func BenchmarkHint(b *testing.B) {
	var times []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		for r, cursor := range positions(engine.Expert.Size(), seed) {
			start := time.Now()
			HintFor(b.Context(), r, cursor)
			times = append(times, time.Since(start))
		}
	}
	reportTimes(b, times)
}

// BenchmarkHardSteps times the hint where no one or two numbers give one.
func BenchmarkHardSteps(b *testing.B) {
	all := fixture.Lines[hardStep](b, fixture.Shared(b, "hard-steps.jsonl"))
	var times []time.Duration
	for b.Loop() {
		for _, h := range all {
			pos, start := h.position(), time.Now()
			odds, _ := solver.Solve(b.Context(), pos)
			hintIn(b.Context(), pos, odds, pos.Size.Center())
			times = append(times, time.Since(start))
		}
	}
	reportTimes(b, times)
}

// BenchmarkCancelHint times how long a hint on the largest board takes to stop.
func BenchmarkCancelHint(b *testing.B) {
	r := vast()
	var times []time.Duration
	for wait := time.Millisecond; b.Loop(); wait = (wait + 130*time.Millisecond) % (2 * time.Second) {
		ctx, cancel := context.WithTimeout(b.Context(), wait)
		start := time.Now()
		HintFor(ctx, r, engine.Point{})
		times = append(times, max(time.Since(start)-wait, 0))
		cancel()
	}
	reportTimes(b, times)
}
