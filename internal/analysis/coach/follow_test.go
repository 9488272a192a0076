package coach

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

// sloppyGame draws a round with guesses, chords, wrong flags and undos. Some of
// the boards are larger than an area.
func sloppyGame(t *rapid.T) *round.Round {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	size := engine.Size{Width: 5 + random.IntN(35), Height: 5 + random.IntN(17)}
	size.Mines = size.Cells() * (12 + random.IntN(12)) / 100
	r := round.New(round.Setup{Size: size, Seed: random.Uint64(), Origin: round.Fresh})
	r.Apply(round.Move{At: size.Center()})
	for range 80 {
		p, g := size.Point(random.IntN(size.Cells())), r.Game()
		if clues := frontier(solver.See(g)); len(clues) > 0 {
			near := slices.Collect(around(size, clues[random.IntN(len(clues))], 1))
			p = near[random.IntN(len(near))]
		}
		switch isSlip := random.IntN(8) == 0; {
		case g.Status() == engine.Lost || random.IntN(6) == 0:
			r.Apply(round.Move{Kind: round.Undo})
		case r.Layout.Mine(p) != isSlip:
			r.Apply(round.FlagAt(g, p, false))
		default:
			r.Apply(round.OpenAt(g, p))
		}
	}
	return r
}

func sameJudgement(a, b Judgement) bool {
	difference := math.Abs(a.Risk-b.Risk) + math.Abs(a.MinRisk-b.MinRisk) + math.Abs(a.BetterRisk-b.BetterRisk)
	a.Risk, a.MinRisk, a.BetterRisk = b.Risk, b.MinRisk, b.BetterRisk
	return a == b && difference < rounding
}

func TestFollowingAGameJudgesAsAFreshLookDoes(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		r := sloppyGame(t)
		for i, got := range ReportOn(ctx, r).Moves {
			if want := Judge(ctx, r, i); !sameJudgement(got.Judgement, want) {
				t.Fatalf("move %d: got %+v, want %+v in\n%s", i, got.Judgement, want, r.After(i))
			}
			if got.Mark == NeedlessGuess && r.Layout.Mine(got.Cell) {
				t.Fatalf("move %d: the safe cell %v is a mine", i, got.Cell)
			}
		}
	})
}

func TestAfterAnUndoThePlayerKnowsWhatSingleNumbersShow(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		r := sloppyGame(t)
		f := newFollower(r)
		for i, m := range r.Moves() {
			f.next(ctx, i)
			if m.Kind != round.Undo {
				continue
			}
			g, fresh := r.After(i+1), newReader(r.Size)
			fresh.see(g, i+1, slices.Collect(r.Size.Points()))
			for p := range r.Size.Points() {
				if cell := r.Size.Index(p); !g.Cell(p).IsOpen() && f.reader.found[cell] != fresh.found[cell] {
					t.Fatalf("move %d: %v is taken for %d, want %d in\n%s", i, p, f.reader.found[cell], fresh.found[cell], g)
				}
			}
		}
	})
}

func TestAProofFromAnAreaHoldsOnTheBoard(t *testing.T) {
	r := fixture.Cleared(engine.Size{Width: 70, Height: 40, Mines: 600}, 1)
	checked := 0
	for i, m := range ReportOn(t.Context(), r).Moves {
		if m.Mark != NeedlessGuess {
			continue
		}
		checked++
		proof := ProofNear(t.Context(), r.After(i), m.Cell)
		if !proof.Shows(t.Context(), solver.See(r.After(i)), solver.Claim{Cell: m.Cell}) {
			t.Errorf("move %d: %v does not show %v", i, proof, m.Cell)
		}
	}
	if checked < 20 {
		t.Errorf("only %d guesses were needless", checked)
	}
}
