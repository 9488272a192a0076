package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

// Version numbers the rules of [ReportOn]. Raise it when they change, and every
// stored game is analysed again.
const Version = 1

// Report is all that the coach has to say of a round. Every screen and command
// reads this, so that no two of them can disagree.
type Report struct {
	Round   *round.Round
	Score   round.Score
	Moves   []Move // one for each of the round's moves
	Guesses int
	// Survival is the chance of having come through all the guesses.
	Survival float64
}

// Move is the coach's view of one move.
type Move struct {
	Judgement
	// A move that opened cells has the time since the last one that did, and
	// the easiest topic that was open to it.
	Time  time.Duration
	Topic topic.Topic
}

// ReportOn analyses a round. The report is incomplete if the context ends.
func ReportOn(ctx context.Context, r *round.Round) Report {
	report := Report{Round: r, Score: r.Score(), Moves: make([]Move, len(r.Moves())), Survival: 1}
	judge := newJudge(r)
	var way WayOn
	var lastOpened time.Duration
	for i, m := range r.Moves() {
		if ctx.Err() != nil {
			break
		}
		move, before := &report.Moves[i], r.After(i)
		move.Judgement = judge.next(ctx, i)
		if move.Mark.IsGuess() {
			report.Guesses++
			report.Survival *= 1 - move.Risk
		}
		if len(m.Opens(before)) == 0 || before.Status() != engine.Playing {
			continue
		}
		// Nothing is easier than one number, so that holds while one of its cells is covered.
		for len(way.Safe) > 0 && before.Cell(way.Safe[0]).IsOpen() {
			way.Safe = way.Safe[1:]
		}
		if way.Topic != topic.OneNumber || len(way.Safe) == 0 {
			way = Easiest(ctx, before)
		}
		move.Time, move.Topic = m.Time-lastOpened, way.Topic
		lastOpened = m.Time
	}
	return report
}

// Count returns how many moves pass a test.
func (r Report) Count(test func(Judgement) bool) int {
	count := 0
	for _, m := range r.Moves {
		if test(m.Judgement) {
			count++
		}
	}
	return count
}

// Last returns the last move, which is the fatal one if the board shows a loss.
func (r Report) Last() Move {
	if len(r.Moves) == 0 {
		return Move{}
	}
	return r.Moves[len(r.Moves)-1]
}

// LongestPause returns the move that took longest. Its time is 0 if none took any.
func (r Report) LongestPause() Move {
	if len(r.Moves) == 0 {
		return Move{}
	}
	return slices.MaxFunc(r.Moves, func(a, b Move) int { return cmp.Compare(a.Time, b.Time) })
}

// Summary returns what is kept of the report. A loss goes by the first fatal
// move, since it stays a loss after an undo.
func (r Report) Summary() account.Summary {
	summary := account.Summary{Time: r.Score.Time, Topics: map[topic.Topic]account.Reading{}}
	times := map[topic.Topic][]time.Duration{}
	for i, m := range r.Moves {
		if m.Topic != "" {
			times[m.Topic] = append(times[m.Topic], m.Time)
		}
		if summary.Cause == "" && r.Round.After(i+1).Status() == engine.Lost {
			summary.Cause, summary.LostTo = m.Cause(), m.Topic
		}
	}
	for t, all := range times {
		summary.Topics[t] = account.Reading{Met: len(all), Median: account.Median(all)}
	}
	return summary
}

// Verdict is the report of a game that has just ended, with the reason for a loss.
type Verdict struct {
	Report
	Lesson []Step // shows the mine, the wrong flag, or the safe cell that was missed
}

// VerdictOn analyses a round that was just won or lost.
func VerdictOn(ctx context.Context, r *round.Round) Verdict {
	verdict := Verdict{Report: ReportOn(ctx, r)}
	if r.Game().Status() == engine.Lost {
		verdict.Lesson = WhyMove(ctx, r, len(r.Moves())-1).Lesson
	}
	return verdict
}
