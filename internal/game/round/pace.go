package round

import "time"

// paceSteps bounds the work on a long game: each step measures the whole board.
const paceSteps = 150

// Pace is how a round's solved 3BV grew, in order of time.
type Pace []Moment

// Moment is the 3BV that was solved at a time.
type Moment struct {
	Time   time.Duration
	Solved int
}

// Pace returns a moment at the start and one after each move, or after every
// few moves of a long round. The last is the round as it is now.
func (r *Round) Pace() Pace {
	pace := Pace{{}}
	stride := len(r.moves)/paceSteps + 1
	for made := stride; made < len(r.moves); made += stride {
		pace = append(pace, Moment{Time: r.moves[made-1].Time, Solved: r.After(made).SolvedBBBV()})
	}
	return append(pace, Moment{Time: r.Time(), Solved: r.Game().SolvedBBBV()})
}
