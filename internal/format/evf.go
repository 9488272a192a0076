package format

// EVF is Metasweeper's replay. Versions 0 to 3 give each event its time and
// place; version 4 gives the change since the last.

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

const evfVersion = 4 // the newest

// The bits of the summary byte.
const (
	evfWon       = 0x80
	evfFair      = 0x20
	evfNoFlags   = 0x10
	evfConverted = 0x08
)

// evfNoQuestionMarks is a bit of the settings byte. Metasweeper leaves it clear
// although it has no question marks, so it is written but not read.
const evfNoQuestionMarks = 0x80

// The codes of events, besides the mouse's.
const (
	evfEnd            = 0
	evfFirstState     = 81
	evfLastState      = 83
	evfError          = 99
	evfFirstCellState = 100
	evfLastCellState  = 121
	evfNumberMetric   = 200
	evfTextMetric     = 201
	evfPause          = 255
	evfEndNoChecksum  = 255 // before version 4
)

type evfHeader struct {
	replayHeader
	version int
	size    engine.Size
	pixels  int
}

func looksLikeEVF(data []byte) bool { return len(data) > 0 && data[0] <= evfVersion }

func readEVF(data []byte) (File, error) {
	c := &byteReader{data: data}
	header := readEVFHeader(c)
	if header.version > evfVersion {
		return File{}, i18n.Fail("file.version", "EVF", strconv.Itoa(header.version))
	}
	size := header.size
	bitmap := c.bytes((size.Cells() + 7) / 8)
	if c.short {
		return File{}, truncated("EVF")
	}
	layout, err := round.Unpack(size.Width, size.Height, bitmap)
	if err := cmp.Or(err, checkMineCount(layout, size.Mines)); err != nil {
		return File{}, err
	}
	if header.mode.hasOtherRules() {
		return File{}, i18n.Fail("file.other_rules")
	}

	p := newPlayback(layout, header.pixels)
	if header.version < 4 {
		err = playOldEVF(p, c)
	} else {
		err = playEVF4(p, c)
	}
	if err != nil {
		return File{}, err
	}
	if c.short {
		return File{}, truncated("EVF")
	}
	return p.file(header.replayHeader)
}

// readEVFHeader reads the fields before the bitmap.
func readEVFHeader(c *byteReader) evfHeader {
	var h evfHeader
	h.version = c.uint8()
	summary := c.uint8()
	if h.version >= 3 {
		c.skip(1) // settings
	}
	h.size.Height = c.uint8()
	h.size.Width = c.uint8()
	h.size.Mines = c.uint16()
	h.pixels = c.uint8()
	h.mode = gameMode(c.uint16())
	c.skip(2) // 3BV

	if h.version < 4 {
		c.skip(3) // time
		h.unfair = isUnfair(string(c.text()), summary)
		h.player = readName(utf8Names, c.text())
		c.skipTexts(2) // competition, unique id
		h.began = oldEVFDate(string(c.text()))
		c.skipTexts(2) // end, country
		if h.version >= 2 {
			c.skipTexts(1) // device id
		}
		return h
	}
	c.skip(4 + 2) // time, country
	h.began = time.UnixMicro(c.int64())
	c.skip(8) // end
	program := string(c.text())
	h.unfair = isUnfair(program, summary)
	if summary&evfConverted != 0 {
		c.skipTexts(2) // converter, original encoding
	}
	h.player = readName(utf8Names, c.text())
	h.readRemarks(program, string(c.text())) // competition
	c.skipTexts(1)                           // unique id
	c.skip(c.uint16())                       // device id
	return h
}

// isUnfair reports whether Metasweeper left out the fair bit. Other programs never set it.
func isUnfair(program string, summary int) bool {
	return strings.HasPrefix(program, "元") && summary&evfFair == 0
}

// oldEVFDate reads a date that is text. Metasweeper writes Unix microseconds, and
// its converters keep the form of the program that recorded the game.
func oldEVFDate(text string) time.Time {
	micro, _ := strconv.ParseInt(text, 10, 64)
	return cmp.Or(plausibleDate(time.UnixMicro(micro)), parseDate(text))
}

func playOldEVF(p *playback, c *byteReader) error {
	for {
		code := c.uint8()
		switch {
		case code == evfEnd:
			c.skip(32) // checksum
			return nil
		case code == evfEndNoChecksum:
			return nil
		case code > int(middleToggled):
			return i18n.Fail("file.event", "EVF", code)
		}
		e := event{action: action(code)}
		e.ms = c.uint24()
		e.x = c.uint16()
		e.y = c.uint16()
		p.play(e)
	}
}

func playEVF4(p *playback, c *byteReader) error {
	c.skipTexts(c.uint16()) // metric names
	var e event
	for {
		code := c.uint8()
		if code == evfEnd {
			c.skip(c.uint16()) // checksum
			return nil
		}
		if code == evfPause {
			e.ms += c.uint16()
			continue
		}
		e.ms += c.uint8()
		switch {
		case code <= int(middleToggled):
			e.action = action(code)
			e.x += c.int16()
			e.y += c.int16()
			p.play(e)
		case code >= evfFirstState && code <= evfLastState, code == evfError:
			// These hold only their time.
		case code >= evfFirstCellState && code <= evfLastCellState:
			c.skip(2)
		case code == evfNumberMetric:
			c.skip(2 + 8)
		case code == evfTextMetric:
			c.skip(2)
			c.skipTexts(1)
		default:
			return i18n.Fail("file.event", "EVF", code)
		}
	}
}
