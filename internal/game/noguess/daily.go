package noguess

import (
	"context"
	"hash/fnv"

	"minesweeper/engine"
)

// Daily returns the board of a standard level for a date written 2006-01-02,
// and its first cell. It is the first no-guess board that the date's seed
// draws, so it depends on the drawing order and on no detail of the solver.
func Daily(level engine.Level, day string) (engine.Layout, engine.Point) {
	seed, size := fnv.New64a(), level.Size()
	seed.Write([]byte(day + " " + level.String()))
	// Drawing for a standard level ends only with a board or with its context.
	layout, _ := New(size, size.Center()).Board(context.Background(), seed.Sum64())
	return layout, size.Center()
}
