package say

// A lesson's idea: first its rule, with all that follows from it marked on the
// example, then why the rule holds.

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/learn"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/text/i18n"
)

// Idea returns a lesson's idea, worked through on an example.
func Idea(p *i18n.Printer, example puzzle.Puzzle) []Stage {
	s := newScript(p)
	pos, steps := example.Answer.Position, example.Answer.Lesson
	switch example.Topic {
	case topic.OneTwo, topic.OneTwoOne, topic.OneTwoTwoOne:
		s.wallIdea(example)
	case topic.Guessing:
		s.guessingIdea(example)
	case topic.Runs:
		s.say(p.T("idea.runs"))
	default:
		var mines, safe []engine.Point
		for _, step := range steps {
			mines = append(mines, step.Mines...)
			safe = append(safe, step.Safe...)
		}
		s.rule(example.Topic, coach.Clues(steps), mines, safe)
		s.proof(pos, steps)
	}
	return s.stages
}

// guessingIdea shows how to judge a risk by eye, when to take a 50/50, and what a corner is good for.
func (s *script) guessingIdea(example puzzle.Puzzle) {
	g := example.Game
	around := slices.Collect(g.Size().Neighbors(learn.LoneNumber))
	one := s.number(learn.LoneNumber, g.Cell(learn.LoneNumber))
	s.say(s.p.T("idea.guessing"), s.capitalize(s.p.T("idea.by_eye", one, s.group(around), i18n.Percent(example.Risk(around[0])))))
	s.say(s.p.T("idea.elsewhere", i18n.Percent(example.Odds.Elsewhere)))
	s.say(s.p.T("idea.fifty_fifty", s.group(learn.FiftyFifty)))
	s.say(s.p.T("idea.corner", s.cell(learn.FreeCorner)))
}

// rule states a topic's rule, and marks its results.
func (s *script) rule(t topic.Topic, clues, mines, safe []engine.Point) {
	s.stage.Clues, s.stage.Mines, s.stage.Safe = clues, mines, safe
	s.say(s.p.T("idea." + string(t)))
	s.addToText(s.p.T("hint.look", len(clues), clues))
	if len(mines) > 0 {
		s.addToText(s.p.T("wall.mines", mines))
	}
	s.addToText(s.p.T("wall.safe", safe))
}

// wallIdea shows a pattern that begins with a 1-2: the mine of each 1-2 in it,
// and then the safe cells. The coach would prove just one cell.
func (s *script) wallIdea(example puzzle.Puzzle) {
	pos := example.Answer.Position
	var run []engine.Point
	for _, n := range example.Answer.Lesson[0].Run {
		run = append(run, n.At)
	}
	mines := touching(example.Odds.Mines(), run)
	safe := touching(example.Odds.Safe(), run)
	if example.Topic == topic.OneTwo { // whose shared cells only other numbers settle
		isShared := func(p engine.Point) bool { return touches(p, run[0]) && touches(p, run[1]) }
		mines, safe = slices.DeleteFunc(mines, isShared), slices.DeleteFunc(safe, isShared)
	}
	s.rule(example.Topic, run, mines, safe)

	shared := s.oneTwo(pos, run[0], run[1], "wall.one_two")
	if example.Topic == topic.OneTwo {
		s.stage.Mines, s.stage.Safe = mines, safe
		two, one := s.number(run[1], pos.At(run[1])), s.number(run[0], pos.At(run[0]))
		s.say(s.capitalize(s.p.T("wall.one_served", two, s.group(shared), one, s.areSafe(safe))))
		return
	}
	last := len(run) - 1
	s.oneTwo(pos, run[last], run[last-1], "wall.other_end")
	s.stage.Clues, s.stage.Mines, s.stage.Safe = run, mines, safe
	s.say(s.p.T("wall.all_served", s.areSafe(safe)))
}

// oneTwo shows the mine of a 1-2, and returns the cells that the two numbers share.
func (s *script) oneTwo(pos solver.Position, one, two engine.Point, message string) []engine.Point {
	var shared, mine []engine.Point
	for p := range pos.Size.Neighbors(two) {
		switch {
		case pos.At(p).IsOpen():
		case touches(p, one):
			shared = append(shared, p)
		default:
			mine = append(mine, p)
		}
	}
	s.stage.Mines = mine
	s.say(s.capitalize(s.p.T(message, s.number(one, pos.At(one)), s.group(shared), s.number(two, pos.At(two)), s.group(mine))))
	return shared
}

// touching returns those of the cells that touch any of the numbers.
func touching(cells, numbers []engine.Point) []engine.Point {
	var beside []engine.Point
	for _, p := range cells {
		if slices.ContainsFunc(numbers, func(number engine.Point) bool { return touches(p, number) }) {
			beside = append(beside, p)
		}
	}
	return beside
}

func touches(covered, number engine.Point) bool { return solver.Distance(covered, number) <= 2 }
