package learn

import (
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
)

// Phase is what a practice is doing.
type Phase uint8

// The phases. [Practice.Continue] leaves Idea and Answered.
const (
	Waiting  Phase = iota // for [Practice.Next]; the last board is still there
	Idea                  // a lesson shows its idea on an example
	Asking                // for a move
	Answered              // the odds of a guess are shown, or the score of a run
	Done
)

// Practice is a lesson, a drill, a sprint or a go at mistakes. Only its methods
// change its fields.
type Practice struct {
	Kind  Kind
	Topic topic.Topic // a sprint has none
	Phase Phase
	Err   error // why it ended early

	// Before and After are the player's progress as the practice began, and once it is done.
	Before, After Outline
	Today         *Today // nil unless it is part of today's practice

	Puzzle puzzle.Puzzle
	Board  engine.Game // the puzzle's, with the player's moves
	Boards int         // shown so far, a lesson's example included
	// Explaining says that the puzzle's answer is shown, and Objection is what was
	// wrong with the player's move, if they made one.
	Explaining bool
	Objection  *coach.Why

	Number, Total int      // of puzzles; a Total of 0 is endless
	Attempt       Result   // at the puzzle, so far
	Results       []Result // of those before it
	Last          *Result  // the latest, even from an earlier part of today's practice
	Dismissed     bool     // the puzzle before this one was dropped

	store    Store
	seed     uint64
	need     need
	tried    engine.Point // the move to explain, or round.NoCell
	began    time.Time    // of the puzzle
	last     engine.Point // the last click in a run that changed something
	onlyDue  bool
	lost     *round.Round     // of a retry
	pictures []puzzle.Picture // of the current mistake, and those after it
	deadline time.Time        // of a sprint
	then     *Practice        // the rest of today's practice
}

// Today is what the parts of today's practice share.
type Today struct {
	Mistakes []Result     // once they are done
	Game     history.Mode // that suits what was practised

	ends time.Time
}

// Result is how a puzzle or a run went.
type Result struct {
	history.Drill
	Missed bool         // it took a wrong move or the explanation
	Answer engine.Point // the cell that ended it

	// Of a run:
	Clicks    int
	UsedFlags bool
	Way       float64 // in cells, from click to click
}

// Par returns the clicks that a run should take, in the way that it was played.
func (r Result) Par(run *puzzle.Run) int {
	if r.UsedFlags {
		return run.Par.WithChords
	}
	return run.Par.Clicks
}

// Solved returns the results that were not missed, newest first.
func Solved(results []Result) history.Drills {
	var drills history.Drills
	for _, r := range slices.Backward(results) {
		if !r.Missed {
			drills = append(drills, r.Drill)
		}
	}
	return drills
}

// Score returns how many puzzles were solved without help.
func (p *Practice) Score() int { return len(Solved(p.Results)) }

// Past returns the player's times at the topic from before this practice.
func (p *Practice) Past() history.Drills { return p.Before.Topics[p.Topic].Drills }

// Elapsed returns how long the puzzle has taken.
func (p *Practice) Elapsed() time.Duration {
	if p.Phase == Answered {
		return p.Attempt.Time
	}
	return time.Since(p.began)
}

// Spot returns the cell at which the puzzle's action is.
func (p *Practice) Spot() engine.Point {
	switch {
	case p.Kind == Retry:
		return p.lost.Moves()[len(p.lost.Moves())-1].At
	case p.Puzzle.Run != nil:
		return p.Puzzle.Run.Stretch[0]
	default:
		return p.Board.Size().Center()
	}
}

// Continue goes on from a lesson's idea, or from what was shown after an answer.
func (p *Practice) Continue() {
	switch p.Phase {
	case Idea:
		p.waitFor(nextPuzzle)
	case Answered:
		p.advance()
	}
}

// Dismiss drops a mistake for good, and goes on to the next.
func (p *Practice) Dismiss() {
	if p.Kind != Mistakes || p.Phase != Asking {
		return
	}
	p.store.DismissMistake(string(p.pictures[0]))
	p.Dismissed, p.Last = true, nil
	p.Number--
	p.Total--
	p.advance()
}

// Stop ends the practice early, so that it can say how it went.
func (p *Practice) Stop() {
	p.then = nil
	p.waitFor(ending)
}

func (p *Practice) waitFor(n need) { p.Phase, p.need = Waiting, n }

func (p *Practice) advance() {
	if p.Topic == topic.Mistakes {
		p.pictures = p.pictures[1:]
	}
	outOfTime := p.Today != nil && p.Kind == Drill && time.Now().After(p.Today.ends)
	if p.Number != p.Total && !outOfTime {
		p.waitFor(nextPuzzle)
		return
	}
	if p.Kind == Lesson && p.Score() >= PassMark {
		p.store.FinishLesson(p.Topic)
	}
	p.finish()
}

// finish goes on to the rest of today's practice, or to the end.
func (p *Practice) finish() {
	if p.then == nil {
		p.waitFor(ending)
		return
	}
	p.Today.Mistakes = p.Results
	next := *p.then
	next.Boards, next.Board, next.Last = p.Boards, p.Board, p.Last
	*p = next
}

// TimeLeft returns what is left of a sprint.
func (p *Practice) TimeLeft() time.Duration {
	if p.deadline.IsZero() {
		return sprintTime
	}
	return max(time.Until(p.deadline), 0)
}

// Tick ends a sprint whose time is up.
func (p *Practice) Tick() {
	if p.TimeLeft() == 0 {
		p.Phase = Done
	}
}
