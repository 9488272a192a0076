package format

// What the readers of text have in common.

import (
	"iter"
	"strconv"
	"strings"
	"unicode"

	"minesweeper/internal/text/i18n"
)

// lines yields the lines, trimmed, with their numbers. It leaves out blank
// lines and the fences of a Markdown code block.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimFunc(line, isBlank)
			if line == "" || isFence(line) {
				continue
			}
			if !yield(number, line) {
				return
			}
		}
	}
}

func isFence(line string) bool {
	language, fenced := strings.CutPrefix(line, "```")
	return fenced && strings.TrimFunc(language, unicode.IsLower) == ""
}

// isInvisible reports the characters of no width that chat programs add.
func isInvisible(r rune) bool { return r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) }

func isBlank(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// removeBlanks drops white space and invisible characters.
func removeBlanks(text string) string { return removeRunes(text, isBlank) }

func removeRunes(text string, unwanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if unwanted(r) {
			return -1
		}
		return r
	}, text)
}

// matchedNumber returns the value of the few digits that a pattern has matched.
func matchedNumber(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// lineAt returns the number of the line that holds a byte of the text.
func lineAt(text string, offset int) int { return strings.Count(text[:offset], "\n") + 1 }

func atLine(number int, err error) error { return i18n.Fail("error.line", number, err) }
