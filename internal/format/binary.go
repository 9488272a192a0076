package format

// The fields of the binary formats. All numbers are big-endian.

import (
	"bytes"
	"encoding/binary"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// cursor reads fields. Past the end it gives zeros and sets short, and it never
// allocates by a length that the file states.
type cursor struct {
	data  []byte // what is left
	short bool
}

func (c *cursor) bytes(n int) []byte {
	if n < 0 || n > len(c.data) {
		c.data = nil
		c.short = true
		return nil
	}
	field := c.data[:n]
	c.data = c.data[n:]
	return field
}

func (c *cursor) skip(n int) { c.bytes(n) }

func (c *cursor) unsigned(size int) int {
	n := 0
	for _, b := range c.bytes(size) {
		n = n<<8 | int(b)
	}
	return n
}

func (c *cursor) uint8() int  { return c.unsigned(1) }
func (c *cursor) uint16() int { return c.unsigned(2) }
func (c *cursor) uint24() int { return c.unsigned(3) }
func (c *cursor) uint32() int { return c.unsigned(4) }
func (c *cursor) int16() int  { return int(int16(c.uint16())) }

// until returns the bytes before the next end byte, and moves past that too.
func (c *cursor) until(end byte) []byte {
	field := c.bytes(bytes.IndexByte(c.data, end))
	c.skip(1)
	return field
}

// text reads up to a zero byte.
func (c *cursor) text() []byte { return c.until(0) }

func (c *cursor) skipTexts(n int) {
	for range n {
		c.text()
	}
}

// seek moves to the first three bytes that match.
func (c *cursor) seek(match func([3]byte) bool) {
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
func (c *cursor) cells() []engine.Point {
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
func (c *cursor) layout() (engine.Layout, error) {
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
