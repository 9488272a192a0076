package main

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/background"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

// solve clears a no-guess board as a person might: the nearest cell that is
// certain first, flags included.
func solve(setup round.Setup) *round.Round {
	r := round.New(setup)
	move := round.Move{Kind: round.Reveal, At: setup.Start}
	for r.Apply(move) && !r.Game().Status().Over() {
		odds := solver.SolveGame(context.Background(), r.Game())
		certain := slices.DeleteFunc(slices.Concat(odds.Safe(), odds.Mines()), func(p engine.Point) bool { return !r.Game().Cell(p).CanOpen() })
		nearest := solver.Nearest(certain, move.At)
		move = round.Move{Kind: round.Reveal, At: nearest}
		if r.Layout.Mine(nearest) {
			move.Kind = round.Flag
		}
	}
	return r
}

// storePractice stores three months of made-up Expert games that slowly get faster,
// so that the coach has something to show.
func storePractice(dir string) error {
	const games, days = 120, 90
	st := store.Open(filepath.Join(dir, "minesweeper"))
	st.Pick(history.Mode{Size: engine.Expert.Size()})
	for i := range games {
		player := simulate.Player{Flags: true, Weakness: account.Reading, Slowness: 0.6 * float64(games-i) / games, Lucky: i%3 != 0}
		played := time.Now().AddDate(0, 0, -days*(games-1-i)/games).Add(time.Duration(i-games) * time.Second)
		slot := new(store.Slot)
		st.Save(slot, store.Game{Round: *player.Play(engine.Expert.Size(), uint64(i)), Began: played}, played)
		st.Release(slot)
	}
	err := errors.Join(st.Flush(), background.AnalyzeAll(context.Background(), st))
	// Mistakes would come first in today's practice, and the recording is to show a run.
	mistakes, _ := st.Mistakes(time.Now(), games)
	for _, m := range mistakes {
		st.DismissMistake(m.Picture)
	}
	return errors.Join(err, st.Close())
}
