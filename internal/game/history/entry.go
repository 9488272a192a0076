// Package history holds what is known of past games, as plain data: the store
// reads it from the database, and the screens and commands word it.
package history

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
)

// Mode is a kind of board. Each has its own statistics.
type Mode struct {
	Size    engine.Size
	NoGuess bool
	Grade   grade.Grade // of no-guess boards
}

// ModeOf returns the mode that a game counts in.
func ModeOf(s round.Setup) Mode { return Mode{Size: s.Size, NoGuess: s.NoGuess, Grade: s.Grade} }

// Entry is a game as a list shows it.
type Entry struct {
	ID int64
	Mode
	round.Score
	Began    time.Time
	Played   time.Time // last
	Origin   round.Origin
	Result   round.Result
	Cause    account.Cause // of a loss, once it is analysed
	Failure  string        // why it could not be analysed, or empty
	Open     bool          // play can go on
	Ranked   bool
	Assisted bool
	Strict   bool

	KnownBoard bool // of an imported game: its board could be known beforehand

	// Hidden says that the 3BV and the solved 3BV are left at 0, since they
	// would give away a board that can still be played on.
	Hidden bool
	// Measured says that the score has more than the time and the 3BV. Only a
	// damaged game lacks the rest.
	Measured bool

	Day    string // of a daily board
	Streak int    // of ranked wins, this game included
}
