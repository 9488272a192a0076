package coach

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// Where the time of each click goes. docs/coach.md gives the rules in outline.

const (
	// maxChordCells is the most that a chord opens without a flood.
	maxChordCells = 8
	// quickFactor is how many times the usual a chord must take to have been counted, and not just tried.
	quickFactor = 2
)

// spendTime gives every millisecond of the round to a reason.
func (r *Report) spendTime(p pace) {
	var delay time.Duration // that of a wasted click is carried on: the player was still looking
	wait := account.Waiting
	for i := range r.Moves {
		m := &r.Moves[i]
		r.Spent.Add(m.Reason, account.Tally{Count: 1, Time: min(m.Time, p.usual)})
		m.HasEarlierWait = delay > 0
		delay += max(m.Time-p.usual, 0)
		if m.Wasted {
			if wait == account.Waiting {
				wait = account.Searching
			}
			continue
		}
		r.spendDelay(p, m, delay, wait)
		delay, wait = 0, account.Waiting
		if m.Cells > maxChordCells {
			wait = account.AfterOpening
		}
	}
	// A game that was left has time after its last useful click.
	r.spendDelay(p, &Move{}, r.Score.Time-r.Spent.Total(), account.Waiting)
}

// spendDelay accounts for a click's time beyond the usual. If that is a
// hesitation, wait says of what kind.
func (r *Report) spendDelay(p pace, m *Move, delay time.Duration, wait account.Reason) {
	reason := m.reasonFromNeed()
	finding := min(delay, p.findTime(*m))
	r.Spent.Add(account.UsualClick, account.Tally{Time: finding})
	delay -= finding
	if wait == account.Waiting {
		wait = m.kindOfWait()
	}
	var way time.Duration // that comes off a delay with another reason
	switch travel := p.travelTime(m.Distance); {
	case m.IsStart:
		reason = account.UsualClick
	case reason != account.UsualClick:
		way = min(delay, p.walkTime(m.Distance))
	case p.isLong(*m, delay-travel):
		reason, way = wait, travel
	case travel > 0:
		reason = m.trip
	}
	if way > 0 {
		r.Spent.Add(account.Trip, account.Tally{Count: 1, Time: way})
		delay -= way
	}
	if reason == account.UsualClick || delay == 0 {
		r.Spent.Add(account.UsualClick, account.Tally{Time: delay})
		return
	}
	m.Delay, m.DelayReason = delay, reason
	r.Spent.Add(reason, account.Tally{Count: 1, Time: delay})
}

// kindOfWait names a hesitation by the move that ended it.
func (m Move) kindOfWait() account.Reason {
	switch {
	case m.IsEasy():
		return account.Waiting
	case len(m.NewMines) > 0:
		return account.FindingMines
	default:
		return account.OtherWait
	}
}

// reasonFromNeed returns the reason for a delay that lies in what the move needed,
// or [account.UsualClick] if there is none.
func (m Move) reasonFromNeed() account.Reason {
	switch {
	case m.Needed.NeedsReading():
		return account.Pattern
	case m.Needed != topic.Guessing:
		return account.UsualClick
	case m.Mark == ForcedGuess, m.Mark == Unjudged:
		return account.ForcedRisk
	case m.Mark == Unmarked:
		return account.UnprovenFlag
	case m.Mark == NeedlessGuess:
		return account.NeedlessRisk
	default:
		return account.Misread
	}
}

// classifyClicks gives each click the reason for its time up to the usual.
func (r *Report) classifyClicks() {
	used := r.usedFlags()
	isOpening := true // until the first move that the numbers prove
	for i, m := range r.Round.Moves() {
		g, move := r.Round.After(i), &r.Moves[i]
		isFlag := m.Kind == round.Flag || m.Kind == round.Mark || m.Kind == round.FlagAround
		isIdleChord := move.Wasted && m.Kind == round.Chord && !r.Score.NoFlags && g.Cell(m.At).IsOpen()
		isEarlyChord := isIdleChord && touches(g, m.At, engine.Cell.CanOpen)
		isOpening = isOpening && (move.Needed == "" || move.Needed == topic.Guessing)
		switch {
		case move.Wasted && isOpening && m.Kind == round.Reveal:
			move.Reason = account.OpeningClick
		case isEarlyChord && move.Time < quickFactor*r.Usual:
			move.Reason = account.QuickChord
		case isEarlyChord:
			move.Reason = account.EarlyChord
		case isIdleChord && g.Cell(m.At) > 0:
			move.Reason = account.SpareChord
		case move.Wasted:
			move.Reason = account.EmptyClick
		case isFlag && !used[i]:
			move.Reason = account.UnusedFlag
		default:
			move.Reason = account.UsualClick
		}
	}
}

// usedFlags reports, for each move, whether it placed a flag that a chord used or might yet have.
func (r *Report) usedFlags() []bool {
	size := r.Round.Size
	placedBy := map[engine.Point]int{}
	used := make([]bool, len(r.Moves))
	for i, m := range r.Round.Moves() {
		before := r.Round.After(i)
		for _, p := range m.Flips(before) {
			placedBy[p] = i
		}
		if m.Kind != round.Chord || r.Moves[i].Wasted {
			continue
		}
		for p := range size.Neighbors(m.At) {
			if before.Cell(p) == engine.Flagged {
				used[placedBy[p]] = true
			}
		}
	}
	for p, i := range placedBy {
		used[i] = used[i] || mayYetBeUsed(r.Round.Game(), p)
	}
	return used
}

// mayYetBeUsed reports whether a flag stands in a game that was cut short, where
// a chord could still have used it.
func mayYetBeUsed(g engine.Game, flag engine.Point) bool {
	if c := g.Cell(flag); g.Status() == engine.Won || c != engine.Flagged && c != engine.WrongFlag {
		return false
	}
	for p := range around(g.Size(), flag, 2) {
		if g.Cell(p).CanOpen() {
			return true
		}
	}
	return false
}
