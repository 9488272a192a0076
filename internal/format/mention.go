package format

// Board codes, game IDs and links are found in whatever text surrounds them,
// such as a command line or a chat message.

import (
	"regexp"
	"slices"
	"strings"
)

// These bound the search for codes, which takes a checksum for each start and piece.
const (
	maxCodeStarts = 16
	maxCodePieces = maxCode / 20 // the longest code, wrapped in a narrow window
)

var (
	codeWord  = regexp.MustCompile(`[0-9A-Za-z]+`)
	codeStart = regexp.MustCompile(`^(?i:ms)\d`)
	// linkWord is a run of the characters that a link or a game ID can have.
	linkWord = regexp.MustCompile(`[\w%.~:/?#&=,+;@-]+`)
)

// mention is a code, game ID or link in a text, with the result of reading it.
type mention struct {
	text string
	file File
	err  error
}

// addMention appends m, unless a mention with the same text is there already.
func addMention(mentions []mention, m mention) []mention {
	if slices.ContainsFunc(mentions, func(old mention) bool { return old.text == m.text }) {
		return mentions
	}
	return append(mentions, m)
}

func validOnly(mentions []mention) []mention {
	return slices.DeleteFunc(mentions, func(m mention) bool { return m.err != nil })
}

// findMentions returns what a text mentions. It may stop at the second.
func findMentions(text string) []mention {
	text = removeRunes(text, isInvisible)
	var mentions []mention
	var prose strings.Builder // the text without its links, whose digits could look like a code
	proseFrom := 0
	for _, place := range linkWord.FindAllStringIndex(text, -1) {
		start := place[0]
		word := strings.TrimRight(text[start:place[1]], ".,;:?_~")
		end := start + len(word)
		m, found := readLink(word)
		if !found {
			continue
		}
		mentions = addMention(mentions, m)
		if len(mentions) > 1 {
			return mentions
		}
		prose.WriteString(text[proseFrom:start])
		proseFrom = end
	}
	prose.WriteString(text[proseFrom:])
	return append(mentions, findCodes(prose.String())...)
}

// findCodes returns the board codes in a text, mistyped ones included.
func findCodes(text string) []mention {
	var mentions []mention
	words := codeWord.FindAllString(text, -1)
	tries := 0
	for len(words) > 0 {
		if !codeStart.MatchString(words[0]) {
			words = words[1:]
			continue
		}
		tries++
		if tries > maxCodeStarts {
			return append(mentions, mention{err: errMany})
		}
		code, used := joinCode(words)
		words = words[used:]
		if looksLikeCode(code) {
			file, err := readCode(code)
			mentions = addMention(mentions, mention{text: code, file: file, err: err})
		}
	}
	return mentions
}

// joinCode joins the pieces of a wrapped code until its checksum holds, and
// says how many that took. Failing that, it returns the first word.
func joinCode(words []string) (code string, used int) {
	for i, word := range words {
		code += word
		if hasChecksum(code) {
			return code, i + 1
		}
		if len(code) > maxCode || i == maxCodePieces {
			break
		}
	}
	return words[0], 1
}
