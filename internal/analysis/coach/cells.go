package coach

import (
	"iter"
	"slices"

	"minesweeper/engine"
)

// around yields a cell and all those within some cells of it, in reading order.
func around(size engine.Size, p engine.Point, reach int) iter.Seq[engine.Point] {
	return func(yield func(engine.Point) bool) {
		for row := max(p.Row-reach, 0); row <= min(p.Row+reach, size.Height-1); row++ {
			for col := max(p.Col-reach, 0); col <= min(p.Col+reach, size.Width-1); col++ {
				if !yield(engine.Point{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// cellsApart returns how many steps, straight or diagonal, lead from one cell to another.
func cellsApart(p, q engine.Point) int {
	return max(p.Row-q.Row, q.Row-p.Row, p.Col-q.Col, q.Col-p.Col)
}

// touches reports whether a cell has a neighbour of some kind.
func touches(g engine.Game, p engine.Point, kind func(engine.Cell) bool) bool {
	for q := range g.Size().Neighbors(p) {
		if kind(g.Cell(q)) {
			return true
		}
	}
	return false
}

func without(cells, others []engine.Point) []engine.Point {
	return slices.DeleteFunc(slices.Clone(cells), func(p engine.Point) bool { return slices.Contains(others, p) })
}
