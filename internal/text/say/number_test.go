package say

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// sides says, for each name, whether a number has that place among some others.
var sides = map[string]func(at engine.Point, others []engine.Point) bool{
	"which.left":  beyondAll(func(at, other engine.Point) bool { return at.Col < other.Col }),
	"which.right": beyondAll(func(at, other engine.Point) bool { return at.Col > other.Col }),
	"which.upper": beyondAll(func(at, other engine.Point) bool { return at.Row < other.Row }),
	"which.lower": beyondAll(func(at, other engine.Point) bool { return at.Row > other.Row }),
	"which.middle": func(at engine.Point, others []engine.Point) bool {
		return len(others) == 2 &&
			((others[0].Col-at.Col)*(others[1].Col-at.Col) < 0 || (others[0].Row-at.Row)*(others[1].Row-at.Row) < 0)
	},
}

func beyondAll(isBeyond func(at, other engine.Point) bool) func(engine.Point, []engine.Point) bool {
	return func(at engine.Point, others []engine.Point) bool {
		return len(others) > 0 && !slices.ContainsFunc(others, func(other engine.Point) bool { return !isBeyond(at, other) })
	}
}

// checkSides checks each side that the stages name against the numbers that are highlighted
// with it, and returns how many there were. The parts of an answer may all be in view at once.
func checkSides(t *testing.T, p *i18n.Printer, pos solver.Position, stages []Stage) (named int) {
	t.Helper()
	var inAnswer []engine.Point
	for _, stage := range stages {
		if stage.Heading != "" {
			inAnswer = append(inAnswer, stage.Clues...)
		}
	}
	for _, stage := range stages {
		for i, span := range stage.Spans {
			for name, holds := range sides {
				if span.Kind != ClueNumber || !strings.HasSuffix(strings.ToLower(stage.Spans[i-1].Text), p.T(name)) {
					continue
				}
				named++
				for _, lit := range [][]engine.Point{stage.Clues, slices.Concat(stage.Clues, inAnswer)} {
					if !holds(span.Cell, lookAlikes(pos, span.Cell, lit)) {
						t.Fatalf("%q is about %v, and %v are highlighted", onScreen(stage), span.Cell, lit)
					}
				}
			}
		}
	}
	return named
}

func lookAlikes(pos solver.Position, at engine.Point, lit []engine.Point) []engine.Point {
	var others []engine.Point
	for _, p := range lit {
		if p != at && pos.At(p) == pos.At(at) && !slices.Contains(others, p) {
			others = append(others, p)
		}
	}
	return others
}

func TestASideIsNamedOnlyAmongHighlightedNumbers(t *testing.T) {
	size := engine.Size{Width: 9, Height: 9, Mines: 16}
	for _, lang := range i18n.Langs {
		t.Run(string(lang), func(t *testing.T) {
			t.Parallel()
			p, named := lang.Printer(), 0
			for seed := range uint64(25) {
				r, random := fixture.Cleared(size, seed), rand.New(rand.NewPCG(seed, 0))
				for i := 1; i < len(r.Moves()); i += 2 {
					played, cell := round.Replay(r.Setup, r.Moves()[:i]), size.Point(random.IntN(size.Cells()))
					pos := solver.See(played.Game())
					named += checkSides(t, p, pos, Hint(p, pos, coach.HintFor(t.Context(), played, cell)))
					named += checkSides(t, p, pos, Why(p, coach.WhyCell(t.Context(), played, cell)))
					played.Apply(round.OpenAt(played.Game(), cell))
					named += checkSides(t, p, pos, Why(p, coach.WhyMove(t.Context(), played, i)))
				}
			}
			example := posed(t, topic.OneTwoOne, "#.....# #.....# ##*+*## ###*###")
			named += checkSides(t, p, example.Answer.Position, Idea(p, example))
			if named < 100 {
				t.Errorf("only %d sides were named", named)
			}
		})
	}
}
