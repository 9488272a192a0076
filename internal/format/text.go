package format

// A text board is rows of '*' (mine) and '.' (safe), with at most one 'S' where
// play should start. A title may stand above.

import (
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

var errNoBoard = i18n.Fail("file.no_board")

type textBoard struct {
	grid
	start engine.Point
}

func readTextBoard(text string) (File, error) {
	b := textBoard{start: round.NoCell}
	firstRow := 0
	for number, line := range lines(text) {
		if firstRow == 0 {
			if !isBoardRow(upperRow(line)) {
				continue
			}
			firstRow = number
		}
		if err := b.addLine(line); err != nil {
			return File{}, atLine(number, err)
		}
	}
	if firstRow == 0 {
		return File{}, errNoBoard
	}
	if err := checkTitles(text, firstRow, b.width); err != nil {
		return File{}, err
	}
	layout, err := b.layout()
	return board(layout, b.start), err
}

func (b *textBoard) addLine(line string) error {
	row := removeBlanks(line)
	if utf8.RuneCountInString(row) > engine.MaxSide {
		return errTooManyCells
	}
	var cells []engine.Cell
	for col, char := range []rune(row) {
		cell := engine.Covered
		switch char {
		case '.':
		case '*':
			cell = engine.Mine
		case 'S', 's':
			if b.start != round.NoCell {
				return i18n.Fail("file.two_starts")
			}
			b.start = engine.Point{Row: b.height(), Col: col}
		default:
			return i18n.Fail("file.bad_cell", string(char), "* . S")
		}
		cells = append(cells, cell)
	}
	return b.addCells(cells)
}

// Text writes a text board.
func Text(layout engine.Layout, start engine.Point) []byte {
	text := []byte(layout.String())
	if size := layout.Size(); size.Contains(start) {
		lineLength := size.Width + 1
		text[start.Row*lineLength+start.Col] = 'S'
	}
	return text
}
