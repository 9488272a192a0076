package i18n

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads a file's bytes as UTF-8, or as what a byte order mark announces.
// The encoding is never guessed: a byte that does not decode reads as U+FFFD.
func Decode(data []byte) string {
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8.NewDecoder())
	text, _, _ := transform.Bytes(decoder, data) // it does not fail on bad bytes
	return string(text)
}
