package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/fixture"
	"minesweeper/internal/round"
	"minesweeper/internal/solver"
)

// possible searches, without the solver, for mines that fit a step's clues and
// the fixed cells.
func possible(pos solver.Position, step Step, fixed map[engine.Point]bool) bool {
	var free []engine.Point
	for _, p := range step.Clues {
		need, open := int(pos.At(p)), 0
		for q := range pos.Size.Neighbors(p) {
			if mine, known := fixed[q]; mine {
				need--
			} else if !known && !pos.At(q).IsOpen() {
				open, free = open+1, append(free, q)
			}
		}
		if need < 0 || need > open {
			return false
		}
	}
	if step.Rule == MineCount {
		left, room := pos.Size.Mines, 0
		for p := range pos.Size.Points() {
			if mine, known := fixed[p]; mine {
				left--
			} else if !known && !pos.At(p).IsOpen() {
				room++
			}
		}
		if left < 0 || left > room {
			return false
		}
	}
	if free == nil {
		return true
	}
	defer delete(fixed, free[0])
	for _, mine := range []bool{false, true} {
		fixed[free[0]] = mine
		if possible(pos, step, fixed) {
			return true
		}
	}
	return false
}

func follows(pos solver.Position, step Step, cell engine.Point, mine bool) bool {
	fixed := map[engine.Point]bool{cell: !mine}
	for _, p := range step.Given {
		fixed[p] = true
	}
	return !possible(pos, step, fixed)
}

func checkSteps(t *testing.T, pos solver.Position, steps []Step) {
	t.Helper()
	var mines []engine.Point
	for _, step := range steps {
		if len(without(step.Given, mines)) > 0 {
			t.Fatalf("%+v rests on mines that no step found", step)
		}
		for _, p := range slices.Concat(step.Safe, step.Mines) {
			if !follows(pos, step, p, slices.Contains(step.Mines, p)) {
				t.Fatalf("%+v does not settle %v", step, p)
			}
		}
		for i := range step.Clues {
			fewer := step
			fewer.Clues = slices.Delete(slices.Clone(step.Clues), i, i+1)
			if step.Rule == ManyClues && len(step.Safe) > 0 && follows(pos, fewer, step.Safe[0], false) {
				t.Fatalf("%+v does not need clue %d", step, i)
			}
		}
		mines = append(mines, step.Mines...)
	}
}

func TestTheCluesShownProveTheCell(t *testing.T) {
	random, rules, patterns := rand.New(rand.NewPCG(1, 1)), map[Rule]int{}, map[string]int{}
	for seed := range uint64(45) {
		size := []engine.Size{engine.Expert.Size(), {Width: 9, Height: 9, Mines: 20}, {Width: 8, Height: 8, Mines: 18}}[seed%3]
		r := round.New(round.Setup{Size: size, Seed: seed})
		for cursor := size.Center(); !r.Game().Status().Over(); {
			pos, hint := solver.See(r.Game()), HintFor(t.Context(), r, cursor)
			checkSteps(t, pos, hint.Steps)
			if n := len(hint.Steps); hint.Kind == SafeCell {
				rules[hint.Steps[n-1].Rule]++
				patterns[hint.Steps[n-1].Pattern]++
				if !slices.Contains(hint.Steps[n-1].Safe, hint.Cell) || r.Layout.Mine(hint.Cell) {
					t.Fatalf("%+v in\n%s", hint, r.Game())
				}
			}
			for cursor = hint.Cell; r.Layout.Mine(cursor) || !r.Game().Cell(cursor).CanOpen(); { // survive a bad guess
				cursor = size.Point(random.IntN(size.Cells()))
			}
			r.Apply(round.Move{Kind: round.Reveal, At: cursor})
		}
	}
	if rules[OneClue] < 3000 || rules[TwoClues] < 100 || rules[ManyClues] < 5 || rules[MineCount] < 3 || patterns["1-1"] == 0 {
		t.Errorf("too few hints were checked: %v %v", rules, patterns)
	}
}

func TestHints(t *testing.T) {
	for _, c := range []struct {
		rule, board, moves string
		kind               HintKind
		cell               engine.Point
		lesson             []Rule
		pattern            string
	}{
		{"a mine is found before the cell it frees", `
			*...
			....
			...*`, "o1,4 o2,1", SafeCell, fixture.At(3, 1), []Rule{OneClue, OneClue}, ""},
		{"a mine that is flagged needs no lesson", `
			*...
			....
			...*`, "o1,4 o2,1 f1,1", SafeCell, fixture.At(3, 1), []Rule{OneClue}, ""},
		{"a wrong flag comes first", `
			*...
			....
			...*`, "o1,4 o2,1 f3,3", WrongFlag, fixture.At(3, 3), []Rule{OneClue, OneClue}, ""},
		{"a pattern has its name", `
			.*.*.
			.....`, "o2,2 o2,3 o2,4 o2,1 o2,5", SafeCell, fixture.At(1, 1), []Rule{TwoClues}, "1-2-1"},
		{"the mine count comes last", `
			.*..
			....`, "o1,1", SafeCell, fixture.At(1, 3), []Rule{MineCount}, ""},
	} {
		t.Run(c.rule, func(t *testing.T) {
			hint := HintFor(t.Context(), fixture.Round(c.board, c.moves), engine.Point{})
			var rules []Rule
			for _, step := range Lesson(hint.Steps) {
				rules = append(rules, step.Rule)
			}
			if hint.Kind != c.kind || hint.Cell != c.cell || !slices.Equal(rules, c.lesson) || hint.Steps[len(hint.Steps)-1].Pattern != c.pattern {
				t.Errorf("got %+v", hint)
			}
		})
	}
}

func TestWithNoSafeCellTheHintGivesOdds(t *testing.T) {
	if hint := HintFor(t.Context(), fixture.Round(".* ..", "o1,1"), engine.Point{}); hint.Kind != Guess || hint.Advice.Risk != 1.0/3 {
		t.Errorf("got %+v", hint)
	}
}
