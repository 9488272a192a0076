package format

// A .mine position is a line WIDTHxHEIGHTxMINES, then rows of digits (open),
// H (covered), F or O (flag), and M or ? (a mine without a flag).

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

var sizeHeader = regexp.MustCompile(`(?im)^[ \t]*(\d{1,6}) *[x×] *(\d{1,6}) *[x×] *(\d{1,6})[ \t]*$`)

var errNoHeader = i18n.Fail("file.position_header")

var positionAlphabet = alphabet{
	cells:            map[rune]engine.Cell{'F': engine.Flagged, 'O': engine.Flagged, 'M': engine.Mine, '?': engine.Mine},
	legend:           "0-8 H F",
	othersAreCovered: true,
}

// header is a line WIDTHxHEIGHTxMINES.
type header struct {
	size engine.Size
	line int
}

func findHeader(text string) (header, bool) {
	place := sizeHeader.FindStringIndex(text)
	if place == nil {
		return header{}, false
	}
	match := sizeHeader.FindStringSubmatch(text[place[0]:place[1]])
	size := engine.Size{Width: matchedNumber(match[1]), Height: matchedNumber(match[2]), Mines: matchedNumber(match[3])}
	return header{size: size, line: lineAt(text, place[0])}, true
}

// checkSize fails unless a grid has the header's size. The sides may be swapped,
// as some people give the rows first.
func (h header) checkSize(size engine.Size) error {
	swapped := engine.Size{Width: size.Height, Height: size.Width, Mines: size.Mines}
	if h.size == size || h.size == swapped {
		return nil
	}
	return atLine(h.line, i18n.Fail("file.header_size", headerText(size), headerText(h.size)))
}

func headerText(size engine.Size) string {
	return fmt.Sprintf("%dx%dx%d", size.Width, size.Height, size.Mines)
}

// numberedRow is a row, and the line that it stands on.
type numberedRow struct {
	line  int
	cells string
}

// readWithHeader reads the position, or the text board, under a header.
func readWithHeader(text string) (File, error) {
	h, found := findHeader(text)
	if !found {
		return File{}, errNoHeader
	}
	if err := h.size.Validate(); err != nil {
		return File{}, atLine(h.line, err)
	}
	rows := rowsBelow(text, h)
	var chars strings.Builder
	for _, row := range rows {
		chars.WriteString(row.cells)
	}
	allCells := chars.String()
	if strings.Contains(allCells, "*") && !strings.ContainsAny(allCells, clueChars) {
		file, _, err := readTextRows(text)
		if err != nil {
			return File{}, err
		}
		return file, h.checkSize(file.Setup.Size)
	}

	// A dot is covered, unless other characters say that and nothing else says zero.
	dotIsZero := strings.ContainsAny(allCells, "H#") && !strings.Contains(allCells, "0")
	g := grid{width: h.size.Width}
	for _, row := range rows {
		if dotIsZero {
			row.cells = strings.ReplaceAll(row.cells, ".", "0")
		}
		if err := g.addRow(row.cells, positionAlphabet); err != nil {
			return File{}, atLine(row.line, err)
		}
	}
	if g.height() < h.size.Height {
		return File{}, i18n.Fail("file.rows", g.height(), h.size.Height)
	}
	lastRow := rows[len(rows)-1].line
	if err := cmp.Or(checkTitles(text, h.line, h.size.Width), checkNotes(text, lastRow, h.size)); err != nil {
		return File{}, err
	}
	return g.position(h.size.Mines)
}

// rowsBelow returns as many lines as the header announces, if there are that many.
func rowsBelow(text string, h header) []numberedRow {
	var rows []numberedRow
	for number, line := range lines(text) {
		if len(rows) == h.size.Height {
			break
		}
		if number > h.line {
			rows = append(rows, numberedRow{line: number, cells: upperRow(line)})
		}
	}
	return rows
}

// checkNotes fails if the text under a position's last row is more than notes.
func checkNotes(text string, lastRow int, size engine.Size) error {
	for number, line := range lines(text) {
		switch {
		case number <= lastRow:
		case sizeHeader.MatchString(line):
			return errMany
		case couldBeRow(line, size.Width) || containsRow(line, size.Width, cellLetters+cellSymbols):
			return atLine(number, i18n.Fail("file.extra_row", size.Height))
		}
	}
	return nil
}

// readWithoutHeader reads a text board. It refuses a position, whose odds
// depend on the mine total that it lacks.
func readWithoutHeader(text string) (File, error) {
	var rows []string // the last run of equally long rows
	for _, line := range lines(headOf(text)) {
		row := upperRow(line)
		if !isCellRow(row) {
			continue
		}
		if len(rows) > 0 && len(rows[0]) != len(row) {
			rows = nil
		}
		rows = append(rows, row)
	}
	allCells := strings.Join(rows, "")
	if strings.ContainsAny(allCells, clueChars) && strings.ContainsAny(allCells, coveredChars) {
		return File{}, i18n.Fail("file.no_total", len(rows[0]), len(rows))
	}
	return readTextBoard(text)
}

// mineCells turns the characters of [engine.Game.String] into those of .mine.
var mineCells = strings.NewReplacer(".", "0", "#", "H", "?", "H", "X", "H", "*", "F", "@", "F")

// Mine writes a game's position as .mine. Once the game is over every mine is
// written as a flag, so that the file is also the board.
func Mine(g engine.Game) []byte {
	return []byte(headerText(g.Size()) + "\n" + mineCells.Replace(g.String()))
}

func writeMine(f File) []byte { return Mine(f.Round.Game()) }
