package store

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

// Game is a round, and what else resuming it needs.
type Game struct {
	Round     round.Round
	Began     time.Time
	Cursor    engine.Point
	Abandoned bool
	// KnownBoard says of an imported game that its board could be known beforehand.
	KnownBoard bool
}

// Result returns how the game counts.
func (g Game) Result() round.Result {
	if g.Abandoned && g.Round.Result() == round.Unfinished {
		return round.Abandoned
	}
	return g.Round.Result()
}

// Open reports whether play can go on.
func (g Game) Open() bool { return !g.Abandoned && !g.Round.Game().Status().Over() }
