package coach

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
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
	t.Parallel()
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

func TestAfterAnUndoThePlayerStartsAfresh(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		r := sloppyGame(t)
		f := newFollower(r)
		for i, m := range r.Moves() {
			f.next(ctx, i)
			if m.Kind != round.Undo {
				continue
			}
			g := r.After(i + 1)
			obvious := ByPairs(ctx, g, func(engine.Point) bool { return true }).Obvious
			for p := range r.Size.Points() {
				if f.reader.isMine(p) || f.reader.couldKnow(p) != slices.Contains(obvious, p) {
					t.Fatalf("move %d: %v is misjudged in\n%s", i, p, g)
				}
			}
		}
	})
}

// checkWhy checks that the explanation of each move is true, and is the proof that the report speaks of.
func checkWhy(t *testing.T, report Report) (checked int) {
	t.Helper()
	for i, m := range report.Moves {
		if m.proof.steps == nil || slices.ContainsFunc(report.Moments, func(moment Moment) bool { return moment.Move == i }) {
			continue
		}
		checked++
		why := report.Why(t.Context(), i)
		known := report.minesKnownAt(i)
		if proven := solver.SolveGame(t.Context(), report.Round.After(i)).Mines(); len(without(known, proven)) > 0 {
			t.Fatalf("move %d: %v are taken for known, and only %v are proven", i, known, proven)
		}
		checkSteps(t, why.Position, without(known, []engine.Point{why.Cell}), why.Lesson)
		hardest := topic.OneNumber
		for _, step := range why.Lesson {
			hardest = topic.Harder(hardest, step.Topic())
		}
		if hardest != m.Needed || m.IsEasy() && len(why.Lesson) != 1 {
			t.Errorf("move %d needed %s and %v, but is explained by %+v in\n%s", i, m.Needed, m.NewMines, why.Lesson, report.Round.After(i))
		}
	}
	return checked
}

func TestAMoveIsExplainedByWhatItNeeded(t *testing.T) {
	t.Parallel()
	checked := 0
	for seed := range uint64(6) {
		player := simulate.Player{Flags: seed%2 == 0, Lucky: true}
		checked += checkWhy(t, ReportOn(t.Context(), player.Play(engine.Intermediate.Size(), seed)))
		checked += checkWhy(t, ReportOn(t.Context(), rapid.Custom(sloppyGame).Example(int(seed))))
	}
	if checked < 400 {
		t.Errorf("only %d moves were checked", checked)
	}
}

func TestTheMovesOfRealGamesAreExplainedByWhatTheyNeeded(t *testing.T) {
	t.Parallel()
	for _, r := range realGames(t, "games") {
		report := ReportOn(t.Context(), r)
		checkWhy(t, report)
		checkCitedNumbers(t, report)
	}
}

func TestAProofFromAnAreaHoldsOnTheBoard(t *testing.T) {
	t.Parallel()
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
