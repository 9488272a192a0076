// Package argument explains a deduction as people do, by groups of cells:
//
//	. . .      This 1 touches only A, so A holds exactly one mine.
//	1 1 1      The next 1 already has its mine in A, so B is safe.
//	A A B
//
// [Find] looks for the shortest such argument. Where there is none, [Cases]
// supposes the opposite and shows that every way to go on from there fails.
package argument

import (
	"context"
	"encoding/json"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
)

// Content is what a covered cell turns out to be.
type Content uint8

// The contents.
const (
	Safe Content = iota
	Mine
)

func (c Content) opposite() Content {
	if c == Safe {
		return Mine
	}
	return Safe
}

// Givens are all that an argument may rest on.
type Givens struct {
	Position    solver.Position
	Clues       []engine.Point
	Counter     bool           // the number of mines on the board
	Mines, Safe []engine.Point // covered cells that are taken as settled
}

// Goal is cells to be shown all safe, or all mines. They touch the same clues.
type Goal struct {
	Cells   []engine.Point
	Content Content
}

// Argument is statements, each resting only on those before it. The last is its conclusion.
type Argument []Statement

// Source is where a statement's mines are counted from.
type Source uint8

// The sources.
const (
	FromClue    Source = iota // the clue's mines, less those of the parts
	FromCounter               // the board's mines, less those of the parts
	Sum                       // the parts' mines together
	FromSum                   // those of the statement just before, less those of the parts
)

// Statement says that its cells hold from Min to Max mines.
type Statement struct {
	Cells    []engine.Point
	Min, Max int

	Source Source
	Clue   engine.Point // if that is the source
	// Parts are earlier statements. They share no cell with each other, nor,
	// except in a Sum, with this one.
	Parts []int

	// Of a clue or the counter:
	Known  []engine.Point // the mines that it is given
	Needs  int            // how many more it needs
	Others int            // its undecided cells outside Cells and the parts

	whole int // the index of the sum, if that is the source
}

// AllSafe reports whether the statement shows that its cells are safe.
func (s Statement) AllSafe() bool { return len(s.Cells) > 0 && s.Max == 0 }

// AllMines reports whether the statement shows that its cells are mines.
func (s Statement) AllMines() bool { return len(s.Cells) > 0 && s.Min == len(s.Cells) }

// TooMany reports whether the statement ends a [Case] because its source has too many mines.
func (s Statement) TooMany() bool { return s.Max < 0 }

// TooFew reports whether the statement ends a [Case] because its source has too few mines.
func (s Statement) TooFew() bool { return s.Min > len(s.Cells) }

// MarshalJSON writes the claim and its premises. A cell is its row and column, from 1.
func (s Statement) MarshalJSON() ([]byte, error) {
	var clues []engine.Point
	statements := append([]int{}, s.Parts...)
	switch s.Source {
	case FromClue:
		clues = append(clues, s.Clue)
	case FromSum:
		statements = append(statements, s.whole)
	}
	return json.Marshal(struct {
		Cells      [][]int `json:"cells"`
		Min        int     `json:"least"`
		Max        int     `json:"most"`
		Clues      [][]int `json:"clues"`
		Counter    bool    `json:"counter"`
		Statements []int   `json:"statements"`
	}{oneBased(s.Cells), s.Min, s.Max, oneBased(clues), s.Source == FromCounter, statements})
}

func oneBased(cells []engine.Point) [][]int {
	all := [][]int{}
	for _, p := range cells {
		all = append(all, []int{p.Row + 1, p.Col + 1})
	}
	return all
}

// Conclusion returns the last statement.
func (a Argument) Conclusion() Statement { return a[len(a)-1] }

// Find returns the shortest argument that it finds for the goal, or nil. The
// conclusion may settle more cells than the goal's.
func Find(ctx context.Context, givens Givens, goal Goal) Argument {
	b, ok := newBoard(givens)
	if !ok {
		return nil
	}
	cells := b.groupOf(goal.Cells)
	s := search{board: b, sums: true, wanted: func(f *fact) bool {
		return cells != 0 && cells&^f.cells == 0 && f.content != goal.Content && f.max == 0
	}}
	found := s.run(ctx)
	if found == nil {
		return nil
	}
	return b.write(found, found.cells)
}
