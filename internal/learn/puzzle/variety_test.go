package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
)

// shape is the same for every turn and mirror of a board.
func shape(g engine.Game) string {
	size := g.Size()
	var views []string
	for turn := range 8 {
		rows, cols := size.Height, size.Width
		if turn&4 != 0 {
			rows, cols = cols, rows
		}
		var view strings.Builder
		for row := range rows {
			for col := range cols {
				p := engine.Point{Row: row, Col: col}
				if turn&1 != 0 {
					p.Row = rows - 1 - row
				}
				if turn&2 != 0 {
					p.Col = cols - 1 - col
				}
				if turn&4 != 0 {
					p.Row, p.Col = p.Col, p.Row
				}
				view.WriteString(g.Cell(p).String())
			}
			view.WriteByte('\n')
		}
		views = append(views, view.String())
	}
	return slices.Min(views)
}

func series(t *testing.T, of topic.Topic, seed uint64) []Puzzle {
	var puzzles []Puzzle
	for n := range 200 {
		puzzle, err := Generate(t.Context(), of, seed, n)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles
}

func TestNearlyAllPuzzlesDiffer(t *testing.T) {
	for _, of := range topic.Steps() {
		shapes, askForMine := map[string]bool{}, 0
		for _, puzzle := range series(t, of, 1) {
			shapes[shape(puzzle.Game)] = true
			if puzzle.Mine != nil {
				askForMine++
			}
		}
		t.Logf("%s: %d differ, %d ask for the mine", of, len(shapes), askForMine)
		if len(shapes) < 194 || of == topic.OneTwo && askForMine == 0 {
			t.Errorf("%s: %d of 200 differ, and %d ask for the mine", of, len(shapes), askForMine)
		}
	}
}

func TestAOneTwoIsNoLongerPattern(t *testing.T) {
	for _, puzzle := range series(t, topic.OneTwo, 2) {
		numbers := numbersIn(puzzle.Game)
		for i, a := range numbers {
			for _, b := range numbers[:i] {
				if kind := kindOfPair(puzzle.Game, a, b); kind == topic.OneTwoOne || kind == topic.OneTwoTwoOne {
					t.Fatalf("a %s at %v:\n%s", kind, a, puzzle.Game)
				}
			}
		}
	}
}

func TestNoOnePairMakesUpMostOfTwoNumbers(t *testing.T) {
	kinds := map[string]int{}
	for _, puzzle := range series(t, topic.TwoNumbers, 3) {
		clues := puzzle.Answer.Lesson[0].Clues
		a, b := clues[0], clues[1]
		kinds[fmt.Sprint(needs(puzzle.Game, a), needs(puzzle.Game, b), len(around(puzzle.Game, a, engine.Covered)), len(around(puzzle.Game, b, engine.Covered)))]++
	}
	t.Log(kinds)
	for kind, count := range kinds {
		if count > 60 {
			t.Errorf("%d of 200 are %s", count, kind)
		}
	}
}
