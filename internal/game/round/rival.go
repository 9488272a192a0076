package round

import "time"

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
