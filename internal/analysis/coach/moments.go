package coach

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

const (
	maxMoments = 3
	// minMoment is the least loss that a player could notice on a second look.
	minMoment = 300 * time.Millisecond
	// minHabit is how often something must happen to be a habit.
	minHabit = 3
	// largeLoss is the least loss that is worth a look even if it is no habit, or nothing explains it.
	largeLoss = 2 * time.Second
	// reactionTime is how long it takes to see a change on the board and hold a click back.
	reactionTime = time.Second / 2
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

// pickMoments returns the main habit behind each cost, the largest first.
func (r *Report) pickMoments() []Moment {
	var found []Moment
	for _, part := range r.costs() {
		for _, reason := range r.Spent.Reasons(part) {
			if moment, ok := r.momentOf(reason); ok && r.isWorthTelling(moment) {
				found = append(found, moment)
				break
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Moment) int { return cmp.Compare(b.Lost.Time, a.Lost.Time) })
	var moments []Moment
	for _, moment := range found {
		samePlace := func(other Moment) bool { return other.Cell == moment.Cell || other.Move == moment.Move }
		if len(moments) < maxMoments && !slices.ContainsFunc(moments, samePlace) {
			moments = append(moments, moment)
		}
	}
	return moments
}

// costs returns what the player could work on, the largest first. In a game with help
// that is only clicks: any wait may have gone to reading a hint.
func (r Report) costs() []account.Part {
	parts := account.Costs(!r.Score.NoFlags)
	if r.Round.Assisted {
		parts = slices.DeleteFunc(parts, func(part account.Part) bool {
			return part != account.WastedClicks && part != account.UnusedFlags && part != account.MissedChords
		})
	}
	return r.Spent.Sorted(parts)
}

// isWorthTelling reports whether a moment is a habit or a large loss, and one that the player could avoid.
func (r *Report) isWorthTelling(moment Moment) bool {
	switch reason, lost := moment.Reason, moment.Lost; {
	case reason == account.OpeningClick, reason == account.QuickChord: // good players make these on purpose
		return false
	case reason == account.OtherWait, reason.Part() == account.Guessing && r.Round.Forgiving:
		return false
	case reason == account.Trip && r.LargestLoss() != account.Travel: // every board takes some
		return false
	default:
		return lost.Time >= largeLoss || lost.Time >= minMoment && r.timesSeen(moment) >= minHabit
	}
}

// timesSeen returns how often a moment's habit showed. A delay of less than a click is just an uneven pace.
func (r *Report) timesSeen(moment Moment) int {
	example := r.Moves[moment.Move]
	if example.DelayReason != moment.Reason {
		return moment.Lost.Count
	}
	times := 0
	for _, m := range r.Moves {
		if m.DelayReason == moment.Reason && m.Delay >= r.Usual && (moment.Reason != account.Pattern || m.Needed == example.Needed) {
			times++
		}
	}
	return times
}

// momentOf finds the clearest example of a habit. It reports false if none has something to teach.
func (r *Report) momentOf(reason account.Reason) (Moment, bool) {
	part := reason.Part()
	moment := Moment{Reason: reason, Lost: r.Spent[reason]}
	var weights []float64
	switch part {
	case account.WastedClicks, account.UnusedFlags:
		weights, moment.Lost = r.avoidableClicks(reason)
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

// avoidableClicks counts the clicks with a reason that the player could have held back. For
// each click on the board, it also returns how many of them come in a row from there on.
func (r *Report) avoidableClicks(reason account.Reason) (runs []float64, lost account.Tally) {
	runs = make([]float64, len(r.Moves))
	length := 0.0
	for i, m := range slices.Backward(r.Moves) {
		if m.Reason != reason || r.wasUnderWay(i) {
			length = 0
			continue
		}
		length++
		lost.Count++
		lost.Time += min(m.Time, r.Usual)
		if r.Round.Moves()[i].At != round.NoCell {
			runs[i] = length
		}
	}
	return runs, lost
}

// wasUnderWay reports whether move i was wasted only because another click did its work too shortly before.
func (r *Report) wasUnderWay(i int) bool {
	moves, seen := r.Round.Moves(), i
	if !r.Moves[i].Wasted || moves[i].At == round.NoCell {
		return false
	}
	for seen > 0 && moves[i].Time-moves[seen-1].Time < reactionTime {
		seen--
	}
	then, at := r.Round.After(seen), moves[i].At
	return then.Cell(at) != r.Round.After(i).Cell(at) || r.Moves[i].Reason == account.SpareChord && touches(then, at, engine.Cell.CanOpen)
}

// chordWeight prefers the chord that saves most, and of those the one that needs fewest flags.
// One that saves a single quick click is no example.
func (m Move) chordWeight() float64 {
	chord := m.MissedChord
	if chord == nil || chord.ClicksSaved() < notableChord && chord.Time < minMoment {
		return 0
	}
	return float64(chord.ClicksSaved()) - float64(len(chord.Flags))/(maxNewFlags+1)
}

// delayWeight prefers a delay that came of overlooking a number, and then the longest.
// A short pause that nothing explains is no example.
func (m Move) delayWeight(reason account.Reason) float64 {
	isPause := reason.Part() == account.Hesitation
	switch {
	case m.DelayReason != reason:
		return 0
	case m.ShownFor > 0 && (isPause || reason == account.Trip):
		return (largeLoss + m.Delay).Seconds()
	case isPause && m.Delay < largeLoss:
		return 0
	default:
		return m.Delay.Seconds()
	}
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
