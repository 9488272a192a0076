package format

// RAWVF is a replay as text: "Key: value" lines, "Board:" and its rows, then a
// line for each mouse event.

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// maxSeconds keeps an event's milliseconds within 32 bits.
const maxSeconds = 2e6

var rawvfMarker = regexp.MustCompile(`(?im)^[ \t]*(board[ \t]*:[ \t]*\n[\s*]*0|rawvf_version[ \t]*:|events[ \t]*:[ \t]*$)`)

var rawvfActions = []string{
	moved:                "mv",
	leftDown:             "lc",
	leftUp:               "lr",
	rightDown:            "rc",
	rightUp:              "rr",
	middleDown:           "mc",
	middleUp:             "mr",
	shiftLeftDown:        "sc",
	questionMarksToggled: "mt",
}

var rawvfAlphabet = alphabet{
	cells:     map[rune]engine.Cell{'0': engine.Covered, '*': engine.Mine},
	legend:    "* 0",
	noNumbers: true,
}

// rawvfReader takes a file line by line.
type rawvfReader struct {
	header   fields
	size     engine.Size // zero until the line "Board:"
	board    grid
	playback *playback // nil until the board's last row
}

func readRAWVF(text string) (File, error) {
	r := rawvfReader{header: fields{}}
	for number, line := range lines(text) {
		var err error
		switch {
		case r.playback != nil:
			err = r.readEvent(line)
		case r.size != engine.Size{}:
			err = r.readRow(removeBlanks(line))
		default:
			err = r.readHeader(line)
		}
		if err != nil {
			return File{}, atLine(number, err)
		}
	}
	if r.playback == nil {
		return File{}, truncated("RAWVF")
	}
	return r.playback.file(r.header["player"])
}

func (r *rawvfReader) readHeader(line string) error {
	key, value := splitField(line)
	if key != "board" {
		r.header.set(key, value)
		return nil
	}
	if r.header.is("mode", "cheat") || r.header.is("level", "marathon") {
		return i18n.Fail("file.other_rules")
	}
	var err error
	r.size, err = r.header.size("Width", "Height", "Mines")
	r.board.width = r.size.Width
	return err
}

// readRow adds a row to the board, and starts the playback after the last.
func (r *rawvfReader) readRow(row string) error {
	if err := r.board.addRow(row, rawvfAlphabet); err != nil || r.board.height() < r.size.Height {
		return err
	}
	layout, err := r.board.layout()
	if err := cmp.Or(err, checkMineCount(layout, r.size.Mines)); err != nil {
		return err
	}
	pixels, _ := r.header.number("SquareSize") // 0 gives the usual size
	r.playback = newPlayback(layout, pixels)
	r.playback.questionMarks = r.header.is("marks", "on") || r.header.is("questionmarks", "on")
	return nil
}

// readEvent plays a mouse line, and skips any other.
func (r *rawvfReader) readEvent(line string) error {
	head, tail, _ := strings.Cut(line, "(")
	words := strings.Fields(head)
	if len(words) < 2 {
		return nil
	}
	code := slices.Index(rawvfActions, strings.ToLower(words[1]))
	seconds, err := strconv.ParseFloat(strings.Replace(words[0], ",", ".", 1), 64)
	if code < 0 || err != nil {
		return nil
	}
	e := event{action: action(code), ms: int(math.Round(seconds * 1000))}
	if e.action != questionMarksToggled {
		var ok bool
		e.x, e.y, ok = rawvfPixel(tail)
		if !ok || math.IsNaN(seconds) || math.Abs(seconds) >= maxSeconds {
			return i18n.Fail("file.event_line")
		}
	}
	r.playback.play(e)
	return nil
}

// rawvfPixel reads "X Y)".
func rawvfPixel(text string) (x, y int, ok bool) {
	inside, _, closed := strings.Cut(text, ")")
	words := strings.Fields(inside)
	if !closed || len(words) != 2 {
		return 0, 0, false
	}
	x, errX := strconv.Atoi(words[0])
	y, errY := strconv.Atoi(words[1])
	return x, y, errX == nil && errY == nil
}
