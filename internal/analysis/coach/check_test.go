package coach

// A checker of steps and arguments that searches by brute force. It shares no
// code with the solver, and reads an argument from its JSON.

import (
	"encoding/json"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
)

// limit says that some cells hold from least to most mines.
type limit struct {
	cells       []engine.Point
	least, most int
}

// possible reports whether some mines meet all the limits. Cells that are in
// the same limits are tried together, by how many mines they hold.
func possible(limits []limit) bool {
	inLimits := map[engine.Point]uint64{}
	var cells []engine.Point
	for i, l := range limits {
		for _, p := range l.cells {
			if inLimits[p] == 0 {
				cells = append(cells, p)
			}
			inLimits[p] |= 1 << i
		}
	}
	sizes := map[uint64]int{}
	var classes []uint64
	for _, p := range cells {
		if sizes[inLimits[p]] == 0 {
			classes = append(classes, inLimits[p])
		}
		sizes[inLimits[p]]++
	}
	mines, safe := make([]int, len(limits)), make([]int, len(limits))
	add := func(class uint64, newMines, newSafe int) {
		for i := range limits {
			if class&(1<<i) != 0 {
				mines[i] += newMines
				safe[i] += newSafe
			}
		}
	}
	var try func(classes []uint64) bool
	try = func(classes []uint64) bool {
		for i, l := range limits {
			if mines[i] > l.most || len(l.cells)-safe[i] < l.least {
				return false
			}
		}
		if len(classes) == 0 {
			return true
		}
		class, size := classes[0], sizes[classes[0]]
		for n := range size + 1 {
			add(class, n, size-n)
			if try(classes[1:]) {
				return true
			}
			add(class, -n, n-size)
		}
		return false
	}
	return try(classes)
}

func follows(premises []limit, claim limit) bool {
	fewer := limit{claim.cells, 0, claim.least - 1}
	more := limit{claim.cells, claim.most + 1, len(claim.cells)}
	return possible(premises) && !possible(append(slices.Clip(premises), fewer)) && !possible(append(slices.Clip(premises), more))
}

// view is a position with some cells taken as settled.
type view struct {
	pos         solver.Position
	mines, safe []engine.Point
}

func (v view) limit(cells []engine.Point, mines int) limit {
	l := limit{least: mines}
	for _, p := range cells {
		if slices.Contains(v.mines, p) {
			l.least--
		} else if !v.pos.At(p).IsOpen() && !slices.Contains(v.safe, p) {
			l.cells = append(l.cells, p)
		}
	}
	l.most = l.least
	return l
}

func (v view) clue(p engine.Point) limit {
	return v.limit(slices.Collect(v.pos.Size.Neighbors(p)), int(v.pos.At(p)))
}

func (v view) counter() limit { return v.limit(slices.Collect(v.pos.Size.Points()), v.pos.Size.Mines) }

// settles reports whether a step's numbers show that the cell holds 0 or 1 mines.
func (v view) settles(step Step, cell engine.Point, mines int) bool {
	var premises []limit
	for _, p := range step.Clues {
		premises = append(premises, v.clue(p))
	}
	if step.Rule == MineCount {
		premises = append(premises, v.counter())
	}
	return follows(premises, limit{[]engine.Point{cell}, mines, mines})
}

type statementJSON struct {
	Cells, Clues [][]int
	Least, Most  int
	Counter      bool
	Statements   []int
}

func points(cells [][]int) (all []engine.Point) {
	for _, c := range cells {
		all = append(all, fixture.At(c[0], c[1]))
	}
	return all
}

// allButOneApart is the rule for more than two premises.
func allButOneApart(premises []limit) bool {
	for skipped := range premises {
		uses := map[engine.Point]int{}
		cells := 0
		for _, l := range slices.Delete(slices.Clone(premises), skipped, skipped+1) {
			cells += len(l.cells)
			for _, p := range l.cells {
				uses[p]++
			}
		}
		if len(uses) == cells {
			return true
		}
	}
	return false
}

// checkArgument checks every statement and returns the last, which has no cells
// if the argument ends in a contradiction.
func checkArgument(t *testing.T, v view, step Step, arg argument.Argument) limit {
	t.Helper()
	data, err := json.Marshal(arg)
	var statements []statementJSON
	if err != nil || json.Unmarshal(data, &statements) != nil {
		t.Fatalf("%s: %v", data, err)
	}
	var claims []limit
	used := map[int]bool{}
	for i, s := range statements {
		var premises []limit
		for _, earlier := range s.Statements {
			premises = append(premises, claims[earlier])
			used[earlier] = true
		}
		for _, p := range points(s.Clues) {
			premises = append(premises, v.clue(p))
		}
		if s.Counter {
			premises = append(premises, v.counter())
		}
		claim := limit{points(s.Cells), s.Least, s.Most}
		switch {
		case len(without(points(s.Clues), step.Clues)) > 0 || s.Counter && step.Rule != MineCount:
			t.Fatalf("statement %d uses a number that its step does not: %s", i, data)
		case !allButOneApart(premises):
			t.Fatalf("statement %d has too many premises: %s", i, data)
		case len(claim.cells) == 0:
			if possible(premises) {
				t.Fatalf("statement %d is no contradiction: %s", i, data)
			}
		case step.Cases != nil && !possible(premises): // a case may fail sooner than it says
		case !follows(premises, claim):
			t.Fatalf("statement %d does not follow: %s", i, data)
		case s.Least < 0 || s.Most > len(s.Cells) || s.Most-s.Least == len(s.Cells):
			t.Fatalf("statement %d says nothing: %s", i, data)
		}
		claims = append(claims, claim)
	}
	if len(used) != len(claims)-1 {
		t.Fatalf("a statement is never used: %s", data)
	}
	return claims[len(claims)-1]
}

// checkCases checks that each case fails, and that no way for the step to be wrong is left out.
func checkCases(t *testing.T, v view, step Step) {
	t.Helper()
	var cells []engine.Point
	for _, c := range step.Cases {
		supposed := view{v.pos, slices.Concat(v.mines, c.Mines), c.Safe}
		if last := checkArgument(t, supposed, step, c.Argument); len(last.cells) > 0 {
			t.Fatalf("%+v does not fail", c)
		}
		cells = append(cells, without(slices.Concat(c.Mines, c.Safe), cells)...)
	}
	for set := range 1 << len(cells) {
		var mines []engine.Point
		for i, p := range cells {
			if set&(1<<i) != 0 {
				mines = append(mines, p)
			}
		}
		fits := func(c argument.Case) bool {
			return len(without(c.Mines, mines)) == 0 && len(without(c.Safe, mines)) == len(c.Safe)
		}
		agrees := fits(argument.Case{Mines: step.Mines, Safe: step.Safe})
		if !agrees && !slices.ContainsFunc(step.Cases, fits) {
			t.Fatalf("no case has mines at just %v", mines)
		}
	}
}

// checkSteps checks steps that may take some mines for granted.
func checkSteps(t *testing.T, pos solver.Position, granted []engine.Point, steps []Step) {
	t.Helper()
	known := slices.Clone(granted)
	for _, step := range steps {
		if len(without(step.Given, known)) > 0 {
			t.Fatalf("%+v rests on mines that no step found", step)
		}
		v := view{pos: pos, mines: step.Given}
		want := limit{cells: step.Safe}
		if step.Mines != nil {
			want = limit{step.Mines, len(step.Mines), len(step.Mines)}
		}
		if len(want.cells) == 0 || !v.settles(step, want.cells[0], min(want.least, 1)) {
			t.Fatalf("%+v does not follow", step)
		}
		if step.Argument != nil {
			got := checkArgument(t, v, step, step.Argument)
			if !slices.Equal(got.cells, want.cells) || got.least != want.least || got.most != want.most {
				t.Fatalf("the argument does not settle %+v", step)
			}
		} else if step.Cases != nil {
			checkCases(t, v, step)
		}
		known = append(known, step.Mines...)
	}
}

// checkEachIsNeeded leaves out each step of a proof in turn, and expects the safe cell to be lost.
func checkEachIsNeeded(t *testing.T, pos solver.Position, hint Hint) {
	t.Helper()
	last := len(hint.Steps) - 1
	for skipped := range last {
		v := view{pos: pos}
		for i, step := range hint.Steps[:last] {
			if i == skipped {
				continue
			}
			for _, p := range slices.Concat(step.Given, step.Mines) {
				if !slices.Contains(v.mines, p) && (i < skipped || v.settles(step, p, 1)) {
					v.mines = append(v.mines, p)
				}
			}
		}
		if v.settles(hint.Steps[last], hint.Cell, 0) {
			t.Fatalf("step %d is not needed in %+v", skipped, hint.Steps)
		}
	}
}
