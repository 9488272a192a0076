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

// Facts are all that decides how a game counts. Their methods are the one place
// that says which games count for what.
type Facts struct {
	Result      Result
	Origin      Origin
	Assisted    bool
	LeftInView  bool
	KnownBoard  bool // of an imported game: its board could be known beforehand
	LostAtStart bool // while clicking around for an opening
}

// Facts returns the facts that a round knows of itself. The last two come from its
// file and from the coach.
func (r *Round) Facts() Facts {
	return Facts{Result: r.Result(), Origin: r.Origin, Assisted: r.Assisted, LeftInView: r.LeftInView}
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

// Ranking returns whether a win would count for records.
func (f Facts) Ranking() Ranking {
	switch {
	case f.Result == Lost:
		return LostBefore
	case f.Assisted:
		return Helped
	case f.Origin != Fresh && f.Origin != Daily:
		return Chosen
	case f.LeftInView:
		return LeftInView
	default:
		return Rankable
	}
}

// IsRanked reports whether the game is a win that counts for records.
func (f Facts) IsRanked() bool { return f.Result == Won && f.Ranking() == Rankable }

// IsCoached reports whether the coach's advice draws on the game: one that the
// player took to its end without help.
func (f Facts) IsCoached() bool {
	return (f.Result == Won || f.Result == Lost) && f.Origin != Practice && !f.Assisted && !f.LostAtStart
}

// IsAveraged reports whether the game's speed enters the averages: a coached game
// with an honest clock, on a board that was new to the player.
func (f Facts) IsAveraged() bool {
	return f.IsCoached() && f.Origin != Known && !f.KnownBoard && !f.LeftInView
}

// Ranking returns whether a win would count for records.
func (r *Round) Ranking() Ranking { return r.Facts().Ranking() }

// Ranked reports whether this is a win that counts for records.
func (r *Round) Ranked() bool { return r.Facts().IsRanked() }
