package learn

// What the player should work on.

import (
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
)

// Outline is the list of topics, as the player has left it.
type Outline struct {
	history.Learning
	Focus Focus
	IsNew bool // the player has no games, and has not taken the rules
}

// Focus is what to work on. It follows the advice that Progress gives.
type Focus struct {
	Topic    topic.Topic // of a lesson, of a drill, or [topic.Runs]
	IsLesson bool
	Cost     account.Part // the largest, or empty if none stands out
	Pattern  topic.Topic  // that runs are rich in, or empty
}

// Outline waits on the disk. After an error, the outline is that of no progress.
func (c Course) Outline() (Outline, error) {
	learning, err := c.store.Learning(time.Now())
	isNew := err == nil && !learning.HasGames && !learning.Topics[topic.Rules].Done
	return Outline{Learning: learning, Focus: focusFor(learning), IsNew: isNew}, err
}

func focusFor(l history.Learning) Focus {
	focus := Focus{Topic: topic.Runs, Cost: l.Coached.Costliest()}
	lesson := nextLesson(l)
	switch {
	case focus.Cost == account.Reading:
		focus.Topic = l.Coached.SlowestTopics()[0]
	case focus.Cost == account.Guessing:
		focus.Topic = topic.Guessing
	case focus.Cost == "" && lesson != "":
		focus.Topic = lesson
	case focus.Cost == "" && l.Coached.OftenMisread() != "":
		focus.Topic = l.Coached.OftenMisread()
	}
	focus.IsLesson = focus.Topic != topic.Runs && !l.IsSkilled && !l.Topics[focus.Topic].Done
	if focus.Cost == account.Reading && slices.Contains(topic.Patterns(), focus.Topic) {
		focus.Pattern = focus.Topic
	}
	if focus.Pattern != "" && !focus.IsLesson {
		focus.Topic = topic.Runs
	}
	return focus
}

// nextLesson returns the first lesson not done after the last that is, and then
// any that was skipped. It is empty for a player who needs none.
func nextLesson(l history.Learning) topic.Topic {
	lessons := topic.Lessons()
	known := 0
	switch {
	case l.IsSkilled:
		return ""
	case l.HasWon:
		known = slices.Index(lessons, topic.OneOne)
	case l.HasGames:
		known = slices.Index(lessons, topic.OneNumber)
	}
	from := known
	for i, t := range lessons {
		if l.Topics[t].Done {
			from = max(from, i+1)
		}
	}
	// Whoever has done a later lesson knows the rules.
	for _, t := range slices.Concat(lessons[from:], lessons[max(known, 1):]) {
		if !l.Topics[t].Done {
			return t
		}
	}
	return ""
}

// FirstRealGame is the game that follows the lesson on the rules. One number at a time clears it.
func FirstRealGame() history.Mode {
	return history.Mode{Size: engine.Beginner.Size(), NoGuess: true, Grade: grade.Easy}
}

// gameFor returns a game in which to use what was practised. A no-guess board of
// the right grade is sure to need it. After a lesson it is a Beginner board, until a first win.
func gameFor(outline Outline) history.Mode {
	focus, usual := outline.Focus, outline.Mode
	practised := focus.Topic
	if focus.Pattern != "" {
		practised = focus.Pattern
	}
	mode := history.Mode{Size: usual.Size, NoGuess: true}
	if mode.Size.Level() == engine.Custom || focus.IsLesson && !outline.HasWon {
		mode.Size = engine.Beginner.Size()
	}
	switch practised {
	case topic.Runs:
		if usual.Size != (engine.Size{}) {
			return usual
		}
		mode.NoGuess = false
	case topic.Guessing:
		mode.NoGuess = false
	case topic.OneNumber:
		mode.Grade = grade.Easy
	case topic.Chains, topic.Counting:
		mode.Grade = grade.Hard
	default:
		mode.Grade = grade.Medium
	}
	return mode
}
