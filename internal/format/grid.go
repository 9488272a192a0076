package format

import (
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

var errTooManyCells = i18n.Fail("file.too_many_cells", engine.MaxSide)

// alphabet is how a format draws its cells. Digits need no entry.
type alphabet struct {
	cells            map[rune]engine.Cell
	legend           string // lists the characters for an error
	noNumbers        bool   // a digit is not an open cell
	othersAreCovered bool
}

func (a alphabet) cell(char rune) (engine.Cell, bool) {
	if char >= '0' && char <= '8' && !a.noNumbers {
		return engine.Cell(char - '0'), true
	}
	if cell, known := a.cells[char]; known {
		return cell, true
	}
	return engine.Covered, a.othersAreCovered && char != '9'
}

// grid gathers the rows of a drawn board. A flag marks a mine, unless it is a
// WrongFlag.
type grid struct {
	width int // if zero, the first row sets it
	cells []engine.Cell
}

func (g *grid) height() int {
	if g.width == 0 {
		return 0
	}
	return len(g.cells) / g.width
}

func (g *grid) addCells(row []engine.Cell) error {
	if len(row) > engine.MaxSide || g.height() == engine.MaxSide {
		return errTooManyCells
	}
	if g.width != 0 && len(row) != g.width {
		return i18n.Fail("file.row_length", len(row), g.width)
	}
	g.width = len(row)
	g.cells = append(g.cells, row...)
	return nil
}

// addRow adds a row that has a character for each cell.
func (g *grid) addRow(row string, a alphabet) error {
	if utf8.RuneCountInString(row) > engine.MaxSide {
		return errTooManyCells
	}
	var cells []engine.Cell
	for _, char := range row {
		cell, known := a.cell(char)
		if !known {
			return i18n.Fail("file.bad_cell", string(char), a.legend)
		}
		cells = append(cells, cell)
	}
	return g.addCells(cells)
}

// sides returns the grid's size, without mines.
func (g *grid) sides() engine.Size { return engine.Size{Width: g.width, Height: g.height()} }

func (g *grid) count(matches func(engine.Cell) bool) int {
	n := 0
	for _, cell := range g.cells {
		if matches(cell) {
			n++
		}
	}
	return n
}

// around returns how many of a cell's neighbours match.
func (g *grid) around(p engine.Point, matches func(engine.Cell) bool) int {
	sides := g.sides()
	n := 0
	for neighbor := range sides.Neighbors(p) {
		if matches(g.cells[sides.Index(neighbor)]) {
			n++
		}
	}
	return n
}

func marksMine(c engine.Cell) bool {
	return c == engine.Flagged || c == engine.Mine || c == engine.Exploded
}

// wrongNumbers returns the open cells whose number is not that of the marked mines around them.
func (g *grid) wrongNumbers() []engine.Point {
	var wrong []engine.Point
	for i, cell := range g.cells {
		if cell.IsOpen() && g.around(g.sides().Point(i), marksMine) != int(cell) {
			wrong = append(wrong, g.sides().Point(i))
		}
	}
	return wrong
}

// layout returns the board that has the marked mines, if every number agrees with them.
func (g *grid) layout() (engine.Layout, error) {
	if wrong := g.wrongNumbers(); wrong != nil {
		return engine.Layout{}, i18n.Fail("file.wrong_number", wrong[0])
	}
	sides := g.sides()
	var mines []engine.Point
	for i, cell := range g.cells {
		if marksMine(cell) {
			mines = append(mines, sides.Point(i))
		}
	}
	return engine.NewLayout(sides.Width, sides.Height, mines)
}

// checkMineCount fails unless a layout has as many mines as its file's header says.
func checkMineCount(layout engine.Layout, stated int) error {
	if mines := layout.Size().Mines; mines != stated {
		return i18n.Fail("file.mine_count", mines, stated)
	}
	return nil
}

// position returns the grid as a position with this many mines in all. It is a
// board too if it marks them all.
func (g *grid) position(mines int) (File, error) {
	size := g.sides()
	size.Mines = mines
	if err := size.Validate(); err != nil {
		return File{}, err
	}
	file := File{Kind: Position, Position: solver.NewPosition(size, g.cells)}
	layout, err := g.layout()
	if err == nil && layout.Size() == size {
		file.Setup = round.Given(layout, round.NoCell)
	}
	return file, nil
}
