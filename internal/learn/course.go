// Package learn decides how learning goes: what comes next, what is a right
// answer, and what is saved. The full screen and line mode only ask.
//
// A [Practice] and a [FirstGame] are for one goroutine, and never wait. What does
// wait, on the disk or the solver, says so and may run on any goroutine.
package learn

import (
	"context"
	"time"

	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
)

// Course is the way into everything here. It is a value, cheap to make and to copy.
type Course struct {
	store *store.Store
	text  *i18n.Printer
	now   func() time.Time
}

// New returns a course that keeps its progress in a store.
func New(st *store.Store, text *i18n.Printer) Course {
	return Course{store: st, text: text, now: time.Now}
}

// Outline is the list of topics, as the player has left it.
type Outline struct {
	Entries    []Entry     // one for each of topic.All
	Next       topic.Topic // the one to suggest
	Due        int         // mistakes
	BestSprint int
	IsNew      bool // the player has no games, and has not taken the rules
}

// Entry is a topic in the list.
type Entry struct {
	Topic topic.Topic
	store.TopicProgress
}

// IsDone reports whether a topic's lesson was finished.
func (c Outline) IsDone(t topic.Topic) bool {
	for _, e := range c.Entries {
		if e.Topic == t {
			return e.Done
		}
	}
	return false
}

// Outline waits on the disk. After an error, the course is that of no progress.
func (s Course) Outline() (Outline, error) {
	learning, err := s.store.Learning(s.now())
	c := Outline{Due: learning.Due, BestSprint: learning.BestSprint, Next: suggest(learning)}
	c.IsNew = err == nil && !learning.HasGames && !learning.Topics[topic.Rules].Done
	for _, t := range topic.All() {
		c.Entries = append(c.Entries, Entry{Topic: t, TopicProgress: learning.Topics[t]})
	}
	return c, err
}

// suggest returns the first lesson not done after the last that is, then any that
// was skipped, then mistakes that are due, then the topic practised least.
func suggest(learning store.Learning) topic.Topic {
	outline := topic.Lessons()
	from := 0
	if learning.HasGames {
		from = 1 // whoever has played knows the rules
	}
	for i, t := range outline {
		if learning.Topics[t].Done {
			from = i + 1
		}
	}
	steps := topic.Steps() // whoever has done a later lesson knows the rules
	for _, t := range append(outline[from:], steps...) {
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
func (s Course) MistakePuzzles(ctx context.Context, limit int) ([]puzzle.Puzzle, error) {
	pictures, err := s.store.Mistakes(limit)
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
