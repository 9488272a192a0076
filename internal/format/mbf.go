package format

// MBF, and Arbiter's ABF: width, height, a two-byte mine count, then a column
// and a row for each mine. Players also paste it as hexadecimal.

import (
	"encoding/hex"
	"regexp"

	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

var hexPairs = regexp.MustCompile(`^\s*([[:xdigit:]]{2}\s*){6,}[[:xdigit:]]?\s*$`)

func hasMBFLength(data []byte) bool {
	c := byteReader{data: data}
	c.skip(2) // width and height
	mines := c.uint16()
	return !c.short && len(c.data) == 2*mines
}

func readMBF(data []byte) (File, error) {
	if !hasMBFLength(data) {
		return File{}, i18n.Fail("file.mbf_length")
	}
	c := byteReader{data: data}
	layout, err := c.layout()
	return board(layout, round.NoCell), err
}

func readHex(text string) (File, error) {
	data, err := hex.DecodeString(removeBlanks(text))
	if err != nil {
		return File{}, i18n.Fail("file.mbf_length")
	}
	return readMBF(data)
}

// writeMBF leaves out the start cell, for which MBF has no place.
func writeMBF(f File) []byte {
	size := f.Setup.Size
	data := []byte{byte(size.Width), byte(size.Height)}
	data = appendUint16(data, size.Mines)
	for _, p := range f.Setup.Layout.Mines() {
		data = append(data, byte(p.Col), byte(p.Row))
	}
	return data
}
