package noguess

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/grade"
)

// winnable plays the board through the engine, opening only proven cells.
func winnable(layout engine.Layout, start engine.Point) bool {
	g := engine.FromLayout(layout).Reveal(start)
	for range layout.Size().Cells() { // each step opens at least one cell
		safe := solver.SolveGame(context.Background(), g).Safe()
		if len(safe) == 0 || g.Status().Over() {
			break
		}
		for _, p := range safe {
			g = g.Reveal(p)
		}
	}
	return g.Status() == engine.Won
}

var sizes = []engine.Size{
	engine.Beginner.Size(), engine.Intermediate.Size(), engine.Expert.Size(),
	{Width: 30, Height: 16, Mines: 170}, {Width: 100, Height: 100, Mines: 2000},
}

func TestLogicAloneClearsEveryBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		odd := []engine.Size{{Width: 9, Height: 9, Mines: 35}, {Width: 12, Height: 2, Mines: 4}}
		size := rapid.SampledFrom(slices.Concat(sizes[:4], odd)).Draw(t, "size")
		start := size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "start"))
		layout, err := New(size, start).Board(t.Context(), rapid.Uint64().Draw(t, "seed"))
		if err != nil || layout.Size() != size || !winnable(layout, start) {
			t.Fatalf("%v\n%s", err, layout)
		}
	})
	if layout, err := New(sizes[4], engine.Point{}).Board(t.Context(), 1); err != nil || !winnable(layout, engine.Point{}) {
		t.Errorf("100x100: %v", err)
	}
}

func TestEveryBoardOfAGradeIsEquallyLikely(t *testing.T) {
	for _, want := range []grade.Grade{grade.Any, grade.Easy, grade.Medium, grade.Hard} {
		t.Run(string(want), func(t *testing.T) { checkEven(t, want) })
	}
}

func checkEven(t *testing.T, want grade.Grade) {
	size, start := engine.Size{Width: 4, Height: 4, Mines: 3}, engine.Point{}
	cells := engine.Opening.Candidates(size, start)
	counts := map[engine.Layout]float64{}
	for set := range uint(1) << len(cells) {
		if bits.OnesCount(set) != size.Mines {
			continue
		}
		var mines []engine.Point
		for rest := set; rest != 0; rest &= rest - 1 {
			mines = append(mines, cells[bits.TrailingZeros(rest)])
		}
		layout, _ := engine.NewLayout(4, 4, mines)
		if winnable(layout, start) && (want == grade.Any || slowGrade(layout, start) == want) {
			counts[layout] = 0
		}
	}
	boards, generator := len(counts), NewGraded(size, start, want)
	if boards < 2 {
		t.Fatalf("only %d boards have the grade", boards)
	}
	const each = 100
	for seed := range uint64(each * boards) {
		layout, _ := generator.Board(t.Context(), seed)
		counts[layout]++
	}
	chi := 0.0
	for _, n := range counts {
		chi += (n - each) * (n - each) / each
	}
	if limit := float64(boards) + 4*math.Sqrt(2*float64(boards)); len(counts) != boards || chi > limit {
		t.Errorf("%d of %d boards, chi-squared %.0f over %.0f", len(counts), boards, chi, limit)
	}
}

func TestASeedGivesOneBoardWhateverCameBefore(t *testing.T) {
	for _, size := range sizes[2:4] {
		used := New(size, size.Center())
		_, _ = used.Board(t.Context(), 1)
		a, _ := used.Board(t.Context(), 2)
		if b, _ := New(size, size.Center()).Board(t.Context(), 2); a != b {
			t.Errorf("got\n%s\nand\n%s", a, b)
		}
	}
}

func TestNoBoardIsBetterThanAGuess(t *testing.T) {
	// Beside the corner, one mine in three cells can never be found.
	if _, err := New(engine.Size{Width: 2, Height: 2, Mines: 1}, engine.Point{}).Board(t.Context(), 1); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(sizes[2], engine.Point{}).Board(ctx, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Everyone must get the same daily board, in every release.
func TestDailyBoardsArePinned(t *testing.T) {
	for level, want := range []string{
		"......... .*....*.. ...*..... .*....*.. *.......* ......... *...*.... ......... .......*.",
		".*...***....*... .....**...**.... ............*..* ..*..*.**....... ....***......**. ........*....... ...............* ....**.......*.. .*..........*... *..*.*.......... ..*............. .....*.......*.* ......*...*....* ....*..*........ ................ .*..............",
		"...*..........*......*....*..* ...**...........*........*.... *...**.....*..**.....****.*... .....*....*.*...*.*...**.*...* ....*.......*...*.*.*......*.. .....*.........*.....*........ .........*..*.......*......... .....*.*.**..............*..** .*.***.....*.*.....*......*... .......*..*......*.*.*......** ......*....*......*.........*. .*..*....*.*..**..*......*.... .....*......*.*............... ...*.*..**.......*..*.*....*.. .**.........*................* ..*....***....*....***.*......",
	} {
		layout, start := Daily(engine.Level(level), "2027-01-01")
		if layout.String() != fixture.Board(want) || start != layout.Size().Center() || !winnable(layout, start) {
			t.Errorf("case %d: got %s", level, strings.Join(strings.Fields(layout.String()), " "))
		}
		if next, _ := Daily(engine.Level(level), "2027-01-02"); next == layout {
			t.Error("two days have the same board")
		}
	}
}

// boardStats adds up the 3BV and the clumping (mines beside a mine) of boards.
type boardStats struct{ bbbv, clumps float64 }

func (t *boardStats) add(layout engine.Layout) {
	t.bbbv += float64(layout.Figures().BBBV)
	for _, p := range layout.Mines() {
		for q := range layout.Size().Neighbors(p) {
			if layout.Mine(q) {
				t.clumps++
			}
		}
	}
}

// compareTexture divides the figures of no-guess boards by those of ordinary ones.
func compareTexture(t *testing.T, size engine.Size, boards uint64) boardStats {
	generator := New(size, size.Center())
	var ours, ordinary boardStats
	for seed := range boards {
		layout, err := generator.Board(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		g, _ := engine.New(size, engine.Opening, seed)
		ours.add(layout)
		ordinary.add(g.Reveal(size.Center()).Layout())
	}
	return boardStats{bbbv: ours.bbbv / ordinary.bbbv, clumps: ours.clumps / ordinary.clumps}
}

func TestRepairedBoardsLookLikeOrdinaryOnes(t *testing.T) {
	for _, size := range []engine.Size{sizes[3], {Width: 24, Height: 24, Mines: 175}} {
		ratio := compareTexture(t, size, 200)
		if math.Abs(ratio.bbbv-1) > 0.04 || math.Abs(ratio.clumps-1) > 0.02 {
			t.Errorf("%v: %.3f times the 3BV and %.3f times the clumping", size, ratio.bbbv, ratio.clumps)
		}
	}
}

func TestNarrowAndVeryDenseBoardsAreFound(t *testing.T) {
	for _, size := range []engine.Size{
		{Width: 255, Height: 1, Mines: 40},
		{Width: 30, Height: 2, Mines: 10},
		{Width: 100, Height: 3, Mines: 90},
		{Width: 30, Height: 16, Mines: 400},
	} {
		layout, err := New(size, size.Center()).Board(t.Context(), 1)
		if err != nil || layout.Size() != size || !winnable(layout, size.Center()) {
			t.Errorf("%v: %v\n%s", size, err, layout)
		}
	}
}

// BenchmarkBoard also compares the boards' texture with that of ordinary ones.
func BenchmarkBoard(b *testing.B) {
	for _, size := range sizes {
		b.Run(fmt.Sprintf("%dx%d/%d", size.Width, size.Height, size.Mines), func(b *testing.B) {
			generator, seed := New(size, size.Center()), uint64(0)
			var ours, ordinary boardStats
			for b.Loop() {
				seed++
				layout, err := generator.Board(b.Context(), seed)
				if err != nil {
					b.Fatal(err)
				}
				b.StopTimer()
				g, _ := engine.New(size, engine.Opening, seed)
				ours.add(layout)
				ordinary.add(g.Reveal(size.Center()).Layout())
				b.StartTimer()
			}
			b.ReportMetric(ours.bbbv/ordinary.bbbv, "3BV-ratio")
			b.ReportMetric(ours.clumps/ordinary.clumps, "clump-ratio")
		})
	}
}
