// Package account holds where a game's time went, in the short form that is
// stored, and sums that up over many games. It runs no solver. docs/coach.md
// gives the method in outline.
package account

import (
	"slices"
	"time"

	"minesweeper/internal/analysis/topic"
)

// Cause is why a game was lost. It is empty for any other game. Saves hold these words.
type Cause string

// The causes.
const (
	Start         Cause = "start" // a mine was hit while clicking around for an opening
	BadLuck       Cause = "forced_guess"
	PoorGuess     Cause = "poor_guess"
	NeedlessGuess Cause = "needless_guess"
	ProvableMine  Cause = "provable_mine"
	WrongFlag     Cause = "wrong_flag"
)

// IsMistake reports whether the player could have done better. It is the one
// rule for that: reviews, puzzles and statistics all follow it.
func (c Cause) IsMistake() bool { return c != "" && c != BadLuck && c != Start }

// Summary is what is kept of a game's report. Saves hold it as JSON.
type Summary struct {
	Cause   Cause                     `json:"cause,omitempty"`
	LostTo  topic.Topic               `json:"lost_to,omitempty"` // what the fatal move overlooked
	Solved  float64                   `json:"cleared"`           // the share of the 3BV
	NoFlags bool                      `json:"no_flags,omitempty"`
	Spent   Spent                     `json:"spent"`
	Topics  map[topic.Topic]TopicTime `json:"topics,omitempty"`
}

// TopicTime is how long a topic took, in one game or in many.
type TopicTime struct {
	Met    int           `json:"n"`           // the moves that needed it
	Median time.Duration `json:"median"`      // of their times
	Lost   time.Duration `json:"t,omitempty"` // beyond the usual time of a click
}

// Median returns the middle of some times, or 0 if there are none. It sorts them.
func Median(times []time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}
