package learn

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
)

// Phase is what a practice is doing.
type Phase uint8

// The phases.
const (
	Waiting Phase = iota // for [Practice.Next]; the last board is still there
	Idea                 // a lesson shows its idea on an example
	Asking
	Done
)

// Outcome is what came of a move.
type Outcome uint8

// The outcomes.
const (
	Ignored Outcome = iota
	Noted           // a flag, which is never an answer
	Right
	Wrong // the puzzle stays, with its explanation, until a right cell is opened
)

// Practice is a lesson, a drill, a sprint or a go at mistakes. Only its methods
// change its fields.
type Practice struct {
	Kind  Kind
	Topic topic.Topic // a sprint has none
	Phase Phase
	Err   error // why it ended early

	Puzzle puzzle.Puzzle
	Board  engine.Game  // the puzzle's, with the player's flags
	Boards int          // shown so far, a lesson's example included
	Helped bool         // the explanation was shown, so the puzzle does not count as solved
	Tried  engine.Point // the last wrong answer, or round.NoCell

	Number, Total int // of puzzles; a Total of 0 is endless
	Score         int // puzzles solved without the explanation
	Best          int // sprint before this one

	store    Store
	seed     uint64
	lost     *round.Round     // of a retry
	pictures []puzzle.Picture // of the current mistake, and those after it
	deadline time.Time
}

// SkipIdea goes from a lesson's idea to its puzzles.
func (p *Practice) SkipIdea() {
	if p.Phase == Idea {
		p.Phase = Waiting
	}
}

// AskForHelp gives up on solving the puzzle unaided, so that its explanation may be shown.
func (p *Practice) AskForHelp() {
	if p.Phase != Asking || p.Helped {
		return
	}
	p.Helped = true
	if p.Topic == topic.Mistakes {
		p.store.MissMistake(string(p.pictures[0]), time.Now())
	}
}

// Play takes a move on the board. A chord is right if all its cells are.
func (p *Practice) Play(m round.Move) Outcome {
	p.Tick()
	if p.Phase != Asking {
		return Ignored
	}
	cells := m.Opens(p.Board)
	if len(cells) == 0 {
		return p.note(m)
	}
	for _, cell := range cells {
		if !p.Puzzle.IsRight(cell) {
			p.AskForHelp()
			p.Tried = cell
			return Wrong
		}
	}
	if !p.Helped {
		p.countSolved()
	}
	p.advance()
	return Right
}

func (p *Practice) note(m round.Move) Outcome {
	flips := m.Flips(p.Board)
	if len(flips) == 0 {
		return Ignored
	}
	for _, cell := range flips {
		p.Board = p.Board.Flag(cell)
	}
	return Noted
}

func (p *Practice) countSolved() {
	p.Score++
	p.store.AddSolved(p.Puzzle.Topic)
	switch p.Kind {
	case Sprint:
		p.store.ScoreSprint(p.Score)
	case Mistakes, Retry:
		p.store.SolveMistake(string(p.pictures[0]), time.Now())
	}
}

func (p *Practice) advance() {
	p.Phase = Waiting
	if p.Topic == topic.Mistakes {
		p.pictures = p.pictures[1:]
	}
	if p.Number != p.Total {
		return
	}
	p.Phase = Done
	if p.Kind == Lesson {
		p.store.FinishLesson(p.Topic)
	}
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
