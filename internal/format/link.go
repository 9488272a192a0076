package format

// A link is read from its text alone, and is never opened. The address does not
// matter: the board is in the query or the fragment.

import (
	"net/url"
	"regexp"
	"strings"

	"minesweeper/internal/text/i18n"
)

var (
	address       = regexp.MustCompile(`(?i)https?://|\bwww\.`)
	onlineAddress = regexp.MustCompile(`(?i)\bminesweeper\.online\b`)
)

var errLink = i18n.Fail("file.link")

func hasAddress(text string) bool {
	return address.MatchString(text) || onlineAddress.MatchString(text)
}

// addressError says why the address in a text gives no board.
func addressError(text string) error {
	if onlineAddress.MatchString(text) {
		return i18n.Fail("file.link_online")
	}
	return i18n.Fail("file.link_empty")
}

// readLink reads a word that is a game ID, or a link to a board or a position.
func readLink(word string) (m mention, found bool) {
	m.text = word
	params := linkParams(word)
	hasBoard := params.Has("b") && params.Has("m")
	_, fragment, _ := strings.Cut(word, "#")
	switch {
	case tathamStart.MatchString(word):
		m.file, m.err = readTatham(word)
	case tathamStart.MatchString(unescape(fragment)):
		m.file, m.err = readTatham(unescape(fragment))
	case len(params["analysis"]) > 1, len(params["b"]) > 1 && len(params["m"]) > 1:
		m.err = errMany
	case params.Has("analysis"):
		m.file, m.err = readPositionLink(params.Get("analysis"))
		if m.err != nil && hasBoard { // then analysis is an option of the page, not a position
			m.file, m.err = readBoardLink(params.Get("b"), params.Get("m"))
		}
	case hasBoard:
		m.file, m.err = readBoardLink(params.Get("b"), params.Get("m"))
	default:
		return mention{}, false
	}
	return m, true
}

// linkParams returns the parameters of a query, wherever in a link it stands.
func linkParams(link string) url.Values {
	link = strings.ReplaceAll(link, "&amp;", "&")
	isSeparator := func(r rune) bool { return r == '?' || r == '#' || r == '&' }
	params := url.Values{}
	for param := range strings.FieldsFuncSeq(link, isSeparator) {
		if key, value, found := strings.Cut(param, "="); found {
			params.Add(key, unescape(value))
		}
	}
	return params
}

// unescape undoes percent-encoding. Broken encoding stays, for a reader to refuse.
func unescape(text string) string {
	plain, err := url.PathUnescape(text)
	if err != nil {
		return text
	}
	return plain
}
