package history

import (
	"slices"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
)

// Learning is how far the player has come in Learn, and what their games say of them.
type Learning struct {
	Topics      map[topic.Topic]TopicProgress
	BestSprint  int
	Due         int // mistakes, today
	DueTomorrow int // and no sooner

	HasGames bool
	Skill
	Mode    Mode          // the one that they play
	Coached account.Games // the last games in it
}

// Skill is how far the player has come in real games.
type Skill struct {
	HasWon bool
	// IsSkilled says that the player has a ranked or an imported win on a board as
	// large as Intermediate. Anyone else is a learner.
	IsSkilled bool
}

// TopicProgress is what the player has done in a topic.
type TopicProgress struct {
	Done   bool // the lesson
	Solved int
	Drills Drills // the last few dozen
}

// Mistake is a puzzle that comes back, as text.
type Mistake struct {
	Diagram string
	IsDue   bool
	Source  MistakeSource // known only if it is due
}

// MistakeSource is the kind of board on which a mistake was made.
type MistakeSource int8

// The sources, in the order that practice takes them.
const (
	OwnLevel   MistakeSource = iota - 1
	OtherLevel               // or a puzzle in Learn
	OtherCustomBoard
)

// Drill is a puzzle or a run that was solved without help.
type Drill struct {
	Topic  topic.Topic
	Ended  time.Time
	Cells  int // 1 for a puzzle
	Time   time.Duration
	Wasted int     // clicks that changed nothing
	Extra  float64 // clicks beyond the par of a run, as a share of it
}

// Pace returns the time for a cell.
func (d Drill) Pace() time.Duration { return d.Time / time.Duration(max(d.Cells, 1)) }

// Drills are newest first.
type Drills []Drill

// Pace returns the median time for a cell, or 0 without drills.
func (drills Drills) Pace() time.Duration {
	var times []time.Duration
	for _, d := range drills {
		times = append(times, d.Pace())
	}
	return account.Median(times)
}

// Wasted returns the mean of the wasted clicks.
func (drills Drills) Wasted() float64 {
	return drills.mean(func(d Drill) float64 { return float64(d.Wasted) })
}

// Extra returns the mean share of clicks beyond par.
func (drills Drills) Extra() float64 { return drills.mean(func(d Drill) float64 { return d.Extra }) }

func (drills Drills) mean(of func(Drill) float64) float64 {
	sum := 0.0
	for _, d := range drills {
		sum += of(d)
	}
	return sum / float64(max(len(drills), 1))
}

// Before returns the drills that ended before a time.
func (drills Drills) Before(t time.Time) Drills {
	return slices.DeleteFunc(slices.Clone(drills), func(d Drill) bool { return !d.Ended.Before(t) })
}

// CanBeCompared reports whether there are enough drills for their pace to mean something.
func (drills Drills) CanBeCompared() bool { return len(drills) >= 3 }
