package format

// Metasweeper's .board, which is also what it puts on the clipboard: comments,
// "key: value" lines, and the sections [real] (the board) and [view] (the position).

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

const (
	metasweeperVersion = "0.1"
	realSection        = "[real]"
	viewSection        = "[view]"
)

var metasweeperMarker = regexp.MustCompile(`MINESWEEPER-BOARD[ \t]+v(\d[\d.]{0,8})`)

var (
	realAlphabet = alphabet{cells: map[rune]engine.Cell{'*': engine.Mine}, legend: "0-8 *"}
	viewAlphabet = alphabet{
		cells: map[rune]engine.Cell{
			'U': engine.Covered, '?': engine.Covered,
			'F': engine.Flagged,
			'#': engine.WrongFlag,
			'X': engine.Mine, '@': engine.Mine, '*': engine.Mine,
		},
		legend: "0-8 U F ? X @ #",
	}
)

var metasweeperEmoji = strings.NewReplacer(
	"\ufe0f", "", // asks for the emoji form
	keyCap, "",
	"⬜", "U",
	"🚩", "F",
	"❓", "?",
	"💥", "X",
	"💣", "*",
	"❌", "#",
)

// metasweeperReader takes a text line by line.
type metasweeperReader struct {
	header     fields
	size       engine.Size // zero until the first section
	real, view *grid       // nil where there is no such section

	section  *grid // the one being read
	alphabet alphabet
}

func readMetasweeper(text string) (File, error) {
	if sign := metasweeperMarker.FindStringSubmatch(text); sign != nil && sign[1] != metasweeperVersion {
		return File{}, i18n.Fail("file.version", "MINESWEEPER-BOARD", sign[1])
	}
	r := metasweeperReader{header: fields{}}
	for number, line := range lines(text) {
		if err := r.readLine(line); err != nil {
			return File{}, atLine(number, err)
		}
	}
	switch {
	case r.section == nil:
		return File{}, i18n.Fail("file.no_section")
	case r.section.height() < r.size.Height:
		return File{}, r.missingRows()
	case r.real == nil:
		return r.view.position(r.size.Mines)
	}
	layout, err := r.real.layout()
	return board(layout, round.NoCell), cmp.Or(err, checkMineCount(layout, r.size.Mines))
}

func (r *metasweeperReader) readLine(line string) error {
	switch {
	case strings.EqualFold(line, realSection) && r.real == nil:
		err := r.startSection(realAlphabet)
		r.real = r.section
		return err
	case strings.EqualFold(line, viewSection) && r.view == nil:
		err := r.startSection(viewAlphabet)
		r.view = r.section
		return err
	case r.section == nil:
		r.header.set(splitField(line))
		return nil
	case strings.EqualFold(line, realSection), strings.EqualFold(line, viewSection), metasweeperMarker.MatchString(line):
		return errMany
	}
	row := upperRow(metasweeperEmoji.Replace(line))
	if r.section.height() < r.size.Height {
		return r.section.addRow(row, r.alphabet)
	}
	isComment := strings.HasPrefix(row, "#") && utf8.RuneCountInString(row) != r.size.Width
	ambiguous := couldBeRow(row, r.size.Width) || containsRow(line, r.size.Width, cellLetters+cellSymbols)
	if !isComment && ambiguous {
		return i18n.Fail("file.extra_row", r.size.Height)
	}
	return nil
}

func (r *metasweeperReader) startSection(a alphabet) error {
	if r.section != nil && r.section.height() < r.size.Height {
		return r.missingRows()
	}
	var err error
	r.size, err = r.header.size("columns", "rows", "mines")
	r.section = &grid{width: r.size.Width}
	r.alphabet = a
	return err
}

func (r *metasweeperReader) missingRows() error {
	return i18n.Fail("file.rows", r.section.height(), r.size.Height)
}
