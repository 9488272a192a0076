package say

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/learn/puzzle"
)

func posed(t *testing.T, of topic.Topic, diagram puzzle.Diagram) puzzle.Puzzle {
	z, err := diagram.Puzzle(t.Context(), of)
	if err != nil {
		t.Fatal(err)
	}
	return z
}

func TestAnIdeaStatesItsRuleFirst(t *testing.T) {
	stages := Idea(english, posed(t, topic.OneTwo, "#....* *....# *+*#** ##*###"))
	expect(t, stages, onScreen,
		"With a 1-2 along a wall of covered cells, the cell past the 2 is a mine, and the cell past the 1 is safe.",
		"This 1 allows only one mine in A. But this 2 needs two, so its last cell, B, is a mine.",
		"This 2 has its second mine in A. That gives this 1 its mine too, so C is safe.")
	if rule := stages[0]; !slices.Equal(rule.Mines, []engine.Point{fixture.At(3, 5)}) || !slices.Equal(rule.Safe, []engine.Point{fixture.At(3, 2)}) {
		t.Errorf("the rule marks %+v", rule)
	}
}

func TestAWrongAnswerIsAnsweredBeforeTheRightOne(t *testing.T) {
	z := posed(t, topic.OneOne, "..... ..... *#+*# #*##*")
	stages := Answer(english, z, new(z.Why(t.Context(), fixture.At(3, 2))))
	expect(t, stages, onScreen,
		"X could be a mine. The left-hand 1 has its mine in X or A, and nothing rules out X. The chance of a mine there is 50%.",
		"The only covered cells next to the left-hand 1 are A+X, so A+X holds exactly one mine.",
		"The right-hand 1 gets its mine from A+X, so B is safe. That is the 1-1 pattern.")
	if stages[0].Heading != "Your move" || stages[1].Heading != "What was safe" ||
		!strings.HasPrefix(stages[1].Text, "What was safe: The only covered cells next to the 1 at (2,1) are (3,1)+(3,2)") {
		t.Errorf("got %+v", stages)
	}
}

func TestAMineIsProvenBeforeTheSafeCell(t *testing.T) {
	z := posed(t, topic.OneTwo, "*....# #....* **#*+* ###*##")
	stages := Answer(english, z, new(z.Why(t.Context(), fixture.At(3, 2))))
	proven := slices.IndexFunc(stages, func(s Stage) bool { return slices.Contains(s.Mines, fixture.At(3, 2)) })
	if !strings.HasPrefix(onScreen(stages[0]), "X is a mine. ") || proven < 0 || stages[proven].Heading != "Your move" {
		t.Errorf("got %+v", stages)
	}
}
