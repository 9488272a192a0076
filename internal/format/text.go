package format

// A text board is rows of '*' (mine) and '.' (safe), with at most one 'S' where
// play should start. A title may stand above.

import (
	"cmp"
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

func readTextBoard(text string) (File, error) {
	var g grid
	firstRow, starts := 0, 0
	for number, line := range lines(text) {
		if firstRow == 0 && !isBoardRow(upperRow(line)) {
			continue
		}
		firstRow = cmp.Or(firstRow, number)
		if err := g.addRow(removeBlanks(line), textAlphabet); err != nil {
			return File{}, atLine(number, err)
		}
		starts += strings.Count(strings.ToUpper(line), "S")
		if starts > 1 {
			return File{}, atLine(number, i18n.Fail("file.two_starts"))
		}
	}
	if firstRow == 0 {
		return File{}, errNoBoard
	}
	if err := checkTitles(text, firstRow, g.width); err != nil {
		return File{}, err
	}
	start := round.NoCell
	if starts > 0 {
		start = g.sides().Point(slices.Index(g.cells, startCell))
	}
	layout, err := g.layout()
	return board(layout, start), err
}

func writeTextBoard(f File) []byte {
	text := []byte(f.Setup.Layout.String())
	if size, start := f.Setup.Size, f.Setup.Start; size.Contains(start) {
		lineLength := size.Width + 1
		text[start.Row*lineLength+start.Col] = 'S'
	}
	return text
}
