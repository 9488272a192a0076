// Package account holds what the coach found in a game, in the short form that
// is stored, and sums that up over many games. It runs no solver.
package account

import (
	"time"

	"minesweeper/internal/learn/topic"
)

// Cause is why a game was lost. It is empty for any other game. Saves hold these words.
type Cause string

// The causes.
const (
	BadLuck       Cause = "forced_guess"
	PoorGuess     Cause = "poor_guess"
	NeedlessGuess Cause = "needless_guess"
	ProvableMine  Cause = "provable_mine"
	WrongFlag     Cause = "wrong_flag"
)

// IsMistake reports whether the player could have done better. It is the one
// rule for that: reviews, puzzles and statistics all follow it.
func (c Cause) IsMistake() bool { return c != "" && c != BadLuck }

// Summary is what is kept of a game's report. Saves hold it as JSON.
type Summary struct {
	Cause  Cause                   `json:"cause,omitempty"`
	LostTo topic.Topic             `json:"lost_to,omitempty"`
	Time   time.Duration           `json:"time"`
	Topics map[topic.Topic]Reading `json:"topics,omitempty"`
}

// Reading is how a topic went, in one game or in many.
type Reading struct {
	Met    int           `json:"met"`    // the moves that needed it
	Median time.Duration `json:"median"` // of their times
}
