package pixel

import "slices"

// A pattern has a bit for each pixel of a character, from the top left, row by row.
type pattern uint8

// sextant returns the character of 2x3 pixels. Unicode's range leaves out the four that it has elsewhere.
func sextant(p pattern) (char rune, isInverted bool) {
	elsewhere := []pattern{0, 0b010101, 0b101010, 0b111111}
	skipped, found := slices.BinarySearch(elsewhere, p)
	if found {
		return []rune(" ▌▐█")[skipped], false
	}
	return 0x1FB00 + rune(int(p)-skipped), false
}

// octantsElsewhere are the 26 patterns that Unicode's range of octants leaves out.
var octantsElsewhere = []pattern{
	0x00, 0x01, 0x02, 0x03, 0x05, 0x0A, 0x0F, 0x14, 0x28, 0x3F, 0x40, 0x50, 0x55,
	0x5A, 0x5F, 0x80, 0xA0, 0xA5, 0xAA, 0xAF, 0xC0, 0xF0, 0xF5, 0xFA, 0xFC, 0xFF,
}

// oldBlocks are those of them that every terminal has.
var oldBlocks = map[pattern]rune{
	0x00: ' ', 0x05: '▘', 0x0A: '▝', 0x0F: '▀', 0x50: '▖', 0x55: '▌', 0x5A: '▞', 0x5F: '▛', 0xA0: '▗',
	0xA5: '▚', 0xAA: '▐', 0xAF: '▜', 0xC0: '▂', 0xF0: '▄', 0xF5: '▙', 0xFA: '▟', 0xFC: '▆', 0xFF: '█',
}

// octant returns the character of 2x4 pixels. For the eight patterns that lie in
// other new ranges it returns the inverse, to be drawn with the colours swapped.
func octant(p pattern) (char rune, isInverted bool) {
	if char, ok := oldBlocks[p]; ok {
		return char, false
	}
	skipped, found := slices.BinarySearch(octantsElsewhere, p)
	if found {
		char, _ = octant(^p)
		return char, true
	}
	return 0x1CD00 + rune(int(p)-skipped), false
}
