package format

// A list of boards, as "generate" prints them.

import (
	"regexp"
	"strings"

	"minesweeper/internal/game/round"
)

// maxOneLiner is more bytes than the largest board takes as hexadecimal.
const maxOneLiner = 4 * headBytes

var blankLines = regexp.MustCompile(`\n\s*\n`)

// splitList returns a list's boards, or nil if the text does not begin as one.
func splitList(text string) []string {
	text = strings.TrimSpace(text)
	switch {
	case startsWithOneLiners(text):
		var boards []string
		for _, line := range lines(text) {
			boards = append(boards, line)
		}
		return boards
	case startsWithTextBoards(text):
		return blankLines.Split(text, -1)
	default:
		return nil
	}
}

// isOneLiner reports whether a line starts as a code, a game ID or hexadecimal,
// or is one link.
func isOneLiner(line string) bool {
	if looksLikeCode(line) || tathamStart.MatchString(line) || hexPairs.MatchString(line) {
		return true
	}
	if linkWord.FindString(line) != line {
		return false
	}
	_, isLink := readLink(line)
	return isLink
}

// startsWithOneLiners reports whether the text is a list with a board on each
// line. The first line must be a whole board, since one board may be wrapped.
func startsWithOneLiners(text string) bool {
	var firstTwo []string
	for _, line := range lines(text) {
		if len(line) > maxOneLiner || !isOneLiner(line) {
			return false
		}
		firstTwo = append(firstTwo, line)
		if len(firstTwo) == 2 {
			_, err := readText(firstTwo[0])
			return err == nil
		}
	}
	return false
}

// startsWithTextBoards reports whether the text is a list of text boards. The
// first two must each have a start cell, since one board may contain blank lines.
func startsWithTextBoards(text string) bool {
	blocks := blankLines.Split(text[:min(len(text), 2*headBytes)], 3)
	return len(blocks) >= 2 && isBoardWithStart(blocks[0]) && isBoardWithStart(blocks[1])
}

func isBoardWithStart(text string) bool {
	file, err := readTextBoard(text)
	return err == nil && file.Setup.Start != round.NoCell
}
