package puzzle

// Runs from the player's own games, on the whole board as it was. A board that is
// larger than Expert's gives none.

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// RunFromGame returns a run at one of a game's moments, if any makes one.
func RunFromGame(ctx context.Context, r *round.Round, seed uint64) (Puzzle, bool) {
	if !fitsARun(r.Size) {
		return Puzzle{}, false
	}
	random := rand.New(rand.NewPCG(seed, 0))
	moments := coach.ReportOn(ctx, r).Moments
	for _, i := range random.Perm(len(moments)) {
		if moments[i].Reason.Part() == account.Guessing {
			continue
		}
		if puzzle, ok := runBefore(ctx, r, moments[i].Move, []engine.Point{moments[i].Cell}, random); ok {
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

// ChordRunFromGame returns a run at the best of a game's missed chords that makes one.
func ChordRunFromGame(ctx context.Context, r *round.Round, seed uint64) (Puzzle, bool) {
	if !fitsARun(r.Size) {
		return Puzzle{}, false
	}
	random := rand.New(rand.NewPCG(seed, 0))
	chords := coach.ReportOn(ctx, r).MissedChords()
	slices.SortStableFunc(chords, func(a, b *coach.MissedChord) int { return cmp.Compare(b.ClicksSaved(), a.ClicksSaved()) })
	for _, chord := range chords {
		puzzle, ok := runBefore(ctx, r, chord.Moves[0], chord.Opens, random)
		if ok && puzzle.Run.Par.WithChords < puzzle.Run.Par.Clicks {
			puzzle.Run.NeedsChords = true
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

func fitsARun(size engine.Size) bool {
	largest := engine.Expert.Size()
	return size.Width <= largest.Width && size.Height <= largest.Height
}

// runBefore returns a run that holds some cells, in the position before a move.
func runBefore(ctx context.Context, r *round.Round, move int, cells []engine.Point, random *rand.Rand) (Puzzle, bool) {
	g := r.After(move)
	if g.Status() != engine.Playing {
		return Puzzle{}, false
	}
	g = withoutUnprovenFlags(g, solver.SolveGame(ctx, g))
	run := runAround(ctx, g, cells, random)
	if run == nil {
		return Puzzle{}, false
	}
	run.IsOwn = true
	return run.PuzzleAt(ctx, g, solver.Nearest(run.Goal, cells[0])), ctx.Err() == nil
}
