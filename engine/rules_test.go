package engine_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

var moves = map[byte]func(engine.Game, engine.Point) engine.Game{
	'o': engine.Game.Reveal, 'f': engine.Game.Flag, 'c': engine.Game.Chord, 'q': engine.Game.Question,
}

func TestRules(t *testing.T) {
	const board = `
		*...
		....
		...*`
	for _, c := range []struct {
		rule, moves, want string
		status            engine.Status
		mines, safe       int
	}{
		{"a number opens alone", "o12", `
			#1##
			####
			####`, engine.Playing, 2, 9},
		{"a zero opens its neighbours", "o14", `
			#1..
			#111
			####`, engine.Playing, 2, 4},
		{"an open cell counts once", "o12 o12 f12", `
			#1##
			####
			####`, engine.Playing, 2, 9},
		{"a flag stops reveal and flood", "f13 o13 o14", `
			##F.
			##11
			####`, engine.Playing, 1, 7},
		{"a question mark stops nothing", "q13 f21 q21 o14", `
			#1..
			?111
			####`, engine.Playing, 2, 4},
		{"a chord needs as many flags as its number", "o12 c12 f11 f21 c12", `
			F1##
			F###
			####`, engine.Playing, 0, 9},
		{"a chord opens the rest and floods", "o12 f11 c12", `
			F1..
			1111
			####`, engine.Playing, 1, 3},
		{"a chord on a zero opens what a flag kept", "f13 o14 f13 c14", `
			#1..
			#111
			####`, engine.Playing, 2, 4},
		{"a chord on a wrong flag loses", "o12 f21 c12", `
			@1..
			X111
			###*`, engine.Lost, 1, 4},
		{"a loss keeps right flags and ends play", "f34 o11 o14 f12", `
			@###
			####
			###F`, engine.Lost, 1, 10},
		{"all safe cells win without flags", "o14 o31 o11", `
			F1..
			1111
			..1F`, engine.Won, 0, 0},
		{"moves off the board change nothing", "o00 f15 c41 q99", `
			####
			####
			####`, engine.Ready, 2, 10},
	} {
		t.Run(c.rule, func(t *testing.T) {
			g := engine.FromLayout(fixture.Layout(board))
			for m := range strings.FieldsSeq(c.moves) {
				g = moves[m[0]](g, fixture.At(int(m[1]-'0'), int(m[2]-'0')))
			}
			if g.String() != fixture.Board(c.want) || g.Status() != c.status || g.MinesLeft() != c.mines || g.SafeLeft() != c.safe {
				t.Errorf("got status %d, mines %d, safe %d\n%s", g.Status(), g.MinesLeft(), g.SafeLeft(), g)
			}
		})
	}
}

func TestMovesLeaveEarlierStatesAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := engine.Size{Width: rapid.IntRange(2, 90).Draw(t, "width"), Height: rapid.IntRange(1, 60).Draw(t, "height")}
		size.Mines = rapid.IntRange(1, size.Cells()-1).Draw(t, "mines")
		g, _ := engine.New(size, engine.Opening, rapid.Uint64().Draw(t, "seed"))
		boardTexts := map[engine.Game]string{}
		for range 12 {
			boardTexts[g] = g.String()
			p := engine.Point{Row: rapid.IntRange(-1, size.Height).Draw(t, "row"), Col: rapid.IntRange(-1, size.Width).Draw(t, "col")}
			g = moves[rapid.SampledFrom([]byte("ofcq")).Draw(t, "move")](g, p)
		}
		for g, boardText := range boardTexts {
			open := 0
			for _, r := range boardText {
				if strings.ContainsRune(".12345678", r) {
					open++
				}
			}
			if g.String() != boardText || g.SafeLeft() != size.Cells()-size.Mines-open {
				t.Fatalf("was\n%sis, with %d safe cells left,\n%s", boardText, g.SafeLeft(), g)
			}
		}
	})
}

func TestTheFloodGoesWhereZerosLeadPastFlags(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := engine.Size{Width: rapid.IntRange(1, 24).Draw(t, "width"), Height: rapid.IntRange(2, 24).Draw(t, "height")}
		size.Mines = rapid.IntRange(1, max(size.Cells()/8, 1)).Draw(t, "mines")
		point := rapid.Map(rapid.IntRange(0, size.Cells()-1), size.Point)
		start := point.Draw(t, "start")
		before, _ := engine.New(size, engine.Opening, rapid.Uint64().Draw(t, "seed"))
		for _, p := range rapid.SliceOfN(point, 0, size.Cells()/2).Draw(t, "flags") {
			before = before.Flag(p)
		}
		after := before.Reveal(start)
		want := map[engine.Point]bool{}
		var flood func(engine.Point)
		flood = func(p engine.Point) {
			if want[p] || before.Cell(p) == engine.Flagged {
				return
			}
			want[p] = true
			if around := slices.Collect(size.Neighbors(p)); !slices.ContainsFunc(around, after.Layout().Mine) {
				for _, q := range around {
					flood(q)
				}
			}
		}
		flood(start)
		for p := range size.Points() {
			if after.Cell(p).IsOpen() != want[p] || before.SafeLeft()-after.SafeLeft() != len(want) {
				t.Fatalf("%v should be open: %t, as one of %d cells\n%s", p, want[p], len(want), after)
			}
		}
	})
}

func TestGoroutinesShareAState(t *testing.T) {
	g, _ := engine.New(engine.Expert.Size(), engine.Opening, 3)
	g = g.Reveal(g.Size().Center())
	before := g.String()
	var wg sync.WaitGroup
	for _, move := range moves {
		wg.Go(func() {
			for p := range g.Size().Points() {
				move(g, p)
			}
		})
	}
	wg.Wait()
	if g.String() != before {
		t.Errorf("the shared state became\n%s", g)
	}
}

func BenchmarkFlood255(b *testing.B) {
	g, _ := engine.New(engine.Size{Width: 255, Height: 255, Mines: 1}, engine.Opening, 1)
	for b.Loop() {
		if left := g.Reveal(engine.Point{}).SafeLeft(); left != 0 {
			b.Fatalf("%d cells stayed covered", left)
		}
	}
}
