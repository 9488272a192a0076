package solver

import "minesweeper/engine"

// Position is what a player sees, and the solver's only input. It cannot hold
// a mine: each of its cells is a number, a flag, or just covered.
type Position struct {
	Size  engine.Size
	cells []engine.Cell // row-major
}

// Board is the part of a game that is on the screen.
type Board interface {
	Size() engine.Size
	Cell(engine.Point) engine.Cell
}

// See returns the position on a board.
func See(board Board) Position {
	size := board.Size()
	cells := make([]engine.Cell, 0, size.Cells())
	for p := range size.Points() {
		cells = append(cells, hideMine(board.Cell(p)))
	}
	return Position{Size: size, cells: cells}
}

// NewPosition returns the position with these cells, one for each of the
// size's, row by row.
func NewPosition(size engine.Size, cells []engine.Cell) Position {
	pos := Position{Size: size, cells: make([]engine.Cell, size.Cells())}
	for i := range pos.cells {
		pos.cells[i] = hideMine(cells[i])
	}
	return pos
}

// hideMine covers a cell again if only the loss of the game revealed it.
func hideMine(c engine.Cell) engine.Cell {
	switch {
	case c.IsOpen():
		return c
	case c == engine.Flagged || c == engine.WrongFlag:
		return engine.Flagged
	default:
		return engine.Covered
	}
}

// Set changes the cell at p, in every copy of the position.
func (pos Position) Set(p engine.Point, c engine.Cell) { pos.cells[pos.Size.Index(p)] = hideMine(c) }

// At returns the cell at p.
func (pos Position) At(p engine.Point) engine.Cell { return pos.cells[pos.Size.Index(p)] }
