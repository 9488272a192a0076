package history

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/analysis/account"
)

// Totals count the finished games of one mode. The best figures come from ranked wins alone.
type Totals struct {
	Mode
	Played, Won, Ranked      int
	Imported                 int // which are not among those played
	BadLuck, Mistakes        int // losses, imported ones too
	Abandoned                int
	BestStreak               int
	BestRate, BestEfficiency float64
}

// WinRate returns the part of the games that were won.
func (t Totals) WinRate() float64 { return float64(t.Won) / float64(max(t.Played, 1)) }

// Stats sum up the finished games of one mode.
type Stats struct {
	Totals
	Streak       int
	Best         []Entry         // the ten fastest ranked wins
	BestImported []Entry         // the fastest imported wins without help, which are never ranked
	Recent       []time.Duration // of ranked wins, oldest first
	Speeds       Speeds          // the last 200
	Coached      account.Games   // the last 100 of this size, in any mode
}

// Fastest returns the best times together with the imported ones, the fastest first.
func (s Stats) Fastest() []Entry {
	all := slices.Concat(s.Best, s.BestImported)
	slices.SortStableFunc(all, func(a, b Entry) int { return cmp.Compare(a.Time, b.Time) })
	return all
}

// Records say what a win achieved.
type Records struct {
	IsFirstWin       bool // of any kind; the others need a ranked win
	Place            int  // by time, from 1; 0 if unranked or not among the best times
	Rate, Efficiency bool
	Streak           int
	// IsFirstWithoutFlags marks the first such win on a board as large as Intermediate.
	IsFirstWithoutFlags bool
	Days                int // in a row with a daily board won, if this was one
}
