package format

// RAWVF is a replay as text: "Key: value" lines, "Board:" and its rows, then a
// line for each mouse event.

import (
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
	fields   fields
	header   *rawvfHeader // nil until the line "Board:"
	board    grid
	playback *playback // nil until the board's last row
}

func readRAWVF(text string) (File, error) {
	r := rawvfReader{fields: fields{}}
	for number, line := range lines(text) {
		var err error
		switch {
		case r.playback != nil:
			err = r.readEvent(line)
		case r.header != nil:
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
	return r.playback.file(r.header.replayHeader)
}

func (r *rawvfReader) readHeader(line string) error {
	key, value := splitField(line)
	if key != "board" {
		r.fields.set(key, value)
		return nil
	}
	header, err := parseRAWVFHeader(r.fields)
	r.header = &header
	r.board.width = header.size.Width
	return err
}

// readRow adds a row to the board, and starts the playback after the last.
func (r *rawvfReader) readRow(row string) error {
	size := r.header.size
	if err := r.board.addRow(row, rawvfAlphabet); err != nil || r.board.height() < size.Height {
		return err
	}
	layout, err := r.board.layout()
	if err == nil && size.Mines != 0 {
		err = checkMineCount(layout, size.Mines)
	}
	if err != nil {
		return err
	}
	r.playback = newPlayback(layout, r.header.pixels)
	r.playback.rules = r.header.rules
	return nil
}

// readEvent plays a mouse line, and skips the lines that only describe the game.
func (r *rawvfReader) readEvent(line string) error {
	head, tail, _ := strings.Cut(line, "(")
	words := strings.Fields(head)
	if len(words) < 2 {
		return r.checkOtherLine(line)
	}
	code := slices.Index(rawvfActions, strings.ToLower(words[1]))
	seconds, err := strconv.ParseFloat(strings.Replace(words[0], ",", ".", 1), 64)
	if code < 0 || err != nil {
		return r.checkOtherLine(line)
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

// checkOtherLine fails if skipping a line among the events would change the
// game: if it is a further row of the board, or starts a second replay.
func (r *rawvfReader) checkOtherLine(line string) error {
	row := removeBlanks(line)
	switch {
	case strings.EqualFold(row, "board:"):
		return errMany
	case len(row) == r.board.width && consistsOf(row, "*0"):
		return i18n.Fail("file.extra_row", r.board.height())
	default:
		return nil
	}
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
