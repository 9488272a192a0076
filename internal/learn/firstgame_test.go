package learn_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

var controls = say.Controls{Open: "press space, or click it", Flag: "press f, or right-click it"}

func stageOf(f *learn.FirstGame) say.Stage { return say.Guide(english, f.Guidance(), controls) }

// follow makes the move that the lesson points at.
func follow(f *learn.FirstGame) learn.Outcome {
	f.Explain()
	stage := stageOf(f)
	cell, _ := f.Cell()
	if stage.Mines != nil {
		return f.Play(round.FlagAt(f.Board(), cell, true))
	}
	return f.Play(round.OpenAt(f.Board(), cell))
}

func TestASlipStandsApartFromTheStep(t *testing.T) {
	f := courseIn(t, t.TempDir()).FirstGame()
	step := stageOf(f)
	cell, _ := f.Cell()
	for move, want := range map[round.Move]string{
		round.OpenAt(f.Board(), fixture.At(3, 4)): "That is not the cell for this step.",
		round.FlagAt(f.Board(), cell, false):      "Right cell, but the wrong move.",
	} {
		f.Play(move)
		if got := stageOf(f); got.Slip != want || !slices.Equal(got.Spans, step.Spans) || got.Text != want+"\n"+step.Text {
			t.Errorf("got %+v", got)
		}
	}
	for range 4 {
		follow(f)
	}
	if _, led := f.Cell(); led || stageOf(f).Slip != "" {
		t.Errorf("when left alone: %+v", stageOf(f))
	}
}

func TestTheFirstGameLeadsThroughOpenFlagAndChord(t *testing.T) {
	s := courseIn(t, t.TempDir())
	f := s.FirstGame()
	if stage := stageOf(f); !strings.Contains(stage.Spans[2].Text, controls.Open) || !strings.Contains(stage.Text, "type 2 2") {
		t.Errorf("got %+v", stage)
	}
	for range 4 {
		follow(f)
	}
	if want := fixture.Board("....1## ....122 ..111.. 111F211 ####### #######"); f.Board().String() != want {
		t.Errorf("after the chord:\n%s", f.Board())
	}
	for moves := 0; !f.IsDone(); moves++ {
		if moves > 42 || follow(f) != learn.Right {
			t.Fatalf("%s\n%s", stageOf(f).Text, f.Board())
		}
	}
	if c := must(s.Outline()); c.IsNew || !c.Topics[topic.Rules].Done || c.Focus.Topic != topic.OneNumber {
		t.Errorf("got %+v", c)
	}
}

func TestNoMoveLosesOrBlocksTheFirstGame(t *testing.T) {
	for seed := range uint64(90) {
		random := rand.New(rand.NewPCG(seed, 0))
		f := learn.New(store.Discard()).FirstGame()
		for moves := 0; !f.IsDone(); moves++ {
			if moves > 1000 {
				t.Fatalf("seed %d: the game does not end", seed)
			}
			before := f.Board()
			at := before.Size().Point(random.IntN(before.Size().Cells()))
			tries := []round.Move{round.OpenAt(before, at), round.FlagAt(before, at, false)}
			outcome := f.Play(tries[random.IntN(2)])
			checkFits(t, say.Guide(i18n.Langs[seed%3].Printer(), f.Guidance(), controls))
			if outcome == learn.Wrong && f.Board() != before || f.Board().Status() == engine.Lost {
				t.Fatalf("seed %d: a wrong move changed\n%s", seed, f.Board())
			}
			if moves%5 == 0 && !f.IsDone() && follow(f) != learn.Right {
				t.Fatalf("seed %d: no way on from\n%s", seed, f.Board())
			}
		}
	}
}
