package styles

// Pixels are the block characters that tiles may be drawn with.
type Pixels uint8

// The sets of characters. Each has those before it.
const (
	NoPixels Pixels = iota
	Sextants        // 2x3 pixels to a character
	Octants         // 2x4
)
