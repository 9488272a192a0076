package format

// The screen of line mode: a status line, then numbered rows between two edges.
// It is read by its punctuation, so neither its language nor its line breaks matter.

import (
	"regexp"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

var (
	screenEdge   = regexp.MustCompile(`\+(?:--)+-\+`)
	screenRow    = regexp.MustCompile(`(\d{1,3})\s\|((?:\s[^\s|])+)\s\|`)
	screenRisk   = regexp.MustCompile(`[a-j]`)
	screenStatus = regexp.MustCompile(`(-?\d{1,6})\s+[^\d\s]+\s+(\d{1,6})\s+[^\d\s]+\s+\d+:\d\d`) // mines left, safe cells left, time
)

// maxScreen is more bytes than the screen of the largest board takes.
const maxScreen = 2 * headBytes

// screenAlphabet has the characters of the odds too: + safe, ! mine, a to j a risk.
var screenAlphabet = alphabet{
	cells: map[rune]engine.Cell{
		'.': 0,
		'F': engine.Flagged,
		'X': engine.WrongFlag,
		'*': engine.Mine, '@': engine.Mine, '!': engine.Mine,
		'#': engine.Covered, '?': engine.Covered, 'S': engine.Covered, '+': engine.Covered,
		'a': engine.Covered, 'b': engine.Covered, 'c': engine.Covered, 'd': engine.Covered, 'e': engine.Covered,
		'f': engine.Covered, 'g': engine.Covered, 'h': engine.Covered, 'i': engine.Covered, 'j': engine.Covered,
	},
	legend: ". 1-8 # F ? * @ X",
}

var errScreenCut = i18n.Fail("file.screen_cut")

func isScreen(text string) bool { return screenEdge.MatchString(text) && screenRow.MatchString(text) }

func readScreen(text string) (File, error) {
	// The code under a finished game's last screen also has the start cell.
	ending := text[strings.LastIndex(text, "-+")+1:]
	if codes := validOnly(findCodes(headOf(ending))); len(codes) == 1 {
		return codes[0].file, nil
	}
	if len(text) > maxScreen {
		return File{}, errMany
	}
	edges := screenEdge.FindAllStringIndex(text, 3)
	if len(edges) > 2 {
		return File{}, errMany
	}
	if len(edges) < 2 {
		return File{}, errScreenCut
	}
	top, bottom := edges[0], edges[1]
	edgeLength := top[1] - top[0]
	g := grid{width: (edgeLength - len("+-+")) / 2}
	if err := g.addScreenRows(text[top[1]:bottom[0]]); err != nil {
		return File{}, err
	}
	mines, err := g.screenMines(text[:top[0]], text[top[1]:bottom[0]])
	if err != nil {
		return File{}, err
	}
	return g.position(mines)
}

// addScreenRows reads the text between the edges.
func (g *grid) addScreenRows(text string) error {
	for i, match := range screenRow.FindAllStringSubmatch(text, -1) {
		if matchedNumber(match[1]) != i+1 {
			return errScreenCut
		}
		if err := g.addRow(removeBlanks(match[2]), screenAlphabet); err != nil {
			return i18n.Fail("error.row", i+1, err)
		}
	}
	const quoteMarks = ">"
	leftOver := removeBlanks(screenRow.ReplaceAllString(text, ""))
	if g.height() == 0 || !consistsOf(leftOver, quoteMarks) {
		return errScreenCut
	}
	return nil
}

// screenMines returns the mine total that the text above the grid gives. The
// status line tells it twice: by the mines left, and by the safe cells left.
func (g *grid) screenMines(above, rows string) (int, error) {
	size := g.sides()
	if h, found := findHeader(above); found {
		size.Mines = h.size.Mines
		return size.Mines, h.checkSize(size)
	}
	statuses := screenStatus.FindAllStringSubmatch(above, -1)
	if len(statuses) == 0 {
		return 0, i18n.Fail("file.no_total", size.Width, size.Height)
	}
	status := statuses[len(statuses)-1]
	minesLeft, safeLeft := matchedNumber(status[1]), matchedNumber(status[2])
	flags := g.count(func(c engine.Cell) bool { return c == engine.Flagged || c == engine.WrongFlag })
	covered := len(g.cells) - g.count(engine.Cell.IsOpen)
	mines := covered - safeLeft
	unseenFlags := mines - minesLeft - flags
	risks := len(screenRisk.FindAllString(rows, -1)) // each may be drawn over a flag
	if unseenFlags < 0 || unseenFlags > risks {
		return 0, i18n.Fail("file.screen_counts", size.Width, size.Height)
	}
	return mines, nil
}
