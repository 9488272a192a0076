package learn

import (
	"time"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/history"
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

	Question
	Boards int // shown so far, a lesson's example included

	Number, Total int      // the puzzle being asked, and how many there are; a Total of 0 is endless
	Results       []Result // one for each finished puzzle
	Last          *Result  // the latest, even from an earlier part of today's practice
	Dismissed     bool     // the puzzle before this one was dropped

	store    Store
	source   source
	need     need
	deadline time.Time // of a sprint
}

// Today is what the parts of today's practice share.
type Today struct {
	Mistakes []Result     // the results of the first part, once it is done
	Game     history.Mode // the game to offer at the end

	ends time.Time
	rest *Practice // the part that follows the mistakes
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
	p.store.DismissMistake(string(p.mistake))
	p.Dismissed, p.Last = true, nil
	p.Number--
	p.Total--
	p.advance()
}

// Stop ends the practice early, so that it can say how it went.
func (p *Practice) Stop() {
	if p.hasRest() {
		p.Today.rest = nil
	}
	p.waitFor(ending)
}

func (p *Practice) waitFor(n need) { p.Phase, p.need = Waiting, n }

func (p *Practice) advance() {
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

func (p *Practice) hasRest() bool { return p.Today != nil && p.Today.rest != nil }

// finish goes on to the rest of today's practice, or to the end.
func (p *Practice) finish() {
	if !p.hasRest() {
		p.waitFor(ending)
		return
	}
	next := *p.Today.rest
	p.Today.Mistakes, p.Today.rest = p.Results, nil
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
