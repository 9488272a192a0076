package format

// An argument that names no file may be the board itself. A field of one line
// turns the line breaks of pasted text into spaces; they are put back where
// that leaves no doubt.

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/text/i18n"
)

var errLineBreaks = i18n.Fail("file.line_breaks")

var whiteSpace = regexp.MustCompile(`[\s\pZ]`)

// metasweeperLineStart is what begins a line above Metasweeper's first section.
var metasweeperLineStart = regexp.MustCompile(`\s(#|\w+:)`)

// LooksPasted tells a board's text from the name of a missing file.
func LooksPasted(arg string) bool {
	text := strings.TrimSpace(decodeText([]byte(headOf(arg))))
	if strings.Contains(text, "\n") {
		return true
	}
	if hasKnownExtension(text) && !hasAddress(text) {
		return false
	}
	words := strings.Fields(text)
	return isOneLiner(text) || hasAddress(text) || len(findMentions(text)) > 0 ||
		metasweeperMarker.MatchString(text) || isScreen(text) || isDiscord(text) ||
		headerIndex(words) >= 0 || hasGrid(strings.Join(words, "\n"))
}

func readPasted(text string) (File, error) {
	text = strings.TrimSpace(text)
	if strings.Contains(text, "\n") || isOneLiner(text) || isScreen(text) {
		return readText(text)
	}
	words := strings.Fields(text)
	switch {
	case metasweeperMarker.MatchString(text):
		return readText(metasweeperLines(words))
	case isDiscord(text):
		return readText(discordParts(words))
	case headerIndex(words) >= 0:
		return readText(positionLines(words))
	case rowsAreAmbiguous(words) && len(findMentions(text)) == 0:
		return File{}, errLineBreaks
	default:
		// Each space becomes a line break, so that a blank line between two boards comes back.
		return readText(whiteSpace.ReplaceAllString(text, "\n"))
	}
}

// headerIndex returns the place of a WIDTHxHEIGHTxMINES that rows could follow, or -1.
func headerIndex(words []string) int {
	at := slices.IndexFunc(words, sizeHeader.MatchString)
	if at == len(words)-1 {
		return -1
	}
	return at
}

// rowsAreAmbiguous reports whether it is unsafe to take each word as a row. The
// cells may be spaced out, and the dots of a title look like a row.
func rowsAreAmbiguous(words []string) bool {
	wordPerLine := strings.Join(words, "\n")
	if !hasGrid(wordPerLine) {
		return false
	}
	for _, word := range lines(wordPerLine) {
		if len(word) == 1 || !isCellRow(upperRow(word)) {
			return true
		}
	}
	return false
}

// positionLines breaks the words after a header into rows of its width.
func positionLines(words []string) string {
	at := headerIndex(words)
	h, _ := findHeader(words[at])
	var text strings.Builder
	text.WriteString(strings.Join(words[:at], " ") + "\n" + words[at] + "\n")
	cells := 0
	for _, word := range words[at+1:] {
		text.WriteString(word + " ")
		cells += utf8.RuneCountInString(word)
		if cells >= h.size.Width {
			text.WriteString("\n")
			cells = 0
		}
	}
	return strings.TrimSpace(text.String())
}

// metasweeperLines gives each field a line, and from the first section on, each word.
func metasweeperLines(words []string) string {
	at := slices.IndexFunc(words, func(word string) bool { return word == realSection || word == viewSection })
	if at < 0 {
		at = len(words)
	}
	header := metasweeperLineStart.ReplaceAllString(strings.Join(words[:at], " "), "\n$1")
	return header + "\n" + strings.Join(words[at:], "\n")
}

// discordParts puts the cells on a line apart from the words before and after
// them.
func discordParts(words []string) string {
	first, end := len(words), len(words)
	for i, word := range words {
		if strings.Contains(word, spoilerBars) || discordDigit.MatchString(word) {
			first = min(first, i)
			end = i + 1
		}
	}
	return strings.Join(words[:first], " ") + "\n" + strings.Join(words[first:end], " ") + "\n" + strings.Join(words[end:], " ")
}
