package format

// AVF is Minesweeper Arbiter's replay: a level, the mines, filler, a text in
// square brackets, more filler, events of eight bytes, and text lines.

import (
	"bytes"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

const (
	avfLevelOffset = 5
	avfEventSize   = 8
	avfMarksOn     = 17 // stands two bytes before the text in brackets
)

// The levels.
const (
	avfBeginner = iota + 3
	avfIntermediate
	avfExpert
	avfCustom
)

var avfActions = map[byte]action{
	1:   moved,
	3:   leftDown,
	5:   leftUp,
	9:   rightDown,
	11:  shiftLeftDown,
	17:  rightUp,
	21:  leftUp,
	33:  middleDown,
	65:  middleUp,
	145: rightUp,
	193: middleUp,
}

func looksLikeAVF(data []byte) bool {
	if len(data) <= avfLevelOffset {
		return false
	}
	level := data[avfLevelOffset]
	return level >= avfBeginner && level <= avfCustom
}

func readAVF(data []byte) (File, error) {
	if len(data) > avfLevelOffset && !looksLikeAVF(data) {
		return File{}, i18n.Fail("file.not_format", "AVF")
	}
	c := &byteReader{data: data}
	layout, err := avfLayout(c)
	if err != nil {
		return File{}, err
	}
	c.seek(startsAVFText)
	textOffset := len(data) - len(c.data)
	p := newPlayback(layout, cellPixels)
	p.questionMarks = data[textOffset-2] == avfMarksOn
	began := parseDate(string(c.until(']')))
	c.seek(startsAVFEvents)
	if err := playAVF(p, c); err != nil {
		return File{}, err
	}
	return p.file(replayHeader{player: readName(chineseNames, avfPlayer(c.data)), began: began})
}

func startsAVFText(b [3]byte) bool { return b[0] == '[' && b[1] >= '0' && b[1] <= '3' && b[2] == '|' }

func startsAVFEvents(b [3]byte) bool { return b[1] <= 1 && b[2] == 1 }

func avfLayout(c *byteReader) (engine.Layout, error) {
	c.skip(avfLevelOffset)
	level := c.uint8()
	var size engine.Size
	switch level {
	case avfBeginner:
		size = classicBeginner
	case avfIntermediate:
		size = engine.Intermediate.Size()
	case avfExpert:
		size = engine.Expert.Size()
	case avfCustom:
		size.Width = c.uint8() + 1
		size.Height = c.uint8() + 1
		size.Mines = c.uint16()
	}
	var mines []engine.Point
	for len(mines) < size.Mines && !c.short {
		row := c.uint8() - 1
		col := c.uint8() - 1
		mines = append(mines, engine.Point{Row: row, Col: col})
	}
	if c.short {
		return engine.Layout{}, truncated("AVF")
	}
	return engine.NewLayout(size.Width, size.Height, mines)
}

func playAVF(p *playback, c *byteReader) error {
	for {
		b := c.bytes(avfEventSize)
		if c.short {
			return truncated("AVF")
		}
		second := int(b[6])<<8 | int(b[2]) // counted from 1; 0 ends the list
		if second == 0 {
			return nil
		}
		action, known := avfActions[b[0]]
		if !known {
			return i18n.Fail("file.event", "AVF", int(b[0]))
		}
		hundredths := int(b[4])
		p.play(event{
			action: action,
			ms:     (second-1)*1000 + hundredths*10,
			x:      int(b[1])<<8 | int(b[3]),
			y:      int(b[5])<<8 | int(b[7]),
		})
	}
}

// avfPlayer returns the last line but one of the text that ends the file.
func avfPlayer(text []byte) []byte {
	text = bytes.TrimRight(text, "\r")
	end := bytes.LastIndexByte(text, '\r')
	if end < 0 {
		return nil
	}
	start := bytes.LastIndexByte(text[:end], '\r') + 1
	return text[start:end]
}
