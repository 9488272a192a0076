package round

import (
	"slices"
	"time"
)

// Rival is someone else's game on a board, to race against. It is not stored.
type Rival struct {
	Name string // empty if it is not known
	Won  bool
	Time time.Duration
	Pace Pace // nil without their moves
}

// AsRival returns the round as a game to race against.
func (r *Round) AsRival(name string) *Rival {
	return &Rival{Name: name, Won: r.Result() == Won, Time: r.Time(), Pace: r.Pace()}
}

// Lead returns how far ahead of a rival a player is who has solved some 3BV by a time.
// It is negative when behind. It reports false without the rival's moves, or once the
// player has come further than they ever did.
func (r *Rival) Lead(solved int, now time.Duration) (time.Duration, bool) {
	reached := slices.IndexFunc(r.Pace, func(m Moment) bool { return m.Solved >= solved })
	if reached < 0 {
		return 0, false
	}
	if ahead := r.Pace[reached].Time - now; ahead > 0 {
		return ahead, true
	}
	passed := slices.IndexFunc(r.Pace, func(m Moment) bool { return m.Solved > solved })
	if passed < 0 {
		return 0, false
	}
	return min(r.Pace[passed].Time-now, 0), true
}
