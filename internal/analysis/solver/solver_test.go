package solver

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

func position(mines int, board string) Position {
	return NewPosition(fixture.Position(mines, board))
}

type reference struct {
	Name        string
	Mines       int
	Rows        []string
	Probability [][]*float64
}

func (r reference) position() Position { return position(r.Mines, strings.Join(r.Rows, " ")) }

func (r reference) hard() bool {
	return strings.Contains(r.Name, "hard") || strings.Contains(r.Name, "huge")
}

func agrees(got, want float64) bool {
	return math.Abs(got-want) <= 1e-9 && (got == 0) == (want == 0) && (got == 1) == (want == 1)
}

func TestOddsAgreeWithTheReference(t *testing.T) {
	fixture.Each(t, "positions.jsonl", func(t *testing.T, path string) {
		for _, r := range fixture.Lines[reference](t, path) {
			pos := r.position()
			odds, err := Solve(t.Context(), pos)
			if err != nil || !odds.Exact {
				t.Errorf("%s: exact %t, %v", r.Name, odds.Exact, err)
				continue
			}
			for p := range pos.Size.Points() {
				got, covered := odds.At(p)
				if want := r.Probability[p.Row][p.Col]; covered != (want != nil) || covered && !agrees(got, *want) {
					t.Fatalf("%s: %v has risk %v, want %v", r.Name, p, got, *want)
				}
			}
		}
	})
}

// layouts returns, by brute force, every set of mines that fits.
func layouts(pos Position) (fits []uint32) {
next:
	for set := range uint32(1) << len(pos.cells) {
		if bits.OnesCount32(set) != pos.Size.Mines {
			continue
		}
		for i, c := range pos.cells {
			if c.IsOpen() && numberAt(pos.Size, set, i) != int(c) {
				continue next
			}
		}
		fits = append(fits, set)
	}
	return fits
}

// numberAt returns the number that cell i shows, or -1 for a mine.
func numberAt(size engine.Size, set uint32, i int) (n int) {
	if set>>i&1 == 1 {
		return -1
	}
	for q := range size.Neighbors(size.Point(i)) {
		n += int(set >> size.Index(q) & 1)
	}
	return n
}

// smallPosition draws a real position, and makes a share of its numbers wrong.
func smallPosition(t *rapid.T, wrongShare float64) Position {
	size := engine.Size{Width: rapid.IntRange(2, 5).Draw(t, "width"), Height: rapid.IntRange(1, 3).Draw(t, "height")}
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	size.Mines = 1 + random.IntN(size.Cells()/2)
	var set uint32
	for _, i := range random.Perm(size.Cells())[:size.Mines] {
		set |= 1 << i
	}
	pos := Position{Size: size}
	for i := range size.Cells() {
		c := engine.Covered
		if n := numberAt(size, set, i); n >= 0 && random.IntN(3) == 0 {
			c = engine.Cell(n)
			if random.Float64() < wrongShare {
				c = engine.Cell(random.IntN(5))
			}
		}
		pos.cells = append(pos.cells, c)
	}
	return pos
}

func TestOddsAgreeWithBruteForce(t *testing.T) {
	for range 10 {
		rapid.Check(t, func(t *rapid.T) {
			pos := smallPosition(t, 1.0/6)
			fits := layouts(pos)
			odds, err := Solve(t.Context(), pos)
			if (err != nil) != (len(fits) == 0) {
				t.Fatalf("%d layouts fit %v, and Solve says %v", len(fits), pos, err)
			}
			for i, c := range pos.cells {
				if c.IsOpen() || err != nil {
					continue
				}
				mined := 0
				for _, set := range fits {
					mined += int(set >> i & 1)
				}
				if got, _ := odds.At(pos.Size.Point(i)); !agrees(got, float64(mined)/float64(len(fits))) {
					t.Fatalf("cell %d of %v has risk %v, want %d/%d", i, pos, got, mined, len(fits))
				}
			}
		})
	}
}

func TestAnImpossiblePositionNamesItsClues(t *testing.T) {
	for _, c := range []struct {
		pos  Position
		want Proof
	}{
		{position(3, "1###0 ##### ####4"), Proof{Clues: []engine.Point{fixture.At(3, 5)}}},
		{position(3, "1###0 ####3 #####"), Proof{Clues: []engine.Point{fixture.At(1, 5), fixture.At(2, 5)}}},
		{position(2, "1###2 ##### #####"), Proof{[]engine.Point{fixture.At(1, 1), fixture.At(1, 5)}, true}},
	} {
		_, err := Solve(t.Context(), c.pos)
		got, ok := errors.AsType[Conflict](err)
		if !ok || !slices.Equal(got.Clues, c.want.Clues) || got.Count != c.want.Count {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func TestJointRisk(t *testing.T) {
	tracker := acquire(position(1, "1# ##"))
	tracker.Count(t.Context())
	if got := tracker.JointRisk(t.Context(), []engine.Point{fixture.At(1, 2), fixture.At(2, 1)}); math.Abs(got-2.0/3) > 1e-9 {
		t.Errorf("got %v, want 2/3", got)
	}
}

// lattice opens every other cell of every other row: one vast component.
func lattice(side int) (Position, engine.Layout) {
	g, _ := engine.New(engine.Size{Width: side, Height: side, Mines: side * side * 2 / 5}, engine.Safe, 1)
	layout := g.Reveal(engine.Point{}).Layout()
	g = engine.FromLayout(layout)
	for p := range layout.Size().Points() {
		if p.Row%2 == 0 && p.Col%2 == 0 && !layout.Mine(p) {
			g = g.Reveal(p)
		}
	}
	return See(g), layout
}

func TestPastTheBoundNothingUnprovenIsClaimed(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for side, ctx := range map[int]context.Context{120: t.Context(), 24: cancelled} {
		pos, layout := lattice(side)
		odds, err := Solve(ctx, pos)
		if err != nil || odds.Exact {
			t.Fatalf("side %d: exact %t, %v", side, odds.Exact, err)
		}
		if slices.ContainsFunc(odds.Safe(), layout.Mine) || slices.ContainsFunc(odds.Mines(), func(p engine.Point) bool { return !layout.Mine(p) }) {
			t.Errorf("side %d: a proof is wrong", side)
		}
	}
}

// BenchmarkPositions reports the median ordinary position and the slowest hard one.
func BenchmarkPositions(b *testing.B) {
	var ordinary, hard []time.Duration
	references := fixture.Lines[reference](b, fixture.Shared(b, "positions.jsonl"))
	for b.Loop() {
		for _, r := range references {
			pos, start := r.position(), time.Now()
			if _, err := Solve(b.Context(), pos); err != nil {
				b.Fatal(err)
			}
			if r.hard() {
				hard = append(hard, time.Since(start))
			} else {
				ordinary = append(ordinary, time.Since(start))
			}
		}
	}
	slices.Sort(ordinary)
	b.ReportMetric(ordinary[len(ordinary)/2].Seconds()*1e3, "median-ms")
	b.ReportMetric(slices.Max(hard).Seconds()*1e3, "hardest-ms")
}

func TestSafeByNumbersIgnoresTheMineCount(t *testing.T) {
	pos := position(1, "#1### 11###")
	byNumbers, byCount := fixture.At(1, 3), fixture.At(1, 5)
	if got := SafeByNumbers(t.Context(), pos, []engine.Point{byNumbers, byCount}); !slices.Equal(got, []engine.Point{byNumbers}) {
		t.Errorf("got %v", got)
	}
}
