package format

// The board links of PTTACG's calculator and of Llama Sweeper: b is the size,
// and m a bitmap of the mines in base 32.

import (
	"regexp"
	"strconv"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

const cellsPerDigit = 5

var linkSides = regexp.MustCompile(`^\d{2,6}$`)

// readBoardLink reads the values of b and m.
func readBoardLink(b, m string) (File, error) {
	size, ok := boardLinkSize(b)
	if !ok {
		return File{}, errLink
	}
	if err := (engine.SizeError{Size: size}); err.BadSides() {
		return File{}, err
	}
	digits := (size.Cells() + cellsPerDigit - 1) / cellsPerDigit
	if len(m) > digits {
		return File{}, errLink
	}
	if len(m) < digits {
		return File{}, i18n.Fail("file.link_cut", len(m), digits)
	}
	var mines []engine.Point
	for i := range len(m) {
		bits, err := strconv.ParseUint(m[i:i+1], 32, cellsPerDigit)
		if err != nil {
			return File{}, errLink
		}
		for bit := range cellsPerDigit {
			if bits&(0b10000>>bit) != 0 {
				mines = append(mines, size.Point(i*cellsPerDigit+bit))
			}
		}
	}
	layout, err := engine.NewLayout(size.Width, size.Height, mines)
	return board(layout, round.NoCell), err
}

// boardLinkSize returns the sides that b gives.
func boardLinkSize(b string) (engine.Size, bool) {
	switch {
	case b == "1":
		return engine.Beginner.Size(), true
	case b == "2":
		return engine.Intermediate.Size(), true
	case b == "3":
		return engine.Expert.Size(), true
	case linkSides.MatchString(b):
		half := len(b) / 2
		return engine.Size{Width: matchedNumber(b[:half]), Height: matchedNumber(b[half:])}, true
	default:
		return engine.Size{}, false
	}
}
