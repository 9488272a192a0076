package say

import (
	"slices"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/argument"
	"minesweeper/internal/coach"
	"minesweeper/internal/solver"
)

// lesson adds a stage for where to look, then those of every step.
func (s *script) lesson(pos solver.Position, steps []coach.Step) {
	if len(steps) == 0 {
		return
	}
	s.look(steps)
	for _, step := range steps {
		if step.Pattern != "" {
			s.pattern(pos, step)
		}
		switch {
		case step.Argument != nil:
			s.reserve(len(step.Argument))
			for i := range step.Argument {
				s.statement(pos, step.Argument, i)
			}
		case step.Cases != nil:
			s.cases(pos, step)
		default:
			s.stage.Clues, s.stage.Mines = step.Clues, step.Given
			s.say(s.p.T("why.many_cases", s.result(step)))
		}
	}
}

func (s *script) look(steps []coach.Step) {
	var numbers, count, known string
	clues := coach.Clues(steps)
	if len(clues) > 0 {
		s.stage.Clues = clues
		numbers = s.either(s.p.T("hint.look_lit", len(clues)), s.p.T("hint.look", len(clues), clues))
	}
	if last := steps[len(steps)-1]; last.Rule == coach.MineCount {
		count = s.p.T("hint.look_count")
		if len(last.Given) > 0 {
			s.stage.Mines = last.Given
			known = s.p.T("hint.look_known", len(last.Given))
		}
	}
	s.say(numbers, count, known)
}

// pattern names a step's numbers as they read on the screen.
func (s *script) pattern(pos solver.Position, step coach.Step) {
	var shown, needed []string
	for _, n := range step.Run {
		shown = append(shown, pos.At(n.At).String())
		needed = append(needed, strconv.Itoa(n.Needs))
		s.stage.Clues = append(s.stage.Clues, n.At)
		for _, p := range n.Known {
			if !slices.Contains(s.stage.Mines, p) {
				s.stage.Mines = append(s.stage.Mines, p)
			}
		}
	}
	name := strings.Join(needed, "-")
	if slices.Equal(shown, needed) {
		s.say(s.p.T("hint.pattern", name))
		return
	}
	s.stage.Reduced = step.Run
	s.say(s.p.T("hint.reduced", strings.Join(shown, "-"), name))
}

func (s *script) cases(pos solver.Position, step coach.Step) {
	for n, c := range step.Cases {
		s.reserve(len(c.Argument) + len(c.Mines) + len(c.Safe))
		s.assume(c)
		if len(step.Cases) == 1 {
			s.say(s.p.T("why.suppose", s.supposed(c)))
		} else {
			s.say(s.p.T("why.case", n+1, len(step.Cases), s.supposed(c)))
		}
		for i := range c.Argument {
			s.assume(c)
			s.statement(pos, c.Argument, i)
		}
	}
	s.say(s.p.T("why.no_case", len(step.Cases), s.result(step)))
}

func (s *script) assume(c argument.Case) { s.stage.AssumedMines, s.stage.AssumedSafe = c.Mines, c.Safe }

// supposed gives each cell its own letter, which it keeps from case to case.
func (s *script) supposed(c argument.Case) string {
	var claims []string
	for _, p := range c.Mines {
		claims = append(claims, s.areMines([]engine.Point{p}))
	}
	for _, p := range c.Safe {
		claims = append(claims, s.areSafe([]engine.Point{p}))
	}
	return s.clauses(claims)
}

// result words and marks what a step shows.
func (s *script) result(step coach.Step) string {
	if len(step.Safe) > 0 {
		s.stage.Safe = step.Safe
		return s.areSafe(step.Safe)
	}
	s.stage.Mines = slices.Concat(s.stage.Mines, step.Mines)
	return s.areMines(step.Mines)
}
