package learn

// The ways into a practice.

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
)

// Kind is a way to practise.
type Kind uint8

// The kinds of practice.
const (
	Lesson   Kind = iota // an idea, then five puzzles
	Drill                // puzzles of one topic
	Sprint               // mixed puzzles against the clock
	Mistakes             // those that are due
	Retry                // the fatal move of one game
)

const (
	lessonPuzzles = 5
	sprintTime    = 3 * time.Minute
)

// Request is a topic that the player asks for by name.
type Request struct {
	Topic topic.Topic
	Seed  uint64
	Count int // of puzzles, or 0 for the usual number
}

// Begin begins a topic other than the rules: with its lesson, unless that is done
// or a count is asked for.
func (s Course) Begin(asked Request, outline Outline) *Practice {
	switch {
	case asked.Topic == topic.Mistakes:
		return s.Mistakes(asked.Count)
	case asked.Count > 0 || outline.IsDone(asked.Topic):
		return s.Drill(asked.Topic, asked.Seed, asked.Count)
	default:
		return s.Lesson(asked.Topic, asked.Seed)
	}
}

// Lesson begins the lesson on one of [topic.Steps].
func (s Course) Lesson(t topic.Topic, seed uint64) *Practice {
	return &Practice{course: s, kind: Lesson, topic: t, seed: seed, total: lessonPuzzles}
}

// Drill begins a drill on one of [topic.Steps]. A count of 0 makes it endless.
func (s Course) Drill(t topic.Topic, seed uint64, count int) *Practice {
	return &Practice{course: s, kind: Drill, topic: t, seed: seed, total: count}
}

// Sprint begins a sprint. Its clock starts with the first puzzle.
func (s Course) Sprint(seed uint64) *Practice {
	return &Practice{course: s, kind: Sprint, seed: seed}
}

// Mistakes begins on the mistakes that are due, the latest first: up to count of
// them, or ten if that is 0.
func (s Course) Mistakes(count int) *Practice {
	const atOneSitting = 10
	if count == 0 {
		count = atOneSitting
	}
	return &Practice{course: s, kind: Mistakes, topic: topic.Mistakes, total: count}
}

// CanRetry reports whether a round was just lost by a move that makes a puzzle.
// The judgement is the coach's, of that move.
func CanRetry(r *round.Round, fatal coach.Judgement) bool {
	return r.Game().Status() == engine.Lost && puzzle.IsWorthRetrying(fatal) && !fatal.Estimate &&
		r.After(len(r.Moves())-1).Status() == engine.Playing
}

// Retry begins on the fatal move of a round for which [CanRetry] holds. Solving
// it counts for the stored mistake.
func (s Course) Retry(r *round.Round) *Practice {
	return &Practice{course: s, kind: Retry, topic: topic.Mistakes, total: 1, lost: r.Snapshot()}
}
