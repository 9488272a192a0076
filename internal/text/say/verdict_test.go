package say

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

func TestAGuessIsCalledForcedOnlyWhenThatIsProven(t *testing.T) {
	for estimate, want := range map[bool]string{false: "You had to guess, and (1,1) was a fair choice (25% risk", true: "You guessed (1,1), at about 25% risk"} {
		j := coach.Judgement{Mark: coach.ForcedGuess, Risk: 0.25, MinRisk: 0.2, Estimate: estimate}
		if got := Judgement(i18n.English.Printer(), j); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALossIsExplainedInOneSentence(t *testing.T) {
	for _, loss := range []struct{ board, moves, onScreen, inLineMode string }{
		{"*... .... ...*", "o1,4 o2,1 o1,1", "The highlighted 1 proves that this was a mine.", "The 1 at (1,2) proves that (1,1) was a mine."},
		{"*... .... ...*", "o1,4 o1,1", "There was no need to guess: the highlighted numbers prove that the marked cell was safe.", "prove that (3,1) was safe."},
		{"*... .... ...*", "o1,4 o2,1 f3,1 c2,1", "Your flag on A was wrong, so the chord opened B.", "Your flag on (3,1)"},
		{".. .. *.", "o1,1 o3,1", "Bad luck: that was a true 50/50.", "50/50"},
		{".* ..", "o1,1 o1,2", "Bad luck: no cell was safer (1 in 3).", "1 in 3"},
	} {
		stage := Verdict(english, coach.VerdictOn(t.Context(), fixture.Round(loss.board, loss.moves)))
		if onScreen(stage) != loss.onScreen || !strings.Contains(stage.Text, loss.inLineMode) {
			t.Errorf("%s: got %q, and %q", loss.moves, onScreen(stage), stage.Text)
		}
	}
}

func TestAJudgementLettersEveryCellThatItNames(t *testing.T) {
	for _, loss := range []struct {
		board, moves, want string
		cells              []engine.Point // in the order of the sentence
	}{
		{"*... .... ...*", "o1,4 o2,1 o1,1", "The numbers showed that X was a mine.", []engine.Point{fixture.At(1, 1)}},
		{"*... .... ...*", "o1,4 o1,1", "No need to guess: the risk at X was 50%, and A was safe.", []engine.Point{fixture.At(1, 1), fixture.At(3, 1)}},
		{"*... .... ...*", "o1,4 o2,1 f3,1 c2,1", "Your flag on A was wrong, so the chord opened B.", []engine.Point{fixture.At(3, 1), fixture.At(1, 1)}},
		{".. .. *.", "o1,1 o3,1", "A was a true 50/50. No number could ever have settled it.", []engine.Point{fixture.At(3, 1)}},
		{".* ..", "o1,1 o1,2", "You had to guess, and no cell was safer than A (1 in 3).", []engine.Point{fixture.At(1, 2)}},
	} {
		r := fixture.Round(loss.board, loss.moves)
		verdict := coach.VerdictOn(t.Context(), r)
		stage := JudgementStage(english, verdict.Last().Judgement)
		var cells []engine.Point
		for _, g := range stage.Groups {
			cells = append(cells, g.Cells...)
		}
		if onScreen(stage) != loss.want || !slices.Equal(cells, loss.cells) || !strings.Contains(stage.Text, i18n.Cell(cells[0])) {
			t.Errorf("%s: got %q on %v, and %q", loss.moves, onScreen(stage), cells, stage.Text)
		}
	}
	if stage := JudgementStage(english, coach.Judgement{}); stage.Spans != nil {
		t.Errorf("a move with no mark: got %+v", stage)
	}
}

var english = i18n.English.Printer()

func TestAScoreShowsThePartOfTheBoardThatWasDone(t *testing.T) {
	const board = "*... .... ...*"
	if got := solved(fixture.Round(board, "o1,4 o1,1").Score()); got != "1/2" {
		t.Errorf("a loss: got %q", got)
	}
	if got := solved(fixture.Round(board, "o1,4 o3,1").Score()); got != "2" {
		t.Errorf("a win: got %q", got)
	}
}

func TestEveryMoveIsNamed(t *testing.T) {
	cell := fixture.At(2, 3)
	for move, want := range map[round.Move]string{
		{Kind: round.Reveal, At: cell}:         "Open (2,3).",
		{Kind: round.Chord, At: cell}:          "Chord (2,3).",
		{Kind: round.FlagAround, At: cell}:     "Flag (2,3).",
		{Kind: round.Undo, At: round.NoCell}:   "Undo.",
		{Kind: round.Reveal, At: round.NoCell}: "A wasted click.",
	} {
		if got := Move(english, move); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLuckIsGivenOnlyWhereThereWasAGuess(t *testing.T) {
	if got := Luck(english, coach.Report{Round: &round.Round{}, Survival: 1}); strings.Contains(got, "%") {
		t.Errorf("no guess: got %q", got)
	}
	got := Luck(english, coach.Report{Round: &round.Round{}, Guesses: 2, Survival: 0.25})
	if !strings.Contains(got, "2 guesses") || !strings.Contains(got, "25%") {
		t.Errorf("two guesses: got %q", got)
	}
}

func TestOddsReadAsCertainOnlyWhenProven(t *testing.T) {
	game := fixture.Round(".*.. ....", "o1,1").Game()
	odds, _ := solver.Solve(t.Context(), solver.See(game))
	for cell, want := range map[engine.Point]string{
		fixture.At(1, 1): "(1,1) is open.",
		fixture.At(1, 2): "The chance that (1,2) is a mine is 33.33%.",
		fixture.At(1, 4): "(1,4) is safe.",
	} {
		if got := Odds(english, odds, cell); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnEstimateIsNotCalledTheBestGuess(t *testing.T) {
	advice := solver.Advice{Risk: 0.2}
	if got := Advice(english, advice); strings.Contains(got, "best") || !strings.Contains(got, "about 20%") {
		t.Errorf("an estimate: got %q", got)
	}
	advice.Exact = true
	if got := Advice(english, advice); !strings.Contains(got, "best guess") {
		t.Errorf("exact odds: got %q", got)
	}
}

func TestAVerdictNamesTheEasiestSafeCell(t *testing.T) {
	r := round.New(round.Setup{Size: engine.Expert.Size(), Seed: 5})
	for _, p := range []engine.Point{fixture.At(8, 15), fixture.At(1, 1), fixture.At(16, 30), fixture.At(1, 30)} {
		r.Apply(round.Move{At: p})
	}
	verdict := coach.VerdictOn(t.Context(), r)
	if clues := coach.Clues(verdict.Lesson); verdict.Last().Mark != coach.NeedlessGuess || len(clues) > 2 {
		t.Errorf("%s, by the numbers at %v", Verdict(english, verdict).Text, clues)
	}
}
