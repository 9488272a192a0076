package format

// A text board is rows of '*' (mine) and '.' (safe), with at most one 'S' where
// play should start. A title may stand above.

import (
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

var errNoBoard = i18n.Fail("file.no_board")

// startCell stands for the S in a grid. A text board has no question marks.
const startCell = engine.Questioned

var textAlphabet = alphabet{
	cells:     map[rune]engine.Cell{'.': engine.Covered, '*': engine.Mine, 'S': startCell, 's': startCell},
	legend:    "* . S",
	noNumbers: true,
}

// readTextBoard reads a text board that has no header to give its size.
func readTextBoard(text string) (File, error) {
	file, rowLines, err := readTextRows(text)
	if err != nil {
		return File{}, err
	}
	return file, checkOneBoard(file.Setup.Layout, rowLines)
}

// readTextRows reads all rows as one board, and returns their line numbers too.
func readTextRows(text string) (file File, rowLines []int, err error) {
	var g grid
	starts := 0
	for number, line := range lines(text) {
		if rowLines == nil && !isBoardRow(upperRow(line)) {
			continue
		}
		rowLines = append(rowLines, number)
		if err := g.addRow(removeBlanks(line), textAlphabet); err != nil {
			return File{}, nil, atLine(number, err)
		}
		starts += strings.Count(strings.ToUpper(line), "S")
		if starts > 1 {
			return File{}, nil, atLine(number, i18n.Fail("file.two_starts"))
		}
	}
	if rowLines == nil {
		return File{}, nil, errNoBoard
	}
	if err := checkTitles(text, rowLines[0], g.width); err != nil {
		return File{}, nil, err
	}
	start := round.NoCell
	if starts > 0 {
		start = g.sides().Point(slices.Index(g.cells, startCell))
	}
	layout, err := g.layout()
	return board(layout, start), rowLines, err
}

func writeTextBoard(f File) []byte {
	text := []byte(f.Setup.Layout.String())
	if size, start := f.Setup.Size, f.Setup.Start; size.Contains(start) {
		lineLength := size.Width + 1
		text[start.Row*lineLength+start.Col] = 'S'
	}
	return text
}
