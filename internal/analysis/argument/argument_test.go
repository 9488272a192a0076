package argument

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
)

// read takes a board's numbers as the clues, its flags as known mines, and
// its one '?' as the goal. A '-' is an open cell that is no clue.
func read(mines int, board string) (Givens, engine.Point) {
	size, cells := fixture.Position(mines, strings.ReplaceAll(board, "-", "."))
	givens := Givens{Position: solver.NewPosition(size, cells), Counter: mines > 0}
	var goal engine.Point
	for i, c := range strings.Join(strings.Fields(board), "") {
		switch {
		case c == '?':
			goal = size.Point(i)
		case c == 'F':
			givens.Mines = append(givens.Mines, size.Point(i))
		case c >= '0' && c <= '8':
			givens.Clues = append(givens.Clues, size.Point(i))
		}
	}
	return givens, goal
}

// outline gives each statement as "cells:least-most".
func outline(a Argument) string {
	var all []string
	for _, s := range a {
		all = append(all, fmt.Sprintf("%d:%d-%d", len(s.Cells), s.Min, s.Max))
	}
	return strings.Join(all, " ")
}

// ring has four 1s around four cells. The lowest 1 shares its mine with the others.
const ring = `
	--1--
	-#-#-
	1---1
	-#-#-
	--1--
	--?--`

func TestArguments(t *testing.T) {
	for _, c := range []struct {
		rule, board string
		mines       int // if the counter is given
		content     Content
		want        string
	}{
		{"a known mine is taken off", `
			F1?`, 0, Safe, "1:0-0"},
		{"one number's cells lie among another's", `
			11-
			##?`, 0, Safe, "2:1-1 1:0-0"},
		{"shared cells hold at most one mine", `
			-12-
			###?`, 0, Mine, "2:0-1 1:1-1"},
		{"shared cells hold at least one mine", `
			-12-
			?###`, 0, Safe, "2:1-2 1:0-0"},
		{"groups are taken from the counter together", `
			#1#?#2#`, 3, Safe, "2:1-1 2:2-2 1:0-0"},
		{"groups are added up and split another way", ring, 0, Safe, "2:1-1 2:1-1 2:1-1 4:2-2 2:1-1 1:0-0"},
		{"what does not follow has no argument", `
			-11-
			###?`, 0, Safe, ""},
	} {
		givens, cell := read(c.mines, c.board)
		got := Find(t.Context(), givens, Goal{[]engine.Point{cell}, c.content})
		if outline(got) != c.want || got != nil && !slices.Contains(got.Conclusion().Cells, cell) {
			t.Errorf("%s: got %q, want %q", c.rule, outline(got), c.want)
		}
	}
}

func TestJSON(t *testing.T) {
	givens, cell := read(1, "#1#?")
	got, _ := json.Marshal([]Argument{Find(t.Context(), givens, Goal{[]engine.Point{cell}, Safe}), nil})
	const want = `[[{"cells":[[1,1],[1,3]],"least":1,"most":1,"clues":[[1,2]],"counter":false,"statements":[]},` +
		`{"cells":[[1,4]],"least":0,"most":0,"clues":[],"counter":true,"statements":[0]}],null]`
	if string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryCaseEndsInAContradiction(t *testing.T) {
	givens, cell := read(0, ring)
	cases := Cases(t.Context(), givens, cell, Safe)
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range cases {
		end := c.Argument.Conclusion()
		if c.Mines[0] != cell || end.TooMany() == end.TooFew() {
			t.Errorf("got %+v", c)
		}
	}
	if got := Cases(t.Context(), givens, cell, Mine); got != nil {
		t.Errorf("a safe cell is shown to be a mine by %+v", got)
	}
}

func TestACancelledSearchFindsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	givens, cell := read(0, ring)
	if Find(ctx, givens, Goal{[]engine.Point{cell}, Safe}) != nil || Cases(ctx, givens, cell, Safe) != nil {
		t.Error("the search went on")
	}
}
