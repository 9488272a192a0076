// Package learn decides how learning goes: what comes next, what is a right
// answer, and what is saved. It holds data, which package say puts into words.
//
// A [Practice] and a [FirstGame] are for one goroutine, and never wait. What does
// wait, on the disk or the solver, says so and may run on any goroutine.
package learn

import (
	"context"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
)

// Store keeps the player's progress. Its reads wait on the disk, and its writes do not.
type Store interface {
	Learning(now time.Time) (history.Learning, error)
	DueMistakes(now time.Time, limit int) ([]string, error)
	Mistakes(limit int) ([]string, error)

	AddSolved(topic.Topic)
	FinishLesson(topic.Topic)
	ScoreSprint(score int)
	SolveMistake(picture string, now time.Time)
	MissMistake(picture string, now time.Time)
}

// Course starts lessons and drills. It is a value, cheap to make and to copy.
type Course struct{ store Store }

// New returns a course that keeps its progress in a store.
func New(st Store) Course { return Course{store: st} }

// Outline is the list of topics, as the player has left it.
type Outline struct {
	history.Learning
	Next  topic.Topic // the one to suggest
	IsNew bool        // the player has no games, and has not taken the rules
}

// Outline waits on the disk. After an error, the outline is that of no progress.
func (c Course) Outline() (Outline, error) {
	learning, err := c.store.Learning(time.Now())
	isNew := err == nil && !learning.HasGames && !learning.Topics[topic.Rules].Done
	return Outline{Learning: learning, Next: suggest(learning), IsNew: isNew}, err
}

// suggest returns the first lesson not done after the last that is, then any that
// was skipped, then mistakes that are due, then the topic practised least.
func suggest(learning history.Learning) topic.Topic {
	lessons := topic.Lessons()
	from := 0
	if learning.HasGames {
		from = 1 // whoever has played knows the rules
	}
	for i, t := range lessons {
		if learning.Topics[t].Done {
			from = i + 1
		}
	}
	steps := topic.Steps() // whoever has done a later lesson knows the rules
	for _, t := range append(lessons[from:], steps...) {
		if !learning.Topics[t].Done {
			return t
		}
	}
	if learning.Due > 0 {
		return topic.Mistakes
	}
	least := steps[0]
	for _, t := range steps {
		if learning.Topics[t].Solved < learning.Topics[least].Solved {
			least = t
		}
	}
	return least
}

// MistakePuzzles returns up to limit mistakes that are not retired. It waits on
// the disk and the solver.
func (c Course) MistakePuzzles(ctx context.Context, limit int) ([]puzzle.Puzzle, error) {
	pictures, err := c.store.Mistakes(limit)
	var puzzles []puzzle.Puzzle
	for _, picture := range pictures {
		if z, err := puzzle.Picture(picture).Puzzle(ctx, topic.Mistakes); err == nil {
			puzzles = append(puzzles, z)
		}
	}
	if err == nil {
		err = ctx.Err()
	}
	return puzzles, err
}
