package coach

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

const (
	maxMoments = 3
	// minMoment is the least loss that a player could notice on a second look.
	minMoment = 300 * time.Millisecond
	// longPause is the least pause that is worth a look even if nothing explains it.
	longPause = 2 * time.Second
	// notableChord is how many clicks a missed chord must save for a review to stop at it.
	notableChord = 2
)

// Moment is a habit that cost time, and its clearest example.
type Moment struct {
	Reason account.Reason
	Lost   account.Tally // what the habit cost in the whole game
	Move   int           // the index of the example
	Cell   engine.Point
}

// pickMoments returns the lead moment, and then the main habits behind the other costs.
func (r *Report) pickMoments() []Moment {
	var moments []Moment
	if lead, ok := r.leadMoment(); ok {
		moments = append(moments, lead)
	}
	for _, moment := range r.otherMoments() {
		samePlace := func(other Moment) bool { return other.Cell == moment.Cell || other.Move == moment.Move }
		if len(moments) < maxMoments && !slices.ContainsFunc(moments, samePlace) {
			moments = append(moments, moment)
		}
	}
	return moments
}

// leadMoment returns the main habit behind the largest cost, if that is large enough to matter.
func (r *Report) leadMoment() (Moment, bool) {
	return r.firstMoment(r.Spent.Reasons(r.LargestLoss()))
}

// otherMoments returns a habit for each of the lesser costs, the largest first. It leaves
// out small ones, trips that could not have been saved, and short pauses that nothing explains.
func (r *Report) otherMoments() []Moment {
	var moments []Moment
	for _, part := range r.costs()[1:] {
		moment, ok := r.firstMoment(slices.DeleteFunc(r.Spent.Reasons(part), func(r account.Reason) bool { return r == account.Trip }))
		if !ok || moment.Lost.Time < max(minMoment, r.Usual) {
			continue
		}
		if part != account.Hesitation || r.Moves[moment.Move].isTellingPause() {
			moments = append(moments, moment)
		}
	}
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(b.Lost.Time, a.Lost.Time) })
	return moments
}

// costs returns what the player could work on, the largest first.
func (r Report) costs() []account.Part { return r.Spent.Sorted(account.Costs(!r.Score.NoFlags)) }

// firstMoment returns the moment of the first of some habits that has something to teach.
func (r *Report) firstMoment(habits []account.Reason) (Moment, bool) {
	for _, habit := range habits {
		isUnjudged := habit.Part() == account.Guessing && r.Round.Forgiving
		if isUnjudged || habit == account.OpeningClick || habit == account.OtherWait {
			continue
		}
		if moment, ok := r.momentOf(habit); ok {
			return moment, true
		}
	}
	return Moment{}, false
}

// momentOf finds the clearest example of a habit. It reports false if there is none.
func (r *Report) momentOf(reason account.Reason) (Moment, bool) {
	part := reason.Part()
	moment := Moment{Reason: reason, Lost: r.Spent[reason]}
	var weights []float64
	switch part {
	case account.WastedClicks, account.UnusedFlags:
		weights = r.runLengths(reason)
	case account.MissedChords:
		weights = r.weigh(Move.chordWeight)
	case account.Reading:
		var slowest topic.Topic
		slowest, moment.Lost = r.slowestTopic()
		weights = r.weigh(func(m Move) float64 { return m.readingDelay(slowest).Seconds() })
	default:
		weights = r.weigh(func(m Move) float64 { return m.delayWeight(reason) })
	}
	if len(weights) == 0 || slices.Max(weights) == 0 {
		return moment, false
	}
	moment.Move = slices.Index(weights, slices.Max(weights))
	moment.Cell = r.Round.Moves()[moment.Move].At
	if part == account.MissedChords {
		moment.Cell = r.Moves[moment.Move].MissedChord.Number
	}
	return moment, true
}

// weigh returns how good an example each move is.
func (r *Report) weigh(weight func(Move) float64) []float64 {
	weights := make([]float64, len(r.Moves))
	for i, m := range r.Moves {
		if r.Round.Moves()[i].At != round.NoCell {
			weights[i] = weight(m)
		}
	}
	return weights
}

// runLengths returns, for each click on the board, how many clicks in a row from it on have a reason.
func (r *Report) runLengths(reason account.Reason) []float64 {
	lengths, length := make([]float64, len(r.Moves)), 0.0
	for i, m := range slices.Backward(r.Moves) {
		length++
		if m.Reason != reason {
			length = 0
		}
		if r.Round.Moves()[i].At != round.NoCell {
			lengths[i] = length
		}
	}
	return lengths
}

// chordWeight prefers the chord that saves most, and of those the one that needs fewest flags.
func (m Move) chordWeight() float64 {
	if m.MissedChord == nil {
		return 0
	}
	return float64(m.MissedChord.ClicksSaved()) - float64(len(m.MissedChord.Flags))/(maxNewFlags+1)
}

// delayWeight prefers the longest delay. A pause or a trip that nothing explains comes after all others.
func (m Move) delayWeight(reason account.Reason) float64 {
	switch {
	case m.DelayReason != reason:
		return 0
	case m.isTellingPause(), reason == account.Trip && m.ShownFor > 0:
		return (longPause + m.Delay).Seconds()
	default:
		return m.Delay.Seconds()
	}
}

// isTellingPause reports whether a hesitation was long, or came of overlooking a number.
func (m Move) isTellingPause() bool {
	return m.DelayReason.Part() == account.Hesitation && (m.Delay >= longPause || m.ShownFor > 0)
}

func (m Move) readingDelay(t topic.Topic) time.Duration {
	if m.DelayReason != account.Pattern || m.Needed != t {
		return 0
	}
	return m.Delay
}

// slowestTopic returns the topic whose reading lost most time.
func (r *Report) slowestTopic() (slowest topic.Topic, most account.Tally) {
	for _, t := range topic.Steps() {
		var lost account.Tally
		for _, m := range r.Moves {
			if delay := m.readingDelay(t); delay > 0 {
				lost.Count++
				lost.Time += delay
			}
		}
		if lost.Time > most.Time {
			slowest, most = t, lost
		}
	}
	return slowest, most
}

// ChordToShow returns the chord that was missed at move i. It is nil in a game
// without flags, whose player chose not to chord.
func (r Report) ChordToShow(i int) *MissedChord {
	if r.Score.NoFlags {
		return nil
	}
	return r.Moves[i].MissedChord
}

// IsWorthALook reports whether a review should stop at move i: at a guess, a
// mistake, a moment, or a chord that would have saved several clicks.
func (r Report) IsWorthALook(i int) bool {
	m, chord := r.Moves[i], r.ChordToShow(i)
	return m.Mark.Matters() && !m.IsStart ||
		chord != nil && chord.ClicksSaved() >= notableChord ||
		slices.ContainsFunc(r.Moments, func(m Moment) bool { return m.Move == i })
}

// LargestLoss returns the part that cost most time, unless that is too little to matter.
func (r Report) LargestLoss() account.Part {
	part := r.costs()[0]
	if r.Spent.On(part).Time < minMoment {
		return ""
	}
	return part
}

// Lost returns all the time that move i lost.
func (r Report) Lost(i int) time.Duration {
	m := r.Moves[i]
	if m.Reason == account.UsualClick {
		return m.Delay
	}
	return m.Delay + min(m.Time, r.Usual)
}

// OpenFor returns how long the cell of move i had been open by then, or 0 if it was not.
func (r Report) OpenFor(i int) time.Duration {
	moves, opener := r.Round.Moves(), i
	for opener > 0 && r.Round.After(opener).Cell(moves[i].At).IsOpen() {
		opener--
	}
	return moves[i].Time - moves[opener].Time
}

// WasOverlooked reports whether a moment's example is an easy move that the player could have seen sooner.
func (r Report) WasOverlooked(moment Moment) bool {
	return r.Moves[moment.Move].ShownFor > 0 && (moment.Reason.Part() == account.Hesitation || moment.Reason == account.Trip)
}

// IsWorthPractice reports whether the mistake of move i should become a puzzle: it lost the game, or
// the player stopped to think and was still wrong. A fast player takes small risks on purpose.
func (r Report) IsWorthPractice(i int) bool {
	const thought = time.Second
	return r.Round.After(i+1).Status() == engine.Lost || r.Moves[i].Delay >= max(thought, r.Usual)
}
