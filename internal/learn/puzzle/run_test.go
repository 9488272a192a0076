package puzzle

import (
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
)

// clearByBruteForce opens the cells of a goal that one or two numbers prove, for as long as there are any.
func clearByBruteForce(g engine.Game, goal []engine.Point) engine.Game {
	for before := (engine.Game{}); g != before && !g.Status().Over(); {
		before = g
		numbers := numbersIn(g)
		for i, a := range numbers {
			for _, b := range numbers[:i+1] {
				if a.Row-b.Row > 2 || a.Col-b.Col > 2 || b.Col-a.Col > 2 {
					continue
				}
				safe, mines := provenBy(g, slices.Compact([]engine.Point{a, b})...)
				g = withFlags(g, mines)
				for _, p := range safe {
					if slices.Contains(goal, p) {
						g = g.Reveal(p)
					}
				}
			}
		}
	}
	return g
}

func TestOneOrTwoNumbersClearEveryRun(t *testing.T) {
	for _, pattern := range append(topic.Patterns(), topic.OneNumber) {
		shapes := map[string]bool{}
		const count = 30
		for n := range count {
			puzzle, err := GenerateRun(t.Context(), pattern, 1, n)
			if err != nil {
				t.Fatal(err)
			}
			run := puzzle.Run
			shapes[shape(puzzle.Game)] = true
			end := clearByBruteForce(puzzle.Game, run.Goal)
			if len(run.Goal) < 8 || run.Left(end) > 0 || end.Status() == engine.Lost || run.count(pattern) == 0 {
				t.Fatalf("%s, run %d: the goal is %v, by %v, in\n%s", pattern, n, run.Goal, run.steps, puzzle.Game)
			}
			if par := run.Par; par.WithChords > par.Clicks || par.Clicks > len(run.Goal) || par.Way < float64(par.Clicks-1) {
				t.Errorf("%s, run %d: par %+v for %d cells", pattern, n, par, len(run.Goal))
			}
		}
		if len(shapes) < count {
			t.Errorf("%s: only %d runs differ", pattern, len(shapes))
		}
	}
}
