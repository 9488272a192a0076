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
)

// Moment is a slow click, or a run of clicks that were not needed.
type Moment struct {
	Move   int          // the first
	Clicks int          // in the run
	Cell   engine.Point // of its first click on the board
	Reason account.Reason
	Lost   time.Duration
	// FromMemory says that a move of one number rested on a pattern that was read earlier.
	FromMemory bool
}

// findMoments picks those that lost most time, each on a cell of its own.
func (r *Report) findMoments() {
	all := append(r.slowClicks(), r.needlessRuns()...)
	slices.SortStableFunc(all, func(a, b Moment) int { return cmp.Compare(b.Lost, a.Lost) })
	for _, m := range all {
		if len(r.Moments) == maxMoments || m.Lost < max(minMoment, r.Usual) {
			return
		}
		sameCell := func(other Moment) bool { return other.Cell == m.Cell }
		if m.Cell != round.NoCell && !slices.ContainsFunc(r.Moments, sameCell) {
			m.FromMemory = m.Reason.Part() == account.Hesitation && r.restsOnMemory(m.Move)
			r.Moments = append(r.Moments, m)
		}
	}
}

func (r *Report) slowClicks() []Moment {
	var all []Moment
	for i, m := range r.Moves {
		if m.Delay > 0 {
			all = append(all, Moment{Move: i, Clicks: 1, Cell: r.Round.Moves()[i].At, Reason: m.DelayReason, Lost: m.Delay})
		}
	}
	return all
}

// needlessRuns returns each run of two or more wasted clicks, or of unused flags.
func (r *Report) needlessRuns() []Moment {
	var all []Moment
	for i, m := range r.Moves {
		if m.Reason == account.UsualClick {
			continue
		}
		if i == 0 || r.Moves[i-1].Reason != m.Reason {
			all = append(all, Moment{Move: i, Cell: round.NoCell, Reason: m.Reason})
		}
		run := &all[len(all)-1]
		run.Clicks++
		run.Lost += min(m.Time, r.Usual)
		if run.Cell == round.NoCell {
			run.Cell = r.Round.Moves()[i].At
		}
	}
	return slices.DeleteFunc(all, func(run Moment) bool { return run.Clicks < 2 })
}

// restsOnMemory reports whether single numbers and the right flags on the board
// are not enough for move i, though it needed no new reading.
func (r *Report) restsOnMemory(i int) bool {
	g, m := r.Round.After(i), r.Round.Moves()[i]
	cells := slices.Collect(around(g.Size(), m.At, pairReach))
	fresh := newReader(g.Size())
	fresh.add(slices.DeleteFunc(g.Layout().Mines(), func(p engine.Point) bool { return g.Cell(p) != engine.Flagged }))
	fresh.see(g, i, cells)
	isOpenQuestion := func(p engine.Point) bool { return !fresh.isSettled(p) }
	return r.Moves[i].Needed == topic.OneNumber && slices.ContainsFunc(append(m.Opens(g), m.Flips(g)...), isOpenQuestion)
}

// TimeFor returns the median time of the other moves that needed what move i did, or 0.
func (r Report) TimeFor(i int) time.Duration {
	var times []time.Duration
	for j, m := range r.Moves {
		if j != i && m.Needed == r.Moves[i].Needed {
			times = append(times, m.Time)
		}
	}
	return account.Median(times)
}

// IsWorthALook reports whether a review should stop at move i: at a guess, a mistake or a moment.
func (r Report) IsWorthALook(i int) bool {
	m := r.Moves[i]
	return m.Mark.Matters() && !m.IsStart || slices.ContainsFunc(r.Moments, func(m Moment) bool { return m.Move == i })
}

// LargestLoss returns the part that lost most time, unless that is too little to matter.
func (r Report) LargestLoss() account.Part {
	part := r.Spent.Ranked()[0]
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
