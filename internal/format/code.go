package format

// A board code is "ms", a version digit, one number in base 62, and six digits
// of checksum. From its low end the number holds width and height (base 256),
// mines and start cell plus one (base cells+1), and the layout's rank among all
// layouts with that many mines.
//
// The checksum is the CRC-32 of the text before it, which catches every change
// within four neighbouring characters and all but one in 2^32 of the others.

import (
	"fmt"
	"hash/crc32"
	"math/big"
	"regexp"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// ShortCode is the length up to which a code is worth showing on a screen.
const ShortCode = 156

const (
	codePrefix   = "ms1"
	codeBase     = 62
	sideBase     = 256
	checksumSize = 6
	maxCode      = 12_000 // a 255x255 board needs under 11,000 characters
)

var codeShape = regexp.MustCompile(`^(?i:ms)\d[^./\\]{8,}$`)

func looksLikeCode(text string) bool {
	return codeShape.MatchString(removeBlanks(text[:min(len(text), 4*maxCode)]))
}

func isCode(head string) bool { return looksLikeCode(head) && !hasGrid(head) }

func checksum(text string) string {
	sum := big.NewInt(int64(crc32.ChecksumIEEE([]byte(text))))
	return fmt.Sprintf("%0*s", checksumSize, sum.Text(codeBase))
}

// hasChecksum reports whether the text ends with the checksum of the rest.
func hasChecksum(text string) bool {
	if len(text) > maxCode || len(text) <= len(codePrefix)+checksumSize {
		return false
	}
	end := len(text) - checksumSize
	return checksum(text[:end]) == text[end:]
}

// Code returns the board's code.
func Code(layout engine.Layout, start engine.Point) string {
	size := layout.Size()
	startDigit := 0
	if size.Contains(start) {
		startDigit = size.Index(start) + 1
	}
	n := rankOf(layout)
	pushDigit(n, startDigit, size.Cells()+1)
	pushDigit(n, size.Mines, size.Cells()+1)
	pushDigit(n, size.Height, sideBase)
	pushDigit(n, size.Width, sideBase)
	text := codePrefix + n.Text(codeBase)
	return text + checksum(text)
}

func writeCode(f File) []byte { return []byte(Code(f.Setup.Layout, f.Setup.Start) + "\n") }

func readCode(text string) (File, error) {
	mistyped := i18n.Fail("file.code")
	text = removeBlanks(text)
	if !hasChecksum(text) {
		return File{}, mistyped
	}
	digits, ok := strings.CutPrefix(text[:len(text)-checksumSize], codePrefix)
	if !ok {
		return File{}, i18n.Fail("file.code_version")
	}
	n, ok := new(big.Int).SetString(digits, codeBase)
	if !ok || n.Sign() < 0 {
		return File{}, mistyped
	}
	var size engine.Size
	size.Width = popDigit(n, sideBase)
	size.Height = popDigit(n, sideBase)
	size.Mines = popDigit(n, size.Cells()+1)
	startDigit := popDigit(n, size.Cells()+1)
	if size.Validate() != nil {
		return File{}, mistyped
	}
	layout, ok := layoutOfRank(size, n)
	start := round.NoCell
	if startDigit > 0 {
		start = size.Point(startDigit - 1)
	}
	if !ok || layout.Mine(start) {
		return File{}, mistyped
	}
	return board(layout, start), nil
}

// pushDigit adds a digit at the low end of n.
func pushDigit(n *big.Int, digit, base int) {
	n.Mul(n, big.NewInt(int64(base)))
	n.Add(n, big.NewInt(int64(digit)))
}

// popDigit takes the lowest digit off n.
func popDigit(n *big.Int, base int) int {
	var digit big.Int
	n.QuoRem(n, big.NewInt(int64(base)), &digit)
	return int(digit.Int64())
}
