package format

// RMV is Viennasweeper's replay, versions 1 and 2: a table of section lengths,
// then the sections.

import (
	"strconv"
	"time"

	"golang.org/x/text/encoding"

	"minesweeper/internal/text/i18n"
)

const rmvSignature = "*rmv"

type rmvSection uint8

const (
	rmvResult rmvSection = iota // version 1 only
	rmvProgram
	rmvPlayer
	rmvBoard
	rmvFlags
	rmvProperties
	rmvExtensions // version 2 only
	rmvEvents
	rmvChecksum
	rmvSections
)

// The codes of events, besides the mouse's.
const (
	rmvTimestamp      = 0 // version 1 only
	rmvFirstCellState = 9
	rmvFirstEnd       = 15
	rmvLastEnd        = 17
	rmvLastCellState  = 27
	rmvShortMove      = 28 // version 2 only
)

// Version 1 measures pixels from the corner of the window, not of the grid.
const (
	rmvGridLeft = 12
	rmvGridTop  = 56
)

type rmvSettings struct {
	questionMarks bool
	mode          gameMode
	pixels        int
	names         encoding.Encoding
}

func readRMV(data []byte) (File, error) {
	c := &byteReader{data: data}
	signature := c.bytes(len(rmvSignature))
	if string(signature) != rmvSignature {
		return File{}, i18n.Fail("file.not_format", "RMV")
	}
	version := c.uint16()
	if version != 1 && version != 2 && !c.short {
		return File{}, i18n.Fail("file.version", "RMV", strconv.Itoa(version))
	}
	sections := readRMVSections(c, version)

	began := time.Unix(int64(sections[rmvBoard].uint32()), 0)
	layout, err := sections[rmvBoard].layout()
	if c.short || sections[rmvBoard].short {
		return File{}, truncated("RMV")
	}
	if err != nil {
		return File{}, err
	}
	settings := readRMVSettings(sections[rmvProperties], version)
	if settings.mode.hasOtherRules() {
		return File{}, i18n.Fail("file.other_rules")
	}

	p := newPlayback(layout, settings.pixels)
	p.questionMarks = settings.questionMarks
	for _, at := range sections[rmvFlags].cells() {
		p.play(event{action: earlyFlag, x: at.Col * p.pixels, y: at.Row * p.pixels})
	}
	if err := playRMV(p, sections[rmvEvents], version); err != nil {
		return File{}, err
	}
	names := sections[rmvPlayer]
	names.skip(2) // how many there are
	player := names.bytes(names.uint8())
	return p.file(replayHeader{player: readName(settings.names, player), began: began, mode: settings.mode})
}

// readRMVSections returns a cursor for each section but the checksum.
func readRMVSections(c *byteReader, version int) [rmvSections]*byteReader {
	absent := rmvExtensions
	if version == 2 {
		absent = rmvResult
		c.skip(2) // the program and its version
	}
	c.skip(4) // the file's size
	var lengths [rmvSections]int
	for section := range rmvSections {
		switch section {
		case absent:
		case rmvEvents:
			lengths[section] = c.uint32()
		default:
			lengths[section] = c.uint16()
		}
	}
	var sections [rmvSections]*byteReader
	for section := range rmvChecksum {
		sections[section] = &byteReader{data: c.bytes(lengths[section])}
	}
	return sections
}

func readRMVSettings(c *byteReader, version int) rmvSettings {
	s := rmvSettings{pixels: cellPixels, names: utf8Names}
	s.questionMarks = c.uint8() == 1
	c.skip(1) // played without flags
	s.mode = gameMode(c.uint8())
	c.skip(1) // level
	if version == 2 {
		c.skip(2) // 3BV
		s.pixels = c.uint8()
		return s
	}
	declaresUTF8 := c.uint8() == 1
	if !declaresUTF8 {
		s.names = chineseNames
	}
	return s
}

func playRMV(p *playback, c *byteReader, version int) error {
	var last event
	for {
		code := c.uint8()
		switch {
		case c.short:
			return truncated("RMV")
		case code == rmvTimestamp && version == 1:
			c.skip(4)
		case code >= int(moved) && code <= int(middleUp):
			e := readRMVEvent(c, action(code), version)
			if last == (event{}) && e.action == leftUp { // the first press is not recorded
				p.play(event{action: leftDown, ms: e.ms, x: e.x, y: e.y})
			}
			p.play(e)
			last = e
		case code == rmvShortMove && version == 2:
			last.action = moved
			last.ms += c.uint8()
			step := c.uint8()
			last.x += signedNibble(step >> 4)
			last.y += signedNibble(step & 0xf)
			p.play(last)
		case code >= rmvFirstEnd && code <= rmvLastEnd:
			return nil
		case code >= rmvFirstCellState && code <= rmvLastCellState:
			c.skip(2)
		default:
			return i18n.Fail("file.event", "RMV", code)
		}
	}
}

func readRMVEvent(c *byteReader, a action, version int) event {
	e := event{action: a}
	e.ms = c.uint24()
	c.skip(1)
	e.x = c.int16()
	e.y = c.int16()
	if version == 1 {
		e.x -= rmvGridLeft
		e.y -= rmvGridTop
	}
	return e
}

// signedNibble reads four bits as a number from -8 to 7.
func signedNibble(bits int) int {
	if bits >= 8 {
		return bits - 16
	}
	return bits
}
