package format

// A game ID of Simon Tatham's Mines: WxH:X,Y,mHEX, where HEX is a bitmap of the
// mines, masked with SHA-1 if it follows an m.

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

var (
	tathamStart = regexp.MustCompile(`(?i)^\s*\d+x\d+[a-z0-9]*[:#]`)
	tathamSeed  = regexp.MustCompile(`^[^:]*(#|:r)`)
	tathamID    = regexp.MustCompile(`^(\d{1,3})x(\d{1,3})(?:[a-z][a-z0-9]*)?:(?:(\d{1,3}),(\d{1,3}),)?([mu]?)([0-9a-f]+)$`)
)

func isTatham(head string) bool { return tathamStart.MatchString(head) && !hasGrid(head) }

func readTatham(text string) (File, error) {
	mistyped := i18n.Fail("file.tatham")
	text = strings.ToLower(removeBlanks(text))
	if tathamSeed.MatchString(text) {
		return File{}, i18n.Fail("file.tatham_seed")
	}
	match := tathamID.FindStringSubmatch(text)
	if match == nil {
		return File{}, mistyped
	}
	width, height := matchedNumber(match[1]), matchedNumber(match[2])
	startCol, startRow := match[3], match[4]
	masked, digits := match[5] == "m", match[6]

	if len(digits) != (width*height+3)/4 {
		return File{}, mistyped
	}
	if len(digits)%2 == 1 {
		digits += "0"
	}
	bitmap, err := hex.DecodeString(digits)
	if err != nil {
		return File{}, mistyped
	}
	if masked {
		unmask(bitmap, width*height)
	}
	layout, err := round.Unpack(width, height, bitmap)
	if err != nil {
		return File{}, err
	}
	if startCol == "" {
		return board(layout, round.NoCell), nil
	}
	start := engine.Point{Row: matchedNumber(startRow), Col: matchedNumber(startCol)}
	if !layout.Size().Contains(start) || layout.Mine(start) {
		return File{}, mistyped
	}
	return board(layout, start), nil
}

// unmask undoes the masking of each half of the bitmap by the other.
func unmask(bitmap []byte, cells int) {
	front := bitmap[:len(bitmap)/2]
	back := bitmap[len(bitmap)/2:]
	xorWithHashes(back, front)
	spareBits := 8*len(bitmap) - cells
	back[len(back)-1] &= 0xff << spareBits
	xorWithHashes(front, back)
}

// xorWithHashes mixes the SHA-1 of key+"0", of key+"1" and so on into target.
func xorWithHashes(target, key []byte) {
	for n := int64(0); len(target) > 0; n++ {
		hash := sha1.Sum(strconv.AppendInt(slices.Clone(key), n, 10))
		done := subtle.XORBytes(target, target, hash[:])
		target = target[done:]
	}
}
