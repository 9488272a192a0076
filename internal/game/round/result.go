package round

import "minesweeper/engine"

// Result is how a game counts. Saves and JSON hold these words.
type Result string

// The results.
const (
	Unfinished Result = "unfinished"
	Won        Result = "won"
	Lost       Result = "lost"
	Abandoned  Result = "abandoned"
)

// Result returns how the game counts. A loss stays a loss after undo.
func (r *Round) Result() Result {
	switch {
	case r.lost:
		return Lost
	case r.Game().Status() == engine.Won:
		return Won
	default:
		return Unfinished
	}
}

// Ranking says whether a win would count for records, or why not.
type Ranking uint8

// The rankings.
const (
	Rankable   Ranking = iota
	LostBefore         // a mine was hit, and the move undone
	Helped             // by a hint, the odds, an undo or a look at the mines
	Chosen             // the board could be known beforehand
	LeftInView         // the clock was stopped while the board could be seen
)

// Ranking is the one rule for what is ranked.
func (r *Round) Ranking() Ranking {
	switch {
	case r.lost:
		return LostBefore
	case r.Assisted:
		return Helped
	case r.Origin != Fresh && r.Origin != Daily:
		return Chosen
	case r.LeftInView:
		return LeftInView
	default:
		return Rankable
	}
}

// Ranked reports whether this is a win that counts for records.
func (r *Round) Ranked() bool { return r.Result() == Won && r.Ranking() == Rankable }
