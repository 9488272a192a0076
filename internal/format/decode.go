package format

// From bytes to text. The encoding is never guessed: a byte that does not
// decode becomes U+FFFD, and the rest of the text stands.

import (
	"strings"

	"minesweeper/internal/text/i18n"

	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// sniffBytes is how much of a file tells text from binary.
const sniffBytes = 64

var plainSpacing = strings.NewReplacer(
	"\r\r\n", "\n",
	"\r\n", "\n",
	"\r", "\n",
	"\u00a0", " ", // web pages keep their spacing with these
	"\x1a", "", // ends a DOS file
	"\ufeff", "", // stands between files that were joined
)

func decode(decoder transform.Transformer, data []byte) string {
	text, _, _ := transform.Bytes(decoder, data) // these decoders replace bad bytes, and do not fail
	return string(text)
}

// decodeText is [i18n.Decode] with plain spaces and line ends, and full-width
// characters as ASCII.
func decodeText(data []byte) string {
	return width.Fold.String(plainSpacing.Replace(i18n.Decode(data)))
}

// isText reports whether data starts like text. Every binary format here has a
// small number among its first bytes.
func isText(data []byte) bool {
	start := i18n.Decode(data[:min(len(data), sniffBytes)])
	return !strings.ContainsFunc(start, func(r rune) bool { return r < '\t' })
}
