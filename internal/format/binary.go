package format

// The fields of the binary formats. All numbers are big-endian.

import (
	"bytes"
	"encoding/binary"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// byteReader reads fields. Past the end it gives zeros and sets short, and it never
// allocates by a length that the file states.
type byteReader struct {
	data  []byte // what is left
	short bool
}

func (c *byteReader) bytes(n int) []byte {
	if n < 0 || n > len(c.data) {
		c.data = nil
		c.short = true
		return nil
	}
	field := c.data[:n]
	c.data = c.data[n:]
	return field
}

func (c *byteReader) skip(n int) { c.bytes(n) }

func (c *byteReader) unsigned(size int) int {
	n := 0
	for _, b := range c.bytes(size) {
		n = n<<8 | int(b)
	}
	return n
}

func (c *byteReader) uint8() int  { return c.unsigned(1) }
func (c *byteReader) uint16() int { return c.unsigned(2) }
func (c *byteReader) uint24() int { return c.unsigned(3) }
func (c *byteReader) uint32() int { return c.unsigned(4) }
func (c *byteReader) int16() int  { return int(int16(c.uint16())) }

func (c *byteReader) int64() int64 { return int64(c.uint32())<<32 | int64(c.uint32()) }

// until returns the bytes before the next end byte, and moves past that too.
func (c *byteReader) until(end byte) []byte {
	field := c.bytes(bytes.IndexByte(c.data, end))
	c.skip(1)
	return field
}

// text reads up to a zero byte.
func (c *byteReader) text() []byte { return c.until(0) }

func (c *byteReader) skipTexts(n int) {
	for range n {
		c.text()
	}
}

// seek moves to the first three bytes that match.
func (c *byteReader) seek(match func([3]byte) bool) {
	for len(c.data) >= 3 {
		if match([3]byte(c.data)) {
			return
		}
		c.skip(1)
	}
	c.data = nil
	c.short = true
}

// cells reads a count, and that many pairs of column and row.
func (c *byteReader) cells() []engine.Point {
	count := c.uint16()
	var cells []engine.Point
	for len(cells) < count && !c.short {
		col := c.uint8()
		row := c.uint8()
		cells = append(cells, engine.Point{Row: row, Col: col})
	}
	return cells
}

// layout reads a width, a height and the mined cells.
func (c *byteReader) layout() (engine.Layout, error) {
	width := c.uint8()
	height := c.uint8()
	return engine.NewLayout(width, height, c.cells())
}

func truncated(format string) error { return i18n.Fail("file.truncated", format) }

func appendUint16(data []byte, n int) []byte { return binary.BigEndian.AppendUint16(data, uint16(n)) }

// appendText adds a text and the zero byte that ends it.
func appendText(data []byte, text string) []byte {
	data = append(data, text...)
	return append(data, 0)
}
