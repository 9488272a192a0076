package format

// Telling the rows of a grid from the titles and notes around it. A row that is
// skipped changes the board unnoticed, so a line that could be either is a row.

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// The characters of typed grids, in upper case.
const (
	clueChars    = "012345678HF#" // only a position has these
	boardChars   = ".*S"
	coveredChars = ".*HF#?"
	digits       = "012345678"
	cellLetters  = "FHMOSUX"
	cellSymbols  = "012345678.*#?@"
)

// minWordLetters is how many different letters that are not cells a line needs to
// count as words.
const minWordLetters = 3

func consistsOf(text, chars string) bool { return strings.Trim(text, chars) == "" }

// upperRow returns a line in upper case and without blanks, as isBoardRow and
// isCellRow expect it.
func upperRow(line string) string { return strings.ToUpper(removeBlanks(line)) }

// isBoardRow reports whether a line is a row of a text board, perhaps with a typing mistake.
func isBoardRow(row string) bool {
	cells := strings.Count(row, ".") + strings.Count(row, "*")
	others := utf8.RuneCountInString(row) - cells - strings.Count(row, "S")
	return others == 0 || cells > 2*others || (cells > 0 && others == 1)
}

// isCellRow reports whether a line holds only cells, and is not a word such as "Fox".
func isCellRow(row string) bool {
	return consistsOf(row, cellLetters+cellSymbols) && strings.ContainsAny(row, cellSymbols+"H")
}

// couldBeRow reports whether a line beside a grid of this width may belong to it: if it
// is made of cells, has a row's worth among its words, or is as long as a row and has no words.
func couldBeRow(line string, width int) bool {
	row := upperRow(line)
	if isBoardRow(row) || isCellRow(row) {
		return true
	}
	return utf8.RuneCountInString(row) == width && !hasWords(row)
}

// containsRow reports whether a row's worth of these cells stands among a line's words,
// in one piece or spaced out. Digits alone, such as a year, count only at its start.
func containsRow(line string, width int, cells string) bool {
	separates := func(r rune) bool { return isBlank(r) || r == ':' }
	var pieces []string
	for _, field := range strings.FieldsFunc(strings.ToUpper(line), separates) {
		if consistsOf(field, cells) && (len(field) == 1 || isCellRow(field)) {
			pieces = append(pieces, field)
		}
	}
	isRow := func(piece string) bool {
		return len(piece) == width && (!consistsOf(piece, digits) || strings.HasPrefix(removeBlanks(line), piece))
	}
	return slices.ContainsFunc(pieces, isRow) || isRow(strings.Join(pieces, ""))
}

func hasWords(row string) bool {
	letters := map[rune]bool{}
	for _, char := range row {
		if char == utf8.RuneError { // a letter in some other encoding
			return true
		}
		if unicode.IsLetter(char) && !strings.ContainsRune(cellLetters, char) {
			letters[char] = true
		}
	}
	return len(letters) >= minWordLetters
}

// checkTitles fails if a line above a grid of this width could be one of its rows.
func checkTitles(text string, firstRow, width int) error {
	for number, line := range lines(text) {
		if number >= firstRow {
			break
		}
		ambiguous := couldBeRow(line, width) || containsRow(line, width, boardChars)
		if ambiguous && !sizeHeader.MatchString(line) {
			return atLine(number, i18n.Fail("file.row_or_title"))
		}
	}
	return nil
}

// hasGrid reports whether two rows with covered cells follow each other.
func hasGrid(text string) bool {
	afterRow := false
	for _, line := range lines(text) {
		row := upperRow(line)
		isRow := isCellRow(row) && strings.ContainsAny(row, coveredChars)
		if isRow && afterRow {
			return true
		}
		afterRow = isRow
	}
	return false
}

// checkOneBoard fails if blank lines divide a board into parts that could be
// boards of their own. rowLines has the line number of each row. Even spacing
// divides nothing, and a board of a standard level is taken to be whole.
func checkOneBoard(layout engine.Layout, rowLines []int) error {
	size := layout.Size()
	if size.Level() != engine.Custom || size == classicBeginner {
		return nil
	}
	spacing := math.MaxInt
	for row := 1; row < len(rowLines); row++ {
		spacing = min(spacing, rowLines[row]-rowLines[row-1])
	}
	rows := strings.Fields(layout.String())
	boards, top := 0, 0
	for end := 1; end <= len(rows); end++ {
		if end < len(rows) && rowLines[end]-rowLines[end-1] == spacing {
			continue
		}
		if part := rows[top:end]; len(part) > 1 && strings.Contains(strings.Join(part, ""), "*") {
			boards++
		}
		if boards > 1 {
			return atLine(rowLines[top], i18n.Fail("file.two_boards"))
		}
		top = end
	}
	return nil
}
