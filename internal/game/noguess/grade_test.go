package noguess

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"os/exec"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/grade"
)

func TestGrades(t *testing.T) {
	for _, c := range []struct {
		rule, board string
		want        grade.Grade
	}{
		{"the counter alone is one number", `
			..*.`, grade.Easy},
		{"a 1-2-1 takes two", `
			.....
			.....
			.*.*.`, grade.Medium},
		{"a number with the counter is two", `
			.*.
			...
			...`, grade.Medium},
		{"a 50/50 has no grade", `
			...*
			....`, grade.Any},
	} {
		got, ok := GradeOf(t.Context(), fixture.Layout(c.board), engine.Point{})
		if got != c.want || ok != (c.want != grade.Any) {
			t.Errorf("%s: got %q, %t", c.rule, got, ok)
		}
	}
}

// number is a clue or the counter, less the mines found.
type number struct {
	cells []engine.Point
	mines int
}

func numbersOf(g engine.Game) []number {
	count := func(cells []engine.Point, mines int) number {
		n := number{mines: mines}
		for _, p := range cells {
			switch g.Cell(p) {
			case engine.Flagged:
				n.mines--
			case engine.Covered:
				n.cells = append(n.cells, p)
			}
		}
		return n
	}
	size := g.Size()
	all := []number{count(slices.Collect(size.Points()), size.Mines)}
	for p := range size.Points() {
		if g.Cell(p).IsOpen() {
			all = append(all, count(slices.Collect(size.Neighbors(p)), int(g.Cell(p))))
		}
	}
	return slices.DeleteFunc(all, func(n number) bool { return len(n.cells) == 0 })
}

// settledBy tries every count of mines in the cells that a shares with b. It
// returns a's other cells if they are then always all safe, or always all mines.
func settledBy(a, b number) []engine.Point {
	own := slices.DeleteFunc(slices.Clone(a.cells), func(p engine.Point) bool { return slices.Contains(b.cells, p) })
	shared := len(a.cells) - len(own)
	var counts []int
	for mines := range shared + 1 {
		inA, inB := a.mines-mines, b.mines-mines
		if inA >= 0 && inA <= len(own) && inB >= 0 && inB <= len(b.cells)-shared {
			counts = append(counts, inA)
		}
	}
	if len(counts) == 1 && (counts[0] == 0 || counts[0] == len(own)) {
		return own
	}
	return nil
}

func easiestStep(numbers []number) ([]engine.Point, grade.Grade) {
	for _, a := range numbers {
		if cells := settledBy(a, number{}); len(cells) > 0 {
			return cells, grade.Easy
		}
	}
	for _, a := range numbers {
		for _, b := range numbers {
			if cells := settledBy(a, b); len(cells) > 0 {
				return cells, grade.Medium
			}
		}
	}
	return nil, grade.Hard
}

// slowGrade grades a no-guess board through the engine, without the solver.
func slowGrade(layout engine.Layout, start engine.Point) grade.Grade {
	hardest := grade.Easy
	g := engine.FromLayout(layout).Reveal(start)
	for range layout.Size().Cells() { // each step decides at least one cell
		if g.Status().Over() || hardest == grade.Hard {
			break
		}
		cells, level := easiestStep(numbersOf(g))
		if level != grade.Easy {
			hardest = level
		}
		for _, p := range cells {
			if layout.Mine(p) {
				g = g.Flag(p)
			} else {
				g = g.Reveal(p)
			}
		}
	}
	return hardest
}

func TestABoardHasTheGradeAskedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		custom := []engine.Size{{Width: 6, Height: 6, Mines: 9}, {Width: 9, Height: 9, Mines: 22}}
		size := rapid.SampledFrom(slices.Concat(sizes[:3], custom)).Draw(t, "size")
		start := size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "start"))
		want := rapid.SampledFrom(grade.All).Draw(t, "grade")
		layout, err := NewGraded(size, start, want).Board(t.Context(), rapid.Uint64().Draw(t, "seed"))
		if err != nil {
			t.Fatal(err)
		}
		if got := slowGrade(layout, start); got != want || !winnable(layout, start) {
			t.Fatalf("got a board that is %s:\n%s", got, layout)
		}
	})
}

func TestADenseBoardIsRepairedIntoItsGrade(t *testing.T) {
	size := engine.Size{Width: 16, Height: 16, Mines: 85}
	for _, want := range grade.All {
		layout, err := NewGraded(size, size.Center(), want).Board(t.Context(), 1)
		if err != nil || slowGrade(layout, size.Center()) != want || !winnable(layout, size.Center()) {
			t.Errorf("%s: %v\n%s", want, err, layout)
		}
	}
}

// These are the shares that docs/hints.md gives.
func TestTheSharesOfTheGrades(t *testing.T) {
	const boards = 2000
	for level, want := range map[engine.Level]map[grade.Grade]float64{
		engine.Beginner:     {grade.Easy: 0.73, grade.Medium: 0.25, grade.Hard: 0.02},
		engine.Intermediate: {grade.Easy: 0.36, grade.Medium: 0.58, grade.Hard: 0.06},
		engine.Expert:       {grade.Easy: 0.01, grade.Medium: 0.77, grade.Hard: 0.22},
	} {
		start := level.Size().Center()
		generator := New(level.Size(), start)
		got := map[grade.Grade]float64{}
		for seed := range uint64(boards) {
			layout, _ := generator.Board(t.Context(), seed)
			g, _ := GradeOf(t.Context(), layout, start)
			got[g] += 1.0 / boards
		}
		t.Logf("%s: %.4f easy, %.4f medium, %.4f hard", level, got[grade.Easy], got[grade.Medium], got[grade.Hard])
		for g, share := range want {
			if math.Abs(got[g]-share) > 4*math.Sqrt(share*(1-share)/boards) {
				t.Errorf("%s: %.3f of the boards are %s, want %.3f", level, got[g], g, share)
			}
		}
	}
}

func TestAGradeThatASizeLacksIsNotFound(t *testing.T) {
	_, err := NewGraded(engine.Size{Width: 9, Height: 1, Mines: 1}, engine.Point{}, grade.Hard).Board(t.Context(), 1)
	if !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewGraded(sizes[2], engine.Point{}, grade.Easy).Board(ctx, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Players share seeds: the boards of the standard levels must hold in every release. A
// repaired board changes only with a better repair, and with a word in the upgrade notes.
func TestTheBoardsOfSeedsArePinned(t *testing.T) {
	for _, c := range []struct {
		size  engine.Size
		grade grade.Grade
		want  uint32 // the hash of the boards of seeds 0 to 4
	}{
		{sizes[0], grade.Any, 0xd244d8f1},
		{sizes[2], grade.Any, 0x0a9b9ea9},
		{sizes[3], grade.Any, 0x75e71e1d},
		{sizes[1], grade.Easy, 0x2fb4e51d},
		{sizes[1], grade.Medium, 0x83f6b1a5},
		{sizes[1], grade.Hard, 0x74dde285},
	} {
		hash := fnv.New32a()
		for seed := range uint64(5) {
			layout, _ := NewGraded(c.size, c.size.Center(), c.grade).Board(t.Context(), seed)
			hash.Write([]byte(layout.String()))
		}
		if got := hash.Sum32(); got != c.want {
			t.Errorf("%v %q: got %#x", c.size, c.grade, got)
		}
	}
}

// BenchmarkGrades compares a board's time with the CPU time that Simon Tatham's
// Mines takes for an Expert board, where sgt-mines is on the PATH.
func BenchmarkGrades(b *testing.B) {
	peer := peerSeconds(b)
	for level := range engine.Custom {
		for _, want := range grade.All {
			size := level.Size()
			for name, start := range map[string]engine.Point{"center": size.Center(), "corner": {}} {
				b.Run(fmt.Sprintf("%s/%s/%s", level, want, name), func(b *testing.B) {
					generator := NewGraded(size, start, want)
					for seed := uint64(0); b.Loop(); seed++ {
						if _, err := generator.Board(b.Context(), seed); err != nil {
							b.Fatal(err)
						}
					}
					if peer > 0 {
						b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/peer, "times-sgt")
					}
				})
			}
		}
	}
}

func peerSeconds(b *testing.B) float64 {
	const boards = 200
	cmd := exec.Command("sgt-mines", "--generate", fmt.Sprint(boards), "30x16n99#1")
	if err := cmd.Run(); err != nil {
		b.Logf("no comparison with sgt-mines, from Debian's sgt-puzzles: %v", err)
		return 0
	}
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds() / boards
}
