package format

// A .mine position is a line WIDTHxHEIGHTxMINES, then rows of digits (open),
// H (covered), F or O (flag), and M or ? (a mine without a flag).

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"minesweeper/engine"
	"minesweeper/internal/i18n"
	"minesweeper/internal/round"
	"minesweeper/internal/solver"
)

var positionHeader = regexp.MustCompile(`(?im)^[ \t]*(\d{1,6}) *[x×] *(\d{1,6}) *[x×] *(\d{1,6})[ \t]*$`)

func readPosition(text string) (File, error) {
	header := positionHeader.FindStringSubmatchIndex(text)
	if header == nil {
		return File{}, i18n.Fail("file.position_header")
	}
	number := func(i int) int { n, _ := strconv.Atoi(text[header[2*i]:header[2*i+1]]); return n }
	headerLine := strings.Count(text[:header[0]], "\n") + 1
	size := engine.Size{Width: number(1), Height: number(2), Mines: number(3)}
	if err := size.Validate(); err != nil {
		return File{}, i18n.Fail("error.line", headerLine, err)
	}
	var cells []engine.Cell
	var mines []engine.Point
	for n, line := range lines(text) {
		if n <= headerLine {
			continue
		}
		row := []rune(squeeze(line))
		if len(row) != size.Width {
			return File{}, atLine(n, "file.row_length", len(row), size.Width)
		}
		for _, r := range row {
			cell := engine.Covered
			switch r = unicode.ToUpper(r); {
			case r >= '0' && r <= '8':
				cell = engine.Cell(r - '0')
			case r == '9':
				return File{}, atLine(n, "file.bad_cell", "9", "0-8 H F")
			case r == 'F' || r == 'O':
				cell = engine.Flagged
			}
			if cell == engine.Flagged || r == 'M' || r == '?' {
				mines = append(mines, size.Point(len(cells)))
			}
			cells = append(cells, cell)
		}
		if len(cells) == size.Cells() {
			file := File{Kind: Position, Position: solver.NewPosition(size, cells)}
			if layout, _ := engine.NewLayout(size.Width, size.Height, mines); len(mines) == size.Mines {
				file.Setup = round.Given(layout, round.NoCell)
			}
			return file, nil
		}
	}
	return File{}, i18n.Fail("file.rows", len(cells)/size.Width, size.Height)
}

// Mine writes a game's position as .mine. Once the game is over every mine is
// written as a flag, so that the file is also the board.
func Mine(g engine.Game) []byte {
	size := g.Size()
	data := fmt.Appendf(nil, "%dx%dx%d\n", size.Width, size.Height, size.Mines)
	for p := range size.Points() {
		switch c := g.Cell(p); {
		case c.IsOpen():
			data = append(data, '0'+byte(c))
		case c == engine.Flagged || c == engine.Mine || c == engine.Exploded:
			data = append(data, 'F')
		default:
			data = append(data, 'H')
		}
		if p.Col == size.Width-1 {
			data = append(data, '\n')
		}
	}
	return data
}
