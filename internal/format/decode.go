package format

import (
	"bytes"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"minesweeper/internal/i18n"
)

func isUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff})
}

// isText reports whether data starts like text. Every binary format here has a
// small number among its first bytes.
func isText(data []byte) bool {
	for _, b := range data[:min(len(data), 64)] {
		if b < '\t' {
			return isUTF16(data)
		}
	}
	return true
}

// decodeText turns text as editors save it into UTF-8 with plain line ends, and
// full-width characters into ASCII.
func decodeText(data []byte) string {
	if isUTF16(data) {
		data, _ = utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().Bytes(data)
	}
	text := strings.NewReplacer("\ufeff", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "").Replace(decodeBytes(data))
	return width.Fold.String(text)
}

// decodeBytes reads text of no declared encoding.
func decodeBytes(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	text, err := simplifiedchinese.GB18030.NewDecoder().Bytes(data)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return string(text)
}

// lines yields the lines that are not blank, trimmed, with their numbers.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			if number++; strings.TrimSpace(line) != "" && !yield(number, strings.TrimSpace(line)) {
				return
			}
		}
	}
}

// squeeze drops white space, the invisible kinds that chat programs add included.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
}

func atLine(number int, id string, args ...any) error {
	return i18n.Fail("error.line", number, i18n.Fail(id, args...))
}

// matchedNumber returns the value of the few digits that a pattern has matched.
func matchedNumber(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
