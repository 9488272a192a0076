package round

import "minesweeper/engine"

// Pack returns a layout as one bit a cell, row by row, most significant bit
// first. Saves, EVF and Tatham's game IDs all use this form.
func Pack(layout engine.Layout) []byte {
	size := layout.Size()
	bits := make([]byte, (size.Cells()+7)/8)
	for _, p := range layout.Mines() {
		bits[size.Index(p)/8] |= 0x80 >> (size.Index(p) % 8)
	}
	return bits
}

// Unpack is the inverse of [Pack]. Missing bits count as safe cells.
func Unpack(width, height int, bits []byte) (engine.Layout, error) {
	size := engine.Size{Width: width, Height: height}
	var mines []engine.Point
	for i := range min(size.Cells(), 8*len(bits)) {
		if bits[i/8]&(0x80>>(i%8)) != 0 {
			mines = append(mines, size.Point(i))
		}
	}
	return engine.NewLayout(width, height, mines)
}
