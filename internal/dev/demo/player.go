package main

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// solve clears a no-guess board as a person might: the nearest cell that is
// certain first, flags included.
func solve(setup round.Setup, think func() time.Duration) *round.Round {
	r := round.New(setup)
	move := round.Move{Kind: round.Reveal, At: setup.Start}
	for r.Apply(move) && !r.Game().Status().Over() {
		odds := solver.SolveGame(context.Background(), r.Game())
		certain := slices.DeleteFunc(slices.Concat(odds.Safe(), odds.Mines()), func(p engine.Point) bool { return !r.Game().Cell(p).CanOpen() })
		nearest := solver.Nearest(certain, move.At)
		move = round.Move{Kind: round.Reveal, At: nearest, Time: r.Time() + think()}
		if r.Layout.Mine(nearest) {
			move.Kind = round.Flag
		}
	}
	return r
}

// withBlunder returns the round with its last flag opened instead.
func withBlunder(r *round.Round) *round.Round {
	moves := slices.Clone(r.Moves())
	for i, move := range slices.Backward(moves) {
		if move.Kind == round.Flag {
			moves[i].Kind = round.Reveal
			break
		}
	}
	return round.Replay(r.Setup, moves)
}

// storePractice stores three months of made-up games that slowly get faster, so
// that there is progress to show.
func storePractice(dir string) error {
	const games, days = 160, 90
	st := store.Open(filepath.Join(dir, "minesweeper"))
	random := rand.New(rand.NewPCG(1, 1))
	size := engine.Beginner.Size()
	st.Pick(history.Mode{Size: size, NoGuess: true})
	daysAgo := days
	for i := range games {
		layout, err := noguess.New(size, size.Center()).Board(context.Background(), random.Uint64())
		if err != nil {
			return err
		}
		setup := round.Given(layout, size.Center())
		setup.NoGuess, setup.Origin = true, round.Fresh
		usual := 0.7 - 0.35*float64(i)/games
		r := solve(setup, func() time.Duration { return time.Duration(usual * (0.3 + random.ExpFloat64()) * float64(time.Second)) })
		if random.IntN(5) == 0 {
			r = withBlunder(r)
		}

		if random.IntN(4) == 0 {
			daysAgo = days * (games - 1 - i) / games
		}
		played := time.Now().AddDate(0, 0, -daysAgo).Add(time.Duration(i-games) * time.Second)
		slot := new(store.Slot)
		st.Save(slot, store.Game{Round: *r, Began: played}, played)
		st.Release(slot)
	}
	return st.Close()
}
