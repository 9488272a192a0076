package learn

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
)

var controls = say.Controls{Open: "press space, or click it", Flag: "press f, or right-click it"}

// follow makes the move that the lesson points at.
func follow(f *FirstGame) Outcome {
	f.Explain()
	stage := f.Stage(controls)
	cell, _ := f.Cell()
	if stage.Mines != nil {
		return f.Play(round.FlagAt(f.Board(), cell, true))
	}
	return f.Play(round.OpenAt(f.Board(), cell))
}

func TestASlipStandsApartFromTheStep(t *testing.T) {
	f := schoolIn(t, t.TempDir()).FirstGame()
	step := f.Stage(controls)
	cell, _ := f.Cell()
	for move, want := range map[round.Move]string{
		round.OpenAt(f.Board(), fixture.At(3, 4)): "That is not the cell for this step.",
		round.FlagAt(f.Board(), cell, false):      "That is the right cell, but this step asks for another move.",
	} {
		f.Play(move)
		if got := f.Stage(controls); got.Slip != want || !slices.Equal(got.Spans, step.Spans) || got.Text != want+"\n"+step.Text {
			t.Errorf("got %+v", got)
		}
	}
	for range 4 {
		follow(f)
	}
	if _, led := f.Cell(); led || f.Stage(controls).Slip != "" {
		t.Errorf("when left alone: %+v", f.Stage(controls))
	}
}

func TestTheFirstGameLeadsThroughOpenFlagAndChord(t *testing.T) {
	s := schoolIn(t, t.TempDir())
	f := s.FirstGame()
	if stage := f.Stage(controls); !strings.Contains(stage.Spans[2].Text, controls.Open) || !strings.Contains(stage.Text, "type 2 2") {
		t.Errorf("got %+v", stage)
	}
	for range 4 {
		follow(f)
	}
	if want := fixture.Picture("....1## ....122 ..111.. 111F211 ####### #######"); f.Board().String() != want {
		t.Errorf("after the chord:\n%s", f.Board())
	}
	for !f.IsDone() {
		if follow(f) != Right {
			t.Fatalf("%s\n%s", f.Stage(controls).Text, f.Board())
		}
	}
	if c := must(s.Outline()); c.IsNew || !c.IsDone(topic.Rules) || c.Next != topic.OneNumber {
		t.Errorf("got %+v", c)
	}
}

func TestNoMoveLosesOrBlocksTheFirstGame(t *testing.T) {
	for seed := range uint64(90) {
		random := rand.New(rand.NewPCG(seed, 0))
		f := New(store.Discard(), i18n.Langs[seed%3].Printer()).FirstGame()
		for moves := 0; !f.IsDone(); moves++ {
			before := f.Board()
			at := before.Size().Point(random.IntN(before.Size().Cells()))
			tries := []round.Move{round.OpenAt(before, at), round.FlagAt(before, at, false)}
			outcome := f.Play(tries[random.IntN(2)])
			checkFits(t, f.Stage(controls))
			if outcome == Wrong && f.Board() != before || f.Board().Status() == engine.Lost {
				t.Fatalf("seed %d: a wrong move changed\n%s", seed, f.Board())
			}
			if moves%5 == 0 && !f.IsDone() && follow(f) != Right {
				t.Fatalf("seed %d: no way on from\n%s", seed, f.Board())
			}
		}
	}
}
