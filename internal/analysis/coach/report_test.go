package coach

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
)

const corners = `
	*...
	....
	...*`

func TestEveryLossHasItsVerdict(t *testing.T) {
	for _, c := range []struct {
		board, moves string
		want         Judgement
		clues        bool
	}{
		{corners, "o1,4 o2,1 o1,1", Judgement{Mark: ProvableMine, Cell: fixture.At(1, 1), Opened: fixture.At(1, 1), Risk: 1}, true},
		{".*.. ....", "o1,1 o1,2", Judgement{Mark: NeedlessGuess, Cell: fixture.At(1, 3), Opened: fixture.At(1, 2), Risk: 1.0 / 3}, true},
		{corners, "o1,4 f3,2 c2,2", Judgement{Mark: WrongFlagChord, Cell: fixture.At(3, 2), Opened: fixture.At(1, 1)}, true},
		{".* ..", "o1,1 o1,2", Judgement{Mark: ForcedGuess, Cell: fixture.At(1, 2), Opened: fixture.At(1, 2), Risk: 1.0 / 3, MinRisk: 1.0 / 3}, false},
	} {
		r := fixture.Round(c.board, c.moves)
		v := VerdictOn(t.Context(), r)
		if v.Last().Judgement != c.want || (v.Lesson != nil) != c.clues {
			t.Errorf("%s: got %+v", c.moves, v)
		}
		checkLesson(t, solver.See(r.After(len(r.Moves())-1)), v.Lesson)
	}
}

func judgeLast(t *testing.T, board, moves string) Judgement {
	r := fixture.Round(board, moves)
	return Judge(t.Context(), r, len(r.Moves())-1)
}

func TestAChordIsJudgedTheSameHoweverItEnds(t *testing.T) {
	for _, c := range []struct {
		lucky, unlucky, moves string
		want                  Mark
	}{
		{"...* ....", ".... ...*", "o1,1 f1,4 c1,3", ForcedGuess},
		{".... *... ...*", corners, "o1,4 f2,1 c1,2", NeedlessGuess},
	} {
		survived, died := judgeLast(t, c.lucky, c.moves), judgeLast(t, c.unlucky, c.moves)
		if survived != died || died.Mark != c.want || died.Risk != 0.5 {
			t.Errorf("%s: got %+v and %+v", c.moves, survived, died)
		}
	}
}

func TestAGuessFarRiskierThanTheAdviceIsPoor(t *testing.T) {
	// The 2 gives each of its cells a risk of 2/3, and the other cells have 1/12.
	const board = `
		.*..
		*...
		....
		...*`
	for move, poor := range map[string]bool{"o1,2": true, "o2,2": true, "o4,4": false} {
		r := fixture.Round(board, "o1,1 "+move)
		report := ReportOn(t.Context(), r)
		j := report.Moves[1]
		if j.Mark != ForcedGuess || j.PoorGuess != poor || j.IsMistake() != poor {
			t.Errorf("%s: got %+v", move, j)
		}
		if poor && (math.Abs(j.BetterRisk-1.0/12) > 1e-9 || solver.Distance(j.Better, engine.Point{}) <= 2) {
			t.Errorf("%s: the better cell is %v, at %v", move, j.Better, j.BetterRisk)
		}
	}
}

func TestTenPointsMakeAGuessPoor(t *testing.T) {
	// The 1 has two cells at 50%. The others have 40% on the first board, and 3/7 on the second.
	for board, poor := range map[string]bool{"*.....**": true, "*......***": false} {
		if j := judgeLast(t, board, "o1,2 o1,1"); j.Mark != ForcedGuess || j.PoorGuess != poor {
			t.Errorf("%s: got %+v", board, j)
		}
	}
}

func TestAReportMarksEveryMove(t *testing.T) {
	r := fixture.Round(".*.. ....", "o1,1 f2,4 f2,4 o2,1 u o1,2 u o1,3")
	report := ReportOn(t.Context(), r)
	var marks []Mark
	for _, j := range report.Moves {
		marks = append(marks, j.Mark)
	}
	want := []Mark{Proven, FlagOnSafe, Unmarked, NeedlessGuess, Unmarked, NeedlessGuess, Unmarked, Proven}
	if !slices.Equal(marks, want) || report.Guesses != 2 || report.Count(Judgement.IsMistake) != 3 || math.Abs(report.Survival-4.0/9) > 1e-9 {
		t.Errorf("got %q in %+v", marks, report)
	}
	if v := VerdictOn(t.Context(), fixture.Round(".* ..", "o1,1 o2,1 o2,2")); v.Guesses != 2 {
		t.Errorf("a win took %d guesses, want 2", v.Guesses)
	}
}

// BenchmarkReport makes the whole report of each of five Expert wins by people.
func BenchmarkReport(b *testing.B) {
	for n := 1; n <= 5; n++ {
		name := fmt.Sprintf("expert-%d.rawvf", n)
		file, err := format.Read(name, fixture.Read(b, fixture.Shared(b, "games/"+name)))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ReportOn(b.Context(), file.Round)
			}
		})
	}
}

func TestAFiftyFiftyThatNoNumberCanSettleIsForced(t *testing.T) {
	// Each board has a safe cell left in its top right corner.
	for _, c := range []struct {
		rule, board, moves string
		forced             bool
	}{
		{"two cells behind a wall of mines", ".......*. ......... **....... .*....... *........", "o5,9 o5,2 o5,1", true},
		{"the same, survived", ".......*. ......... **....... .*....... *........", "o5,9 o5,2 o4,1", true},
		{"by a chord", ".......*. ......... **....... .*....... *........", "o5,9 o5,2 f4,2 f4,1 c5,2", true},
		{"a square of four", ".......*. ......... ..*...... *........ .*.......", "o5,9 o4,1", true},
		{"a cell above could still tell", ".......*. ......... .*....... .*....... *........", "o5,9 o5,2 o5,1", false},
	} {
		j := judgeLast(t, c.board, c.moves)
		if j.FiftyFifty != c.forced || (j.Mark == ForcedGuess) != c.forced || j.IsMistake() == c.forced {
			t.Errorf("%s: got %+v", c.rule, j)
		}
	}
}

func TestClickingAroundForAnOpeningIsAStart(t *testing.T) {
	const board = `
		.*......
		*.....*.
		........
		...*....
		......*.
		*.......
		..*...*.`
	for moves, start := range map[string]bool{
		"o1,1 o4,4":      true,
		"o1,1 o7,8 o5,7": true,
		"o1,1 o1,2":      false, // beside a number
		"o1,1 o4,1 o5,7": false, // after an opening
		"o1,1 o1,4 o6,1": false,
	} {
		r := fixture.Round(board, moves)
		report := ReportOn(t.Context(), r)
		last, summary := report.Last(), report.Summary()
		if !last.Mark.IsGuess() || last.IsStart != start || (summary.Cause == account.Start) != start || start && last.IsMistake() {
			t.Errorf("%s: got %+v on\n%s", moves, last.Judgement, r.Game())
		}
	}
}
