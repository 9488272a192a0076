package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
)

const seeds = 200

func generate(t *testing.T, of topic.Topic, seed uint64) Puzzle {
	// Generate searches until its context ends.
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	t.Helper()
	puzzle, err := Generate(ctx, of, seed, int(seed%3))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestEveryPuzzleMeetsTheRuleOfItsTopic(t *testing.T) {
	for _, of := range topic.Steps() {
		t.Run(string(of), func(t *testing.T) {
			for seed := range uint64(seeds) {
				puzzle := generate(t, of, seed)
				if fault := faultInPosition(puzzle) + faultInTopic(puzzle); fault != "" {
					t.Fatalf("seed %d: %s\n%s", seed, fault, puzzle.Game)
				}
			}
		})
	}
}

func faultInPosition(puzzle Puzzle) string {
	g, risks := puzzle.Game, bruteRisks(puzzle.Game)
	if g.Size().Width > 9 || g.Size().Height > 7 || g.Status() != engine.Playing {
		return "too large, or not under way"
	}
	for p, risk := range risks {
		if g.Cell(p) == engine.Flagged && risk < 1-1e-9 {
			return fmt.Sprint("an unproven flag at ", p)
		}
		if puzzle.Topic != topic.Guessing && puzzle.IsRight(p) != (risk == 0) {
			return fmt.Sprint("misjudged ", p)
		}
		if puzzle.Topic == topic.Guessing && (risk == 0 || p != puzzle.Right[0] && risk < risks[puzzle.Right[0]]+0.0999) {
			return fmt.Sprint("safe, or nearly as good a guess: ", p)
		}
	}
	if puzzle.Mine != nil && (risks[puzzle.Mine.Cell] < 1-1e-9 || !g.Cell(puzzle.Mine.Cell).CanOpen()) {
		return "the mine that is asked for is flagged, or not proven"
	}
	if !puzzle.IsRight(puzzle.Answer.Cell) {
		return "the explanation ends on a wrong cell"
	}
	return ""
}

func faultInTopic(puzzle Puzzle) string {
	g := puzzle.Game
	if puzzle.Topic == topic.OneNumber {
		return faultInOneNumber(g)
	}
	numbers := numbersIn(g)
	var pairs []topic.Topic
	for i, a := range numbers {
		if safe, mines := provenBy(g, a); len(safe)+len(mines) > 0 {
			return fmt.Sprint("one number proves something at ", a)
		}
		for _, b := range numbers[:i] {
			if safe, mines := provenBy(g, a, b); len(safe)+len(mines) > 0 {
				pairs = append(pairs, kindOfPair(g, a, b))
			}
		}
	}
	safe, _ := provenBy(g, numbers...)
	switch {
	case topic.Compare(puzzle.Topic, topic.Chains) < 0:
		if !slices.Contains(pairs, puzzle.Topic) || easierPairsFindSafe(g, puzzle.Topic) {
			return fmt.Sprint("the pairs are ", pairs)
		}
	case len(pairs) > 0:
		return "two numbers prove something"
	case puzzle.Topic == topic.Counting && len(safe) > 0:
		return "a cell is safe without the counter"
	}
	if puzzle.Topic != topic.Counting && puzzle.Topic != topic.Guessing && len(safe) != len(puzzle.Right) {
		return "a cell needs the counter"
	}
	return ""
}

// easierPairsFindSafe flags all that the pairs of earlier topics show, and reports
// whether they or single numbers then show a safe cell.
func easierPairsFindSafe(g engine.Game, than topic.Topic) bool {
	numbers := numbersIn(g)
	if faultInOneNumber(g) == "" {
		return true
	}
	for i, a := range numbers {
		for _, b := range numbers[:i] {
			safe, mines := provenBy(g, a, b)
			if len(safe)+len(mines) > 0 && topic.Compare(kindOfPair(g, a, b), than) < 0 {
				return len(safe) > 0 || easierPairsFindSafe(withFlags(g, mines), than)
			}
		}
	}
	return false
}

func faultInOneNumber(g engine.Game) string {
	for _, n := range numbersIn(g) {
		_, mines := provenBy(g, n)
		g = withFlags(g, mines)
	}
	for _, n := range numbersIn(g) {
		if safe, _ := provenBy(g, n); len(safe) > 0 {
			return ""
		}
	}
	return "one number at a time finds no safe cell"
}

// kindOfPair reads the numbers along the wall that two stand on, from the smaller.
func kindOfPair(g engine.Game, a, b engine.Point) topic.Topic {
	lacks := func(p engine.Point) int { return int(g.Cell(p)) - len(around(g, p, engine.Flagged)) }
	if lacks(a) > lacks(b) {
		a, b = b, a
	}
	rows, cols := b.Row-a.Row, b.Col-a.Col
	if rows*rows+cols*cols != 1 {
		return topic.TwoNumbers
	}
	wall := around(g, a, engine.Covered)[0]
	offWall := func(p engine.Point) bool { return rows == 0 && p.Row != wall.Row || cols == 0 && p.Col != wall.Col }
	var shown, lacking string
	for p := a; g.Cell(p).IsOpen(); p = (engine.Point{Row: p.Row + rows, Col: p.Col + cols}) {
		cells := around(g, p, engine.Covered)
		if len(cells) == 0 || slices.ContainsFunc(cells, offWall) {
			break
		}
		shown += fmt.Sprintf("%d-", g.Cell(p))
		lacking += fmt.Sprintf("%d-", lacks(p))
	}
	for _, pattern := range []topic.Topic{topic.OneTwoTwoOne, topic.OneTwoOne, topic.OneTwo, topic.OneOne} {
		if strings.HasPrefix(lacking, string(pattern)) && strings.HasPrefix(shown, string(pattern)) {
			return pattern
		}
		if strings.HasPrefix(lacking, string(pattern)) {
			return topic.Reduction
		}
	}
	wall = around(g, b, engine.Covered)[0]
	isReduced := g.Cell(a) > 1 || g.Cell(b) > 2
	if lacks(a) == 1 && lacks(b) == 2 && isReduced && !slices.ContainsFunc(around(g, b, engine.Covered), offWall) {
		return topic.Reduction // at a corner
	}
	return topic.TwoNumbers
}

func TestPatternsVaryAndFaceEveryWay(t *testing.T) {
	for _, of := range []topic.Topic{topic.OneOne, topic.OneTwo, topic.OneTwoOne, topic.OneTwoTwoOne, topic.Reduction} {
		boards, facing := map[string]bool{}, map[engine.Point]bool{}
		for seed := range uint64(100) {
			puzzle := generate(t, of, seed)
			boards[puzzle.Game.String()] = true
			run := puzzle.Answer.Lesson[0].Run
			wall := around(puzzle.Game, run[0].At, engine.Covered)[0]
			if run[0].At.Row == run[1].At.Row {
				facing[engine.Point{Row: wall.Row - run[0].At.Row}] = true
			} else {
				facing[engine.Point{Col: wall.Col - run[0].At.Col}] = true
			}
		}
		if len(boards) < 70 || len(facing) < 4 {
			t.Errorf("%s: %d different boards, facing %v", of, len(boards), facing)
		}
	}
}

func TestASeedGivesTheSamePuzzle(t *testing.T) {
	for _, of := range topic.Steps() {
		a, b := generate(t, of, 7), generate(t, of, 7)
		if a.Game.String() != b.Game.String() || a.Game.Layout() != b.Game.Layout() || a.Answer.Cell != b.Answer.Cell {
			t.Errorf("%s:\n%s\n%s", of, a.Game, b.Game)
		}
	}
}

func TestGeneratingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Generate(ctx, topic.Chains, 1, 0); err == nil {
		t.Error("no error")
	}
}
