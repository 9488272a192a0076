package background

import (
	"context"
	"fmt"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/autoplay"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
)

// solversGame returns a game that the solver played, a move a second.
func solversGame(ctx context.Context, size engine.Size, seed uint64) *round.Round {
	r := round.New(round.Setup{Size: size, Seed: seed, Origin: round.Fresh})
	must(autoplay.Play(ctx, r.Setup, func(m autoplay.Move) {
		r.Apply(round.Move{At: m.Cell, Time: r.Time() + time.Second})
	}))
	return r
}

// guesser returns a covered cell without a mine.
type guesser func(context.Context, *solver.Tracker, engine.Layout) engine.Point

// luckyGame returns a win by logic and lucky guesses. That leaves many small components behind.
func luckyGame(ctx context.Context, size engine.Size, guess guesser) *round.Round {
	r := round.New(round.Setup{Size: size, Seed: 1, Origin: round.Fresh})
	var t solver.Tracker
	t.Reset(size)
	for cell := size.Center(); ; {
		if r.Game().Cell(cell).CanOpen() {
			r.Apply(round.Move{At: cell, Time: r.Time() + time.Second/4})
		}
		if r.Game().Status().Over() {
			return r
		}
		t.Show(cell, r.Game().Cell(cell))
		var isSafe bool
		if cell, isSafe = t.Next(ctx); !isSafe {
			cell = guess(ctx, &t, r.Layout)
		}
	}
}

// firstGuess takes the first cell in reading order, which is often a poor guess.
func firstGuess(_ context.Context, t *solver.Tracker, layout engine.Layout) engine.Point {
	for p := range layout.Size().Points() {
		if !t.IsSafe(p) && !layout.Mine(p) {
			return p
		}
	}
	return round.NoCell
}

func safestGuess(ctx context.Context, t *solver.Tracker, layout engine.Layout) (cell engine.Point) {
	const rounding = 1e-9
	t.Count(ctx)
	lowest := 1.0
	for p := range layout.Size().Points() {
		if risk := t.Risk(p); risk >= 0 && risk < lowest-rounding && !layout.Mine(p) {
			cell, lowest = p, risk
		}
	}
	return cell
}

func BenchmarkAnalyzeOneGame(b *testing.B) {
	largest := engine.Size{Width: engine.MaxSide, Height: engine.MaxSide, Mines: 9000}
	for name, game := range map[string]func(seed uint64) *round.Round{
		"expert":           func(seed uint64) *round.Round { return solversGame(b.Context(), engine.Expert.Size(), seed) },
		"expert-guesswork": func(seed uint64) *round.Round { return fixture.Cleared(engine.Expert.Size(), seed) },
		"largest":          func(seed uint64) *round.Round { return fixture.Cleared(largest, seed) },
	} {
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				b.StopTimer()
				r := game(seed)
				b.StartTimer()
				puzzle.FromReport(b.Context(), coach.ReportOn(b.Context(), r))
			}
		})
	}
}

// BenchmarkManyGuesses analyses three kinds of game that have about a thousand
// guesses on the largest board, and the same on a tenth of its cells.
func BenchmarkManyGuesses(b *testing.B) {
	const largest = engine.MaxSide
	for _, kind := range []struct {
		name  string
		mines int // on the largest board
		play  func(engine.Size) *round.Round
	}{
		{"rows", 13000, func(size engine.Size) *round.Round { return fixture.Cleared(size, 1) }},
		{"logic", 17500, func(size engine.Size) *round.Round { return luckyGame(b.Context(), size, safestGuess) }},
		{"poor", 16500, func(size engine.Size) *round.Round { return luckyGame(b.Context(), size, firstGuess) }},
	} {
		for _, side := range []int{81, largest} {
			size := engine.Size{Width: side, Height: side, Mines: kind.mines * side * side / (largest * largest)}
			b.Run(fmt.Sprintf("%s-%d", kind.name, side), func(b *testing.B) { benchmarkGame(b, kind.play(size)) })
		}
	}
}

func benchmarkGame(b *testing.B, r *round.Round) {
	b.Run("report", func(b *testing.B) {
		var report coach.Report
		for b.Loop() {
			report = coach.ReportOn(b.Context(), r)
		}
		b.ReportMetric(float64(report.Guesses), "guesses")
	})
	b.Run("with-puzzles", func(b *testing.B) {
		var mistakes []puzzle.Mistake
		for b.Loop() {
			mistakes = puzzle.FromReport(b.Context(), coach.ReportOn(b.Context(), r))
		}
		b.ReportMetric(float64(len(mistakes)), "puzzles")
	})
}
