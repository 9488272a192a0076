// Package learn decides how learning goes: what comes next, what is a right
// answer, and what is saved. It holds data, which package say puts into words.
//
// A [Practice] and a [FirstGame] are for one goroutine, and never wait. What does
// wait, on the disk or the solver, says so and may run on any goroutine.
package learn

import (
	"time"

	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// Store keeps the player's progress. Its reads wait on the disk, and its writes do not.
type Store interface {
	Learning(now time.Time) (history.Learning, error)
	Mistakes(now time.Time, limit int) ([]history.Mistake, error)
	PastRound(skip int) (*round.Round, error)

	AddSolved(topic.Topic)
	AddDrill(history.Drill)
	FinishLesson(topic.Topic)
	ScoreSprint(score int)
	SolveMistake(diagram string, now time.Time)
	MissMistake(diagram string, now time.Time)
	DismissMistake(diagram string)
}

// Course starts lessons and drills. It is a value, cheap to make and to copy.
type Course struct{ store Store }

// New returns a course that keeps its progress in a store.
func New(st Store) Course { return Course{store: st} }
