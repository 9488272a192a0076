package learn

// The ways into a practice.

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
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
func (c Course) Begin(asked Request, outline Outline) *Practice {
	switch {
	case asked.Topic == topic.Mistakes:
		return c.Mistakes(asked.Count)
	case asked.Count > 0 || outline.Topics[asked.Topic].Done:
		return c.Drill(asked.Topic, asked.Seed, asked.Count)
	default:
		return c.Lesson(asked.Topic, asked.Seed)
	}
}

// Lesson begins the lesson on one of [topic.Steps].
func (c Course) Lesson(t topic.Topic, seed uint64) *Practice {
	return &Practice{store: c.store, Kind: Lesson, Topic: t, seed: seed, Total: lessonPuzzles}
}

// Drill begins a drill on one of [topic.Steps]. A count of 0 makes it endless.
func (c Course) Drill(t topic.Topic, seed uint64, count int) *Practice {
	return &Practice{store: c.store, Kind: Drill, Topic: t, seed: seed, Total: count}
}

// Sprint begins a sprint. Its clock starts with the first puzzle.
func (c Course) Sprint(seed uint64) *Practice {
	return &Practice{store: c.store, Kind: Sprint, seed: seed}
}

// Mistakes begins on the mistakes that are due, the latest first: up to count of
// them, or ten if that is 0.
func (c Course) Mistakes(count int) *Practice {
	const usualCount = 10
	if count == 0 {
		count = usualCount
	}
	return &Practice{store: c.store, Kind: Mistakes, Topic: topic.Mistakes, Total: count}
}

// CanRetry reports whether a round was just lost by a move that makes a puzzle.
// The judgement is the coach's, of that move.
func CanRetry(r *round.Round, fatal coach.Judgement) bool {
	return r.Game().Status() == engine.Lost && fatal.IsMistake() && !fatal.Estimate &&
		r.After(len(r.Moves())-1).Status() == engine.Playing
}

// Retry begins on the fatal move of a round for which [CanRetry] holds. Solving
// it counts for the stored mistake.
func (c Course) Retry(r *round.Round) *Practice {
	return &Practice{store: c.store, Kind: Retry, Topic: topic.Mistakes, Total: 1, lost: r.Snapshot()}
}
