package format

// The position links of JSMinesweeper: width, height and mines in base 62, then
// runs of equal cells. Each kind of cell owns some characters, which are the
// digits of its runs' lengths. A number leaves out the mines known beside it.

import (
	"slices"
	"strings"

	"minesweeper/engine"
)

const linkDigits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// linkSymbol is a kind of cell, and its digits from zero.
type linkSymbol struct {
	cell   engine.Cell
	digits string
}

var linkSymbols = []linkSymbol{
	{0, "abcdefghij"},
	{1, "klmnopq"},
	{2, "rstuv"},
	{3, "wxyzA"},
	{4, "BCDE"},
	{5, "FGH"},
	{6, "IJK"},
	{7, "L"},
	{8, "M"},
	{engine.Mine, "NOPQ"}, // evident, but not flagged
	{engine.Covered, "RSTUVWXYZ0"},
	{engine.Flagged, "12345678"},
	{engine.WrongFlag, "9"}, // a flag that the numbers beside it do not count on
}

func readPositionLink(text string) (File, error) {
	const headerLength = 8
	if len(text) < headerLength || !consistsOf(text, linkDigits) {
		return File{}, errLink
	}
	size := engine.Size{
		Width:  numberIn(linkDigits, text[0:2]),
		Height: numberIn(linkDigits, text[2:4]),
		Mines:  numberIn(linkDigits, text[4:8]),
	}
	if err := size.Validate(); err != nil {
		return File{}, err
	}
	cells, ok := expandRuns(text[headerLength:], size.Cells())
	if !ok {
		return File{}, errLink
	}
	g := grid{width: size.Width, cells: cells}
	for i, cell := range cells {
		if !cell.IsOpen() {
			continue
		}
		number := int(cell) + g.around(size.Point(i), marksMine)
		if number > 8 {
			return File{}, errLink
		}
		cells[i] = engine.Cell(number)
	}
	return g.position(size.Mines)
}

// expandRuns returns the cells of the runs. It fails unless there are exactly
// count of them.
func expandRuns(runs string, count int) ([]engine.Cell, bool) {
	var cells []engine.Cell
	for runs != "" {
		owner := slices.IndexFunc(linkSymbols, func(s linkSymbol) bool { return strings.Contains(s.digits, runs[:1]) })
		symbol := linkSymbols[owner]
		rest := strings.TrimLeft(runs, symbol.digits)
		run := runs[:len(runs)-len(rest)]
		length := len(run) // of a symbol with one character
		if len(symbol.digits) > 1 {
			length = numberIn(symbol.digits, run)
		}
		if len(cells)+length > count {
			return nil, false
		}
		cells = append(cells, slices.Repeat([]engine.Cell{symbol.cell}, length)...)
		runs = rest
	}
	return cells, len(cells) == count
}

// numberIn reads a number written with these digits, highest first. It stops
// growing once it is larger than any board.
func numberIn(digits, text string) int {
	const tooLarge = 1 << 24
	n := 0
	for _, digit := range text {
		n = min(n*len(digits)+strings.IndexRune(digits, digit), tooLarge)
	}
	return n
}
