package say

import (
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
)

// lesson adds a stage for where to look, then those of every step. A pattern is
// named before its statements, which gives the player a chance to see it alone.
func (s *script) lesson(pos solver.Position, steps []coach.Step) {
	if len(steps) == 0 {
		return
	}
	s.look(steps)
	for _, step := range steps {
		clear(s.numbers) // only the step in view is highlighted
		s.introduce(pos, step)
		if step.Pattern != "" {
			s.pattern(pos, step)
		}
		s.step(pos, step, "")
	}
}

// proof is a lesson that comes straight to the point: a pattern is named with its
// last statement, unless mines must be taken off to see it.
func (s *script) proof(pos solver.Position, steps []coach.Step) {
	s.introduce(pos, steps...)
	for _, step := range steps {
		remark := ""
		if step.IsReduced() {
			s.pattern(pos, step)
		} else if step.Pattern != "" {
			remark = s.p.T("hint.pattern_was", s.patternName(step))
		}
		s.step(pos, step, remark)
	}
}

// step adds a step's stages. The remark follows the conclusion of its argument.
func (s *script) step(pos solver.Position, step coach.Step, remark string) {
	switch {
	case step.Argument != nil:
		s.reserve(len(step.Argument))
		last := len(step.Argument) - 1
		for i := range last {
			s.statement(pos, step.Argument, i)
		}
		s.remark = remark
		s.statement(pos, step.Argument, last)
	case step.Cases != nil:
		s.cases(pos, step)
	default:
		s.stage.Clues, s.stage.Mines = step.Clues, step.Given
		s.say(s.p.T("why.many_cases", s.result(step)))
	}
}

// endSafe ends a lesson on its safe cell.
func (s *script) endSafe(cell engine.Point) {
	if !s.endsOn(cell, "hint.cell", func(last Stage) []engine.Point { return last.Safe }) {
		s.stage.Safe = []engine.Point{cell}
		s.say(s.p.T("hint.cell", s.cell(cell)))
	}
}

// endMine ends a lesson on its mine.
func (s *script) endMine(cell engine.Point) {
	if !s.endsOn(cell, "hint.mine", func(last Stage) []engine.Point { return last.Mines }) {
		s.stage.Mines = []engine.Point{cell}
		s.say(s.p.T("hint.mine", s.cell(cell)))
	}
}

// endsOn reports whether the last stage has marked a cell already. If it did so as
// one of a group, line mode adds a message that names the cell.
func (s *script) endsOn(cell engine.Point, message string, marked func(Stage) []engine.Point) bool {
	if len(s.stages) == 0 {
		return false
	}
	last := s.stages[len(s.stages)-1]
	if !slices.Contains(marked(last), cell) {
		return false
	}
	if !slices.ContainsFunc(last.Groups, func(g Group) bool { return slices.Equal(g.Cells, []engine.Point{cell}) }) {
		s.addToText(s.p.T(message, cell))
	}
	return true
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
		s.stage.Mines = slices.DeleteFunc(slices.Clone(last.Given), func(p engine.Point) bool {
			return slices.ContainsFunc(steps, func(step coach.Step) bool { return slices.Contains(step.Mines, p) })
		})
		if len(s.stage.Mines) > 0 {
			known = s.p.T("hint.look_known", len(s.stage.Mines))
		}
	}
	s.say(numbers, count, known)
}

// pattern lights a step's numbers, and names what they make.
func (s *script) pattern(pos solver.Position, step coach.Step) {
	var shown []string
	for _, n := range step.Run {
		shown = append(shown, pos.At(n.At).String())
		s.stage.Clues = append(s.stage.Clues, n.At)
		for _, p := range n.Known {
			if !slices.Contains(s.stage.Mines, p) {
				s.stage.Mines = append(s.stage.Mines, p)
			}
		}
	}
	if !step.IsReduced() {
		s.say(s.p.T("hint.pattern", s.patternName(step)))
		return
	}
	s.stage.Reduced = step.Run
	s.remark = s.either(s.p.T("hint.reduced_mark"), "")
	s.say(s.p.T("hint.reduced", strings.Join(shown, "-"), s.patternName(step)))
}

// patternName is the name that the pattern's lesson has, even if the board reads 2-1.
func (s *script) patternName(step coach.Step) string {
	if step.Run[0].Needs > step.Run[len(step.Run)-1].Needs {
		return s.p.T("hint.name_mirrored", step.Pattern)
	}
	return s.p.T("hint.name", step.Pattern)
}

func (s *script) cases(pos solver.Position, step coach.Step) {
	for n, c := range step.Cases {
		s.reserve(len(c.Argument) + len(c.Mines) + len(c.Safe))
		s.assume(c)
		if n == 0 {
			s.remark = s.either(s.p.T("why.supposed_mark"), "")
		}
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
