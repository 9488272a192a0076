package learn

// The ways into a practice.

import (
	"cmp"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// Kind is a way to practise.
type Kind uint8

// The kinds of practice.
const (
	Lesson   Kind = iota // an idea, then five puzzles
	Drill                // puzzles of one topic, or runs
	Sprint               // mixed puzzles against the clock
	Mistakes             // puzzles that come back
	Retry                // the fatal move of one game
)

const (
	lessonPuzzles = 5
	// PassMark is how many of a lesson's puzzles must be solved without help for it to be done.
	PassMark      = 4
	usualMistakes = 10
	sprintTime    = 3 * time.Minute
)

// Today's practice stops after these, or else with the first puzzle that ends after its time.
const (
	todaysMistakes = 6
	todaysPuzzles  = 25
	todaysRuns     = 15
	todaysTime     = 5 * time.Minute
)

// Request is a topic that the player asks for by name.
type Request struct {
	Topic topic.Topic
	Seed  uint64
	Count int // of puzzles, or 0 for the usual number
}

// NeedsRules reports whether a request is for the guided first game, and not a [Practice].
func (asked Request) NeedsRules(outline Outline) bool {
	return asked.Topic == topic.Rules || asked.Topic == topic.Today && outline.Focus.Topic == topic.Rules
}

// Begin begins what was asked for. A topic begins with its lesson, unless that is
// done or a count is asked for.
func (c Course) Begin(asked Request, outline Outline) *Practice {
	switch {
	case asked.Topic == topic.Today:
		return c.today(asked.Seed, outline)
	case asked.Topic == topic.Mistakes:
		return c.Mistakes(asked.Count)
	case asked.Topic == topic.Runs, asked.Count > 0, outline.Topics[asked.Topic].Done:
		return c.Drill(asked.Topic, asked.Seed, asked.Count)
	default:
		return c.Lesson(asked.Topic, asked.Seed)
	}
}

// today begins on the mistakes that are due, and goes on to the player's focus.
func (c Course) today(seed uint64, outline Outline) *Practice {
	var work *Practice
	switch focus := outline.Focus; {
	case focus.IsLesson:
		work = c.Lesson(focus.Topic, seed)
	case focus.Topic == topic.Runs:
		work = c.Drill(topic.Runs, seed, todaysRuns)
	default:
		work = c.Drill(focus.Topic, seed, todaysPuzzles)
	}
	work.Today = &Today{Game: gameFor(outline), ends: time.Now().Add(todaysTime), rest: work}
	mistakes := c.mistakes(storedMistakes{store: c.store, count: todaysMistakes, onlyDue: true, skipsCustom: true})
	mistakes.Today = work.Today
	return mistakes
}

// Lesson begins the lesson on one of [topic.Steps].
func (c Course) Lesson(t topic.Topic, seed uint64) *Practice {
	return &Practice{store: c.store, Kind: Lesson, Topic: t, Total: lessonPuzzles, source: lesson{drill{t, seed}}}
}

// Drill begins a drill on one of [topic.Steps], or on runs. A count of 0 makes it endless.
func (c Course) Drill(t topic.Topic, seed uint64, count int) *Practice {
	p := &Practice{store: c.store, Kind: Drill, Topic: t, Total: count, source: drill{t, seed}}
	if t == topic.Runs {
		p.source = runs{c.store, seed}
	}
	return p
}

// Sprint begins a sprint. Its clock starts with the first puzzle.
func (c Course) Sprint(seed uint64) *Practice {
	return &Practice{store: c.store, Kind: Sprint, source: sprint{seed}}
}

// Mistakes begins on up to ten mistakes that are due. With a
// count, it takes that many, and goes on to those that are not due yet.
func (c Course) Mistakes(count int) *Practice {
	return c.mistakes(storedMistakes{store: c.store, count: cmp.Or(count, usualMistakes), onlyDue: count == 0})
}

func (c Course) mistakes(stored storedMistakes) *Practice {
	return &Practice{store: c.store, Kind: Mistakes, Topic: topic.Mistakes, Total: stored.count, source: stored}
}

// CanRetry reports whether a round was just lost by a move that makes a puzzle.
// The judgement is the coach's, of that move.
func CanRetry(r *round.Round, fatal coach.Judgement) bool {
	return r.Game().Status() == engine.Lost && fatal.IsMistake() && !fatal.Estimate &&
		r.After(len(r.Moves())-1).Status() == engine.Playing
}

// Retry begins on the position before the fatal move of a round for which
// [CanRetry] holds. Solving it counts for the stored mistake.
func (c Course) Retry(r *round.Round) *Practice {
	return &Practice{store: c.store, Kind: Retry, Topic: topic.Mistakes, Total: 1, source: retry{r.Snapshot()}}
}
