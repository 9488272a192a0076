package say

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/learn/puzzle"
	"minesweeper/internal/learn/topic"
)

func posed(t *testing.T, of topic.Topic, picture puzzle.Picture) puzzle.Puzzle {
	z, err := picture.Puzzle(t.Context(), of)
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
		"The same 2 has its second mine in A. That gives the 1 its mine too, so C is safe.")
	if rule := stages[0]; !slices.Equal(rule.Mines, []engine.Point{fixture.At(3, 5)}) || !slices.Equal(rule.Safe, []engine.Point{fixture.At(3, 2)}) {
		t.Errorf("the rule marks %+v", rule)
	}
}

func TestAWrongAnswerComesWithTheFirstStatement(t *testing.T) {
	z := posed(t, topic.OneTwo, "*....# #....* **#*+* ###*##")
	stages := WrongAnswer(english, z, fixture.At(3, 2))
	expect(t, stages, onScreen,
		"This 2 touches only A and one other cell, so A holds at least one mine.",
		"This 1 already has its mine in A, so B is safe. That is the 1-2 pattern, seen from the other side.")
	first := stages[0]
	if first.Slip != "No: that cell is certain to be a mine." || !slices.Equal(first.Tried, []engine.Point{fixture.At(3, 2)}) ||
		!strings.HasPrefix(first.Text, "No: (3,2) is certain to be a mine.\nThe 2 at (2,3)") {
		t.Errorf("got %+v", first)
	}
	expect(t, Answer(english, z)[:1], onScreen, onScreen(first))
}
