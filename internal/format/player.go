package format

// Players' names. No encoding is guessed: a name that is not in its format's own
// encoding is written as its bytes, so that two players never become one.

import (
	"bytes"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"minesweeper/internal/text/i18n"
)

// The encodings of players' names.
var (
	utf8Names    = unicode.UTF8
	chineseNames = simplifiedchinese.GB18030
)

// placeholders are what other programs write for a player who has set no name.
var placeholders = []string{
	"Anonymous! Press F5 for Setup", // Arbiter
	"双击设置姓名",                        // Arbiter in Chinese
	"匿名玩家(anonymous player)",        // Metasweeper
}

// PlayerName returns a name as a [File] has it.
func PlayerName(name string) string { return readName(utf8Names, []byte(name)) }

// readName returns a short name that is safe to show, or nothing for a placeholder.
// One that does not decode is written as in a web address, such as %D5%C5.
func readName(names encoding.Encoding, raw []byte) string {
	const maxRawBytes, maxDecodedBytes = 64, 1 << 10
	raw = bytes.TrimSpace(raw[:min(len(raw), maxDecodedBytes)])
	name := decode(names.NewDecoder(), raw)
	switch {
	case isPlaceholder(name), isPlaceholder(decode(chineseNames.NewDecoder(), raw)): // converters copy Arbiter's bytes
		return ""
	case strings.ContainsRune(name, utf8.RuneError):
		return url.QueryEscape(string(raw[:min(len(raw), maxRawBytes)]))
	default:
		return i18n.Excerpt(name)
	}
}

func isPlaceholder(name string) bool {
	return slices.ContainsFunc(placeholders, func(placeholder string) bool { return strings.EqualFold(name, placeholder) })
}

var playerLine = regexp.MustCompile(`(?i)(?:^|[\r\n])[\t\pZ\x{feff}]*player[\t\pZ]*[:：]([^\r\n]*)`)

// withPlayerFrom gives a replay that was read as text the name in its own bytes. That
// text has its bad bytes replaced, and its full-width characters as ASCII.
func withPlayerFrom(data []byte, file File) File {
	if file.Kind != Replay {
		return file
	}
	head := decode(unicode.BOMOverride(encoding.Nop.NewDecoder()), data[:min(len(data), headBytes)])
	if line := playerLine.FindStringSubmatch(head); line != nil {
		file.Player = readName(utf8Names, []byte(line[1]))
	}
	return file
}
