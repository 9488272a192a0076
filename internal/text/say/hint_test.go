package say

import (
	"slices"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

func onScreen(stage Stage) string {
	var text strings.Builder
	for _, span := range stage.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

func inLineMode(stage Stage) string { return stage.Text }

func expect(t *testing.T, stages []Stage, form func(Stage) string, want ...string) {
	t.Helper()
	var got []string
	for _, stage := range stages {
		got = append(got, form(stage))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func solve(t *testing.T, mines int, board string) (solver.Position, solver.Odds) {
	pos := solver.NewPosition(fixture.Position(mines, board))
	odds, err := solver.Solve(t.Context(), pos)
	if err != nil {
		t.Fatal(err)
	}
	return pos, odds
}

func hintOn(t *testing.T, p *i18n.Printer, mines int, board string) []Stage {
	pos, odds := solve(t, mines, board)
	return Hint(p, pos, coach.Explain(t.Context(), pos, odds, engine.Point{}))
}

const oneOne = `
	11111
	#####
	#####`

func TestAHintGivesOneStatementAPress(t *testing.T) {
	stages := hintOn(t, english, 4, oneOne)
	expect(t, stages, onScreen,
		"There is a safe move. Look at the highlighted numbers.",
		"These numbers make a 1-1 pattern.",
		"The only covered cells next to the left-hand 1 are A, so A holds exactly one mine.",
		"The right-hand 1 gets its mine from A, so B is safe.")
	if last := stages[3]; !slices.Equal(last.Safe, []engine.Point{fixture.At(2, 3)}) || len(last.Groups) != 2 {
		t.Errorf("it ends with %+v", last)
	}
	if number := stages[3].Spans[1]; number != (Span{ClueNumber, "1", fixture.At(1, 2)}) {
		t.Errorf("got the span %+v", number)
	}
}

func TestLineModeNamesCellsAndListsGroups(t *testing.T) {
	expect(t, hintOn(t, english, 4, oneOne)[2:], inLineMode,
		"A stands for (2,1) (2,2). The only covered cells next to the 1 at (1,1) are A, so A holds exactly one mine.",
		"The 1 at (1,2) gets its mine from A, so (2,3) is safe.")
	expect(t, hintOn(t, i18n.Simplified.Printer(), 4, oneOne)[2:3], inLineMode,
		"A 指 (2,1) (2,2)。(1,1) 这个 1 周围没翻开的只有 A，所以 A 里正好有一颗雷。")
}

func TestAPatternSaysThatKnownMinesAreTakenOff(t *testing.T) {
	pos, odds := solve(t, 4, `
		1FF1
		2442
		####`)
	stage := Why(english, coach.WhyIn(t.Context(), pos, odds, fixture.At(3, 2)))[1]
	expect(t, []Stage{stage}, onScreen, "These numbers read 2-4-4-2. Subtract the known mines, and they make a 1-2-2-1 pattern. A number like 1' shows how many more mines it needs.")
	var needs []int
	for _, n := range stage.Reduced {
		needs = append(needs, n.Needs)
	}
	if !slices.Equal(needs, []int{1, 2, 2, 1}) || len(stage.Clues) != 4 || len(stage.Mines) != 2 {
		t.Errorf("got %+v", stage)
	}
}

func TestCounting(t *testing.T) {
	expect(t, hintOn(t, english, 2, "#1###1#"), onScreen,
		"There is a safe move. Look at the highlighted numbers. Count the mines that are left.",
		"The only covered cells next to the left-hand 1 are A, so A holds exactly one mine.",
		"The only covered cells next to the right-hand 1 are B, so B holds exactly one mine.",
		"There are only two mines left. A holds exactly one mine and B holds exactly one mine, so C is safe.")
}

func TestNumbersThatLookTheSameAreToldApart(t *testing.T) {
	for want, cells := range map[string][]engine.Point{
		"this 1":                            {{Row: 1, Col: 1}},
		"the right-hand 1, the left-hand 1": {{Row: 1, Col: 2}, {Row: 1, Col: 1}},
		"the upper 1, the lower 1":          {{Row: 1, Col: 1}, {Row: 2, Col: 1}},
		"the left-hand 1, the middle 1, the right-hand 1": {{Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 1, Col: 3}},
		"the left-hand 1, the upper 1, the lower 1":       {{Row: 2, Col: 1}, {Row: 1, Col: 2}, {Row: 3, Col: 2}},
	} {
		s := newScript(english)
		for _, at := range cells {
			s.numbers[at] = 1
		}
		var names []string
		for _, at := range cells {
			names = append(names, s.number(at, 1))
		}
		s.say(strings.Join(names, ", "))
		expect(t, s.stages, onScreen, want)
	}
	expect(t, hintOn(t, i18n.Simplified.Printer(), 4, oneOne)[2:], onScreen,
		"左边的 1 周围没翻开的只有 A，所以 A 里正好有一颗雷。",
		"右边的 1 的雷就在 A 里，所以 B 是安全的。")
}

func TestAWrongFlagIsLettered(t *testing.T) {
	stages := hintOn(t, english, 4, "11111 ##F## #####")
	expect(t, stages[len(stages)-1:], onScreen, "So take the flag off B.")
}

func TestAFlagBesideAWrongOneIsProvenAndLettered(t *testing.T) {
	r := round.New(round.Setup{Size: engine.Beginner.Size(), Seed: 3})
	for _, move := range fixture.Moves("o5,5 f7,5 f7,6") {
		r.Apply(move)
	}
	expect(t, Hint(english, solver.See(r.Game()), coach.HintFor(t.Context(), r, fixture.At(7, 6))), onScreen,
		"One of your flags is wrong. Look at the highlighted numbers.",
		"The only covered cell next to this 1 is A, so A is a mine.",
		"This 1 gets its mine from A, so B is safe.",
		"So take the flag off B.")
}

func TestACellAwayFromTheNumbersHasItsRisk(t *testing.T) {
	pos, odds := solve(t, 2, "1#### #####")
	expect(t, Why(english, coach.WhyIn(t.Context(), pos, odds, fixture.At(1, 5))), onScreen,
		"A is not next to any number. Its chance of being a mine is 16.7%.")
}

func TestAGuessIsLetteredOnTheBoard(t *testing.T) {
	stages := hintOn(t, english, 1, "1# ##")
	expect(t, stages, onScreen, "You have to guess here. The best guess is A, at 33.3% risk: you will have to guess here sooner or later.")
	if groups := stages[0].Groups; len(groups) != 1 || !strings.Contains(stages[0].Text, i18n.Cell(groups[0].Cells[0])) {
		t.Errorf("got %+v", stages[0])
	}
}

func TestCasesShowWhatTheySuppose(t *testing.T) {
	pos, _ := solve(t, 4, oneOne)
	cell := fixture.At(2, 3)
	step := coach.Step{Rule: coach.ManyClues, Clues: []engine.Point{fixture.At(1, 1), fixture.At(1, 2)}, Safe: []engine.Point{cell}}
	why := coach.Why{Position: pos, Cell: cell, Finding: coach.FoundSafe, Lesson: []coach.Step{step}}
	expect(t, Why(english, why)[1:2], onScreen,
		"There are too many cases to show, but in every one that fits the numbers, A is safe.")

	why.Lesson[0].Cases = argument.Cases(t.Context(), argument.Givens{Position: pos, Clues: step.Clues}, cell, argument.Safe)
	stages := Why(english, why)[1:5]
	expect(t, stages, onScreen,
		"Suppose A is a mine. Question marks show what we are assuming.",
		"The right-hand 1 already has its mine, so every cell in B is safe.",
		"The only covered cells next to the left-hand 1 are B. Every cell in B is safe, so the left-hand 1 would have too few mines.",
		"That is impossible, so A is safe.")
	for i, stage := range stages {
		if slices.Contains(stage.AssumedMines, cell) != (i < 3) || slices.Contains(stage.Mines, cell) {
			t.Errorf("stage %d: got %+v", i, stage)
		}
	}
}

func TestWhyOfAMove(t *testing.T) {
	why := func(board, moves string) []Stage {
		r := fixture.Round(board, moves)
		return Why(english, coach.WhyMove(t.Context(), r, len(r.Moves())-1))
	}
	expect(t, why("*... .... ...*", "o1,4 o2,1 o1,1"), onScreen,
		"The only covered cell next to the right-hand 1 is X, so X is a mine.",
		"The left-hand 1 already has its mine, so every cell in A is safe.")
	expect(t, why(".*.. *... .... ...*", "o1,1 o1,2"), onScreen, "You had to guess, but A had a risk of 66.7%, and B only 8.3%.")
	expect(t, why("*.... .*...", "o1,2 o1,3 f2,1 f1,1 c1,2")[1:], onScreen, "The flags around that number could not all be right.")
	expect(t, why(".*.. ....", "o1,1 f2,1"), inLineMode,
		"B stands for (1,2) (2,2). (2,1) could be a mine. The 1 at (1,1) has its mine in (2,1) or B, and nothing rules out (2,1). The chance of a mine there is 33.3%.")
}

// checkStages checks what a screen relies on.
func checkStages(t *testing.T, pos solver.Position, stages []Stage) {
	t.Helper()
	for _, stage := range stages {
		text := onScreen(stage)
		if strings.ContainsAny(text, "(\ue000") || strings.Contains(text+stage.Text, "%!") || strings.Contains(text, i18n.Missing) {
			t.Fatalf("%q has a coordinate, or is garbled", text)
		}
		if lipgloss.Width(text) > 3*70 {
			t.Fatalf("%q may not fit three lines", text)
		}
		var letters []string
		lettered := map[engine.Point]bool{}
		for _, g := range stage.Groups {
			for _, p := range g.Cells {
				if lettered[p] || slices.Contains(letters, g.Letter) || pos.At(p).IsOpen() {
					t.Fatalf("%q has the groups %v", text, stage.Groups)
				}
				lettered[p] = true
			}
			letters = append(letters, g.Letter)
		}
		for _, span := range stage.Spans {
			if span.Kind == GroupLetter && !slices.Contains(letters, span.Text) ||
				span.Kind == ClueNumber && !slices.Contains(stage.Clues, span.Cell) {
				t.Fatalf("the board does not show the %q of %q", span.Text, text)
			}
		}
	}
}

func TestEveryHardStepCanBeDrawn(t *testing.T) {
	type hardStep struct {
		Mines int
		Rows  []string
	}
	fixture.Each(t, "hard-steps.jsonl", func(t *testing.T, path string) {
		for _, h := range fixture.Lines[hardStep](t, path) {
			pos, odds := solve(t, h.Mines, strings.Join(h.Rows, " "))
			hint := coach.Explain(t.Context(), pos, odds, engine.Point{})
			for _, lang := range i18n.Langs {
				checkStages(t, pos, Hint(lang.Printer(), pos, hint))
			}
		}
	})
}

func TestEveryCellsReasonCanBeDrawn(t *testing.T) {
	size := engine.Size{Width: 9, Height: 9, Mines: 22}
	for seed := range uint64(30) {
		r := fixture.Cleared(size, seed)
		for i := 1; i < len(r.Moves()); i += 5 {
			pos := solver.See(r.After(i))
			odds, _ := solver.Solve(t.Context(), pos)
			p := i18n.Langs[i%len(i18n.Langs)].Printer()
			checkStages(t, pos, Why(p, coach.WhyMove(t.Context(), r, i)))
			for cell := range size.Points() {
				checkStages(t, pos, Why(p, coach.WhyIn(t.Context(), pos, odds, cell)))
			}
		}
	}
}
