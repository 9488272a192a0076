package engine_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

// Players share seeds: these boards must hold in every release.
func TestASeedGivesThePinnedBoard(t *testing.T) {
	g, _ := engine.New(engine.Beginner.Size(), engine.Opening, 1)
	safe, _ := engine.New(engine.Beginner.Size(), engine.Safe, 1)
	for i, c := range []struct {
		game engine.Game
		want string
	}{
		{g, "....*..*. ........* ......... ......... ......... ......**. *...*.**. .....*... ........."},
		{safe, "..*.*...* ......... *........ ...*..... ......... ..**..*.. ....*.... ...*..... ........."},
		{g.Restart(), ".......*. ...*.*... .......*. ......... ..*....** .*....... ..*....*. ......... ........."},
	} {
		if got := c.game.Reveal(fixture.At(5, 5)).Layout().String(); got != fixture.Board(c.want) {
			t.Errorf("case %d: got %s", i, strings.Join(strings.Fields(got), " "))
		}
	}
}

func TestTheFirstRevealKeepsItsPromise(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := engine.Size{Width: rapid.IntRange(2, 12).Draw(t, "width"), Height: rapid.IntRange(1, 12).Draw(t, "height")}
		size.Mines = rapid.IntRange(1, size.Cells()-1).Draw(t, "mines")
		first := rapid.SampledFrom([]engine.FirstClick{engine.Opening, engine.Safe}).Draw(t, "first")
		p := size.Point(rapid.IntRange(0, size.Cells()-1).Draw(t, "cell"))
		g, _ := engine.New(size, first, rapid.Uint64().Draw(t, "seed"))
		g = g.Reveal(p)
		room := size.Cells() - 1
		for range size.Neighbors(p) {
			room--
		}
		if !g.Cell(p).IsOpen() || len(g.Layout().Mines()) != size.Mines ||
			first == engine.Opening && room >= size.Mines && g.Cell(p) != 0 {
			t.Fatalf("got\n%s", g)
		}
	})
}

func TestAFullBoardIsWonAtOnce(t *testing.T) {
	g, _ := engine.New(engine.Size{Width: 9, Height: 9, Mines: 80}, engine.Opening, 1)
	g = g.Reveal(fixture.At(3, 3))
	if g.Status() != engine.Won {
		t.Errorf("got\n%s", g)
	}
}

func TestMinesAreLaidUniformly(t *testing.T) {
	const deals = 12000
	counts := map[engine.Layout]float64{}
	for seed := range uint64(deals) {
		g, _ := engine.New(engine.Size{Width: 4, Height: 3, Mines: 2}, engine.Opening, seed)
		counts[g.Reveal(engine.Point{}).Layout()]++
	}
	const layouts = 28 // two mines in eight cells
	chi := 0.0
	for _, n := range counts {
		chi += math.Pow(n-deals/float64(layouts), 2) * layouts / deals
	}
	if len(counts) != layouts || chi > 55 { // p = 0.001
		t.Errorf("%d layouts, chi-squared %.1f", len(counts), chi)
	}
}

func TestImpossibleBoardsAreRefused(t *testing.T) {
	for _, s := range []engine.Size{
		{Width: 0, Height: 9, Mines: 1},
		{Width: 256, Height: 9, Mines: 1},
		{Width: 9, Height: -1, Mines: 1},
		{Width: 1, Height: 1, Mines: 1},
		{Width: 9, Height: 9, Mines: 0},
		{Width: 9, Height: 9, Mines: 81},
	} {
		if _, err := engine.New(s, engine.Safe, 0); !errors.As(err, new(engine.SizeError)) {
			t.Errorf("%v: %v", s, err)
		}
	}
	for _, mines := range [][]engine.Point{{{}, {}}, {{Row: 3}}} {
		if _, err := engine.NewLayout(3, 3, mines); !errors.As(err, new(engine.MineError)) {
			t.Errorf("%v: %v", mines, err)
		}
	}
}

func TestFiguresAgreeWithTheReference(t *testing.T) {
	type reference struct {
		Name string
		Rows []string
		engine.Figures
	}
	fixture.Each(t, "layouts.jsonl", func(t *testing.T, path string) {
		for _, r := range fixture.Lines[reference](t, path) {
			if got := fixture.Layout(strings.Join(r.Rows, " ")).Figures(); got != r.Figures {
				t.Errorf("%s: got %+v, want %+v", r.Name, got, r.Figures)
			}
		}
	})
}

func TestAnOpeningIsSolvedOnlyWhenWhole(t *testing.T) {
	g := engine.FromLayout(fixture.Layout("...*."))
	g = g.Flag(fixture.At(1, 3)).Reveal(fixture.At(1, 1)).Reveal(fixture.At(1, 5))
	if got := g.SolvedBBBV(); got != 1 {
		t.Errorf("solved 3BV is %d in %s", got, g)
	}
}
