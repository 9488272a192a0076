package coach

import (
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func TestEverySettledCellHasItsReason(t *testing.T) {
	var arguments, cases, neither int
	for seed := range uint64(30) {
		for r := range positions(mixedSizes[seed%3], seed) {
			if len(r.Moves())%7 != 0 {
				continue
			}
			pos := solver.See(r.Game())
			odds, _ := solver.Solve(t.Context(), pos)
			for _, cell := range slices.Concat(odds.Safe(), odds.Mines()) {
				why := WhyCell(t.Context(), r, cell)
				checkLesson(t, pos, why.Lesson)
				last := why.Lesson[len(why.Lesson)-1]
				finding, shown := FoundSafe, last.Safe
				if r.Layout.Mine(cell) {
					finding, shown = FoundMine, last.Mines
				}
				if why.Finding != finding || !slices.Contains(shown, cell) {
					t.Fatalf("%v: got %+v in\n%s", cell, why, r.Game())
				}
				switch {
				case last.Argument != nil:
					arguments++
				case last.Cases != nil:
					cases++
				default:
					neither++
				}
			}
		}
	}
	t.Logf("%d arguments, %d by cases, %d with neither", arguments, cases, neither)
	if arguments < 1000 || cases == 0 || 100*neither > arguments {
		t.Error("too few cells were explained")
	}
}

func TestACellMayTakeSeveralCases(t *testing.T) {
	pos := position(11, `
		2#21##
		###211
		#5##1.
		#32#21
		33212#
		##1.1#`)
	odds, _ := solver.Solve(t.Context(), pos)
	lesson := WhyIn(t.Context(), pos, odds, fixture.At(2, 2)).Lesson
	checkLesson(t, pos, lesson)
	if last := lesson[len(lesson)-1]; last.Argument != nil || len(last.Cases) != 2 {
		t.Errorf("got %+v", last)
	}
}

func TestWhyOfACellThatNeedsNoLesson(t *testing.T) {
	r := fixture.Round(".* ..", "o1,1")
	if why := WhyCell(t.Context(), r, fixture.At(1, 1)); why.Finding != FoundOpen {
		t.Errorf("an open cell: got %+v", why)
	}
	if why := WhyCell(t.Context(), r, fixture.At(2, 2)); why.Finding != FoundRisk || why.Risk != 1.0/3 {
		t.Errorf("a risky cell: got %+v", why)
	}
	fresh := round.New(round.Setup{Size: engine.Beginner.Size()})
	if why := WhyCell(t.Context(), fresh, fixture.At(2, 2)); why.Finding != FoundFirst {
		t.Errorf("a first move: got %+v", why)
	}
}

func TestWhyOfTheLastMove(t *testing.T) {
	for _, c := range []struct {
		rule, moves string
		mark        Mark
		finding     Finding
		cell        engine.Point
	}{
		{"the first move is safe by the rules", "o1,4", Proven, FoundFirst, fixture.At(1, 4)},
		{"a safe move shows its cell", "o1,4 o3,1", Proven, FoundSafe, fixture.At(3, 1)},
		{"a mine that was hit is shown", "o1,4 o2,1 o1,1", ProvableMine, FoundMine, fixture.At(1, 1)},
		{"a needless guess shows its own cell", "o1,4 o2,1", NeedlessGuess, FoundRisk, fixture.At(2, 1)},
		{"a chord shows its wrong flag", "o1,4 f3,2 c2,2", WrongFlagChord, FoundSafe, fixture.At(3, 2)},
		{"a wrong flag is shown to be safe", "o1,4 f3,2", FlagOnSafe, FoundSafe, fixture.At(3, 2)},
		{"a right flag is shown to be a mine", "o1,4 f3,4", Unmarked, FoundMine, fixture.At(3, 4)},
		{"an undo has no cell", "o1,4 f3,4 u", Unmarked, NoFinding, round.NoCell},
	} {
		r := fixture.Round(corners, c.moves)
		why := WhyMove(t.Context(), r, len(r.Moves())-1)
		if why.Move.Mark != c.mark || why.Finding != c.finding || why.Cell != c.cell {
			t.Errorf("%s: got %+v", c.rule, why)
		}
		checkLesson(t, why.Position, why.Lesson)
	}
}
