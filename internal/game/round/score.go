package round

import "time"

// Score is a round's figures, as the Minesweeper community counts them.
type Score struct {
	Time               time.Duration
	BBBV, Solved       int
	Safe, Opened       int  // cells
	Left, Right, Chord int  // clicks, wasted ones included
	Wasted             int  // clicks that changed nothing
	NoFlags            bool // no flag was ever placed
}

// Score measures the round. Flagging around a number counts a right click for
// each flag, as it would take in other programs.
func (r *Round) Score() Score { return r.ScoreAfter(len(r.moves), r.Time()) }

// ScoreAfter is the [Round.Score] of the first n moves, with the clock at some time.
func (r *Round) ScoreAfter(n int, clock time.Duration) Score {
	s := Score{Time: clock, BBBV: r.Layout.Figures().BBBV, Solved: r.After(n).SolvedBBBV(), NoFlags: true}
	s.Safe = r.Size.Cells() - r.Size.Mines
	s.Opened = s.Safe - r.After(n).SafeLeft()
	for i, m := range r.moves[:n] {
		switch m.Kind {
		case Reveal:
			s.Left++
		case Chord:
			s.Chord++
		case Flag: // Flips would say the same, but slowly for a move long past
			s.Right++
			s.NoFlags = s.NoFlags && r.After(i+1) == r.After(i)
		case Mark, FlagAround:
			flips := len(m.Flips(r.After(i)))
			s.Right += max(flips, 1)
			s.NoFlags = s.NoFlags && flips == 0
		}
		if r.After(i+1) == r.After(i) {
			s.Wasted++
		}
	}
	return s
}

// Clicks returns the clicks of all kinds.
func (s Score) Clicks() int { return s.Left + s.Right + s.Chord }

// Rate returns the solved 3BV per second, or 0 if no time passed.
func (s Score) Rate() float64 {
	if s.Time == 0 {
		return 0
	}
	return float64(s.Solved) / s.Time.Seconds()
}

// Efficiency returns the solved 3BV per click. Chords can lift it above 1.
func (s Score) Efficiency() float64 { return float64(s.Solved) / float64(max(s.Clicks(), 1)) }

// SolvedShare returns the share of the 3BV that was solved, from 0 to 1. It measures
// the work done, which a large opening adds little to.
func (s Score) SolvedShare() float64 { return float64(s.Solved) / float64(max(s.BBBV, 1)) }

// Estimated returns how long the whole board would take at this speed, or 0 if
// nothing was solved.
func (s Score) Estimated() time.Duration {
	if s.Solved == 0 {
		return 0
	}
	ms := s.Time.Milliseconds() * int64(s.BBBV) / int64(s.Solved)
	return time.Duration(ms) * time.Millisecond
}
