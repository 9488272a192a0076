package coach

import (
	"context"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// Version numbers the rules of [ReportOn]. Raise it when they change, and every
// stored game is analysed again. A golden test holds it to the reports.
const Version = 3

// Report is all that the coach has to say of a round. Every screen and command
// reads this, so that no two of them can disagree.
type Report struct {
	Round *round.Round
	Score round.Score
	Moves []Move // one for each of the round's moves

	Guesses  int
	Survival float64 // the chance of having come through them all

	Usual   time.Duration // the time of a click that nothing holds up
	Spent   account.Spent
	Moments []Moment // the largest cost first
}

// Move is the coach's view of one move.
type Move struct {
	Judgement
	// Needed is the hardest step in the easiest proof of the cells that the move
	// opened or flagged. It is empty for a move that needed no thought.
	Needed topic.Topic
	// NewMines are those of that proof that the player had neither flagged nor used for an earlier click.
	NewMines []engine.Point
	// Overlooked is what would have avoided a fatal move.
	Overlooked topic.Topic
	Wasted     bool // it changed nothing
	Cells      int  // that it opened
	Distance   int  // in cells, from the last click that changed something

	Time   time.Duration  // since the click before
	Reason account.Reason // for that time, up to the usual
	// Delay is the time that the move lost beyond the usual, with that of any
	// wasted clicks just before it.
	Delay          time.Duration
	DelayReason    account.Reason
	HasEarlierWait bool // some of the delay was before those wasted clicks
	// LeftAt is when the player was last near a cell that they came back for.
	LeftAt time.Duration
	// LeftCell is an easy safe cell that the player went away from.
	LeftCell engine.Point
	// MissedChord would have replaced this move and some later ones, or is nil.
	MissedChord *MissedChord
	// ShownFor is how long an easy move had been open to the player, if they made
	// a few other clicks first. It is 0 for any other move.
	ShownFor time.Duration

	trip        account.Reason // for the time of its way, if that is far
	proof       chain          // that Needed stands for, unless it reads over two numbers at a time
	provenFlags []engine.Point // placed on a guess, and known to be right from this move on
}

// IsEasy reports whether one number showed the move, by mines that the player knew already.
func (m Move) IsEasy() bool { return m.Needed == topic.OneNumber && len(m.NewMines) == 0 }

// LastStep returns the step that settled a move's cell. The move must have needed just one number.
func (m Move) LastStep() Step { return m.proof.last() }

// Part returns what the move is shown as: the part that it lost most time to.
func (m Move) Part() account.Part {
	if m.Delay > 0 && (m.Reason == account.UsualClick || m.Delay > m.Time/2) {
		return m.DelayReason.Part()
	}
	return m.Reason.Part()
}

// ReportOn analyses a round. The report is incomplete if the context ends.
func ReportOn(ctx context.Context, r *round.Round) Report {
	report := Report{Round: r, Score: r.Score(), Moves: make([]Move, len(r.Moves())), Survival: 1, Spent: account.Spent{}}
	f := newFollower(r)
	var last time.Duration
	for i, m := range r.Moves() {
		if ctx.Err() != nil {
			return report
		}
		move := f.next(ctx, i)
		move.Time, last = m.Time-last, m.Time
		if move.Mark.IsGuess() {
			report.Guesses++
			report.Survival *= 1 - move.Risk
		}
		report.Moves[i] = move
	}
	p := paceOf(report.Moves)
	report.Usual = p.usual
	report.classifyClicks()
	report.spendTime(p)
	report.timeMissedChords()
	report.Moments = report.pickMoments()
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

// Summary returns what is kept of the report. A loss goes by the first fatal
// move, since it stays a loss after an undo.
func (r Report) Summary() account.Summary {
	summary := account.Summary{Solved: r.Score.SolvedShare(), NoFlags: r.Score.NoFlags, Spent: r.Spent, Topics: map[topic.Topic]account.TopicTime{}}
	times := map[topic.Topic][]time.Duration{}
	lost := map[topic.Topic]time.Duration{}
	for i, m := range r.Moves {
		if m.Needed != "" {
			times[m.Needed] = append(times[m.Needed], max(m.Time, min(m.Time, r.Usual)+m.Delay))
		}
		if m.DelayReason == account.Pattern {
			lost[m.Needed] += m.Delay
		}
		if summary.Cause == "" && r.Round.After(i+1).Status() == engine.Lost {
			summary.Cause, summary.LostTo = m.Cause(), m.Overlooked
		}
	}
	for t, all := range times {
		summary.Topics[t] = account.TopicTime{Met: len(all), Median: account.Median(all), Lost: lost[t]}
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
	if r.Game().Status() == engine.Lost && !verdict.Last().IsStart {
		why := WhyMove(ctx, r, len(r.Moves())-1)
		verdict.Lesson = why.Lesson
		if why.Move.Mark == NeedlessGuess {
			verdict.Lesson = why.Instead.Lesson
		}
	}
	return verdict
}
