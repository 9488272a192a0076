package ui

import (
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// words matches what a line may not be broken inside: a Chinese character with
// the punctuation that follows it, or a run of anything else but spaces. Lip
// Gloss breaks only at spaces, which Chinese does not have.
var words = regexp.MustCompile(`(\s*)([（「“]*(?:\p{Han}|[^\s\p{Han}，。；：！？、（）「」“”]+|\S)[，。；：！？、）」”]*)`)

// piece is a word or a button, and the gap before it unless it starts a line.
type piece struct {
	text       string
	gap, width int
}

// Wrap breaks plain text into lines of at most width columns, between sentences
// if that takes no more lines.
func Wrap(text string, width int) []string {
	if text == "" {
		return nil
	}
	if lipgloss.Width(text) <= width {
		return []string{text}
	}
	var pieces []piece
	for _, match := range words.FindAllStringSubmatch(text, -1) {
		gap, word := len(match[1]), match[2]
		for part := range strings.SplitSeq(ansi.Hardwrap(word, width, true), "\n") {
			pieces = append(pieces, piece{part, gap, lipgloss.Width(part)})
			gap = 0
		}
	}
	whole := sentences(pieces, width)
	if whole != nil && len(fill(whole, width)) == len(fill(pieces, width)) {
		pieces = whole
	}
	return joinLines(flow(pieces, width))
}

// Spread puts entries side by side, in lines of at most width columns.
func Spread(entries []string, width int) []string {
	var pieces []piece
	for _, entry := range entries {
		pieces = append(pieces, piece{entry, buttonGap, lipgloss.Width(entry)})
	}
	return joinLines(flow(pieces, width))
}

// flow breaks pieces into the fewest lines of at most width columns, as even
// as they can be: a centred text looks wrong with one word on its last line.
func flow(pieces []piece, width int) [][]piece {
	lines := fill(pieces, width)
	for ; len(lines) > 1 && width > 0; width-- {
		narrower := fill(pieces, width)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

// fill puts as many pieces on each line as fit.
func fill(pieces []piece, width int) [][]piece {
	var lines [][]piece
	start, used := 0, 0
	for i, p := range pieces {
		switch {
		case i == start:
			used = p.width
		case used+p.gap+p.width <= width:
			used += p.gap + p.width
		default:
			lines = append(lines, pieces[start:i])
			start, used = i, p.width
		}
	}
	return append(lines, pieces[start:])
}

func joinLines(lines [][]piece) []string {
	var texts []string
	for _, line := range lines {
		var text strings.Builder
		for i, p := range line {
			if i > 0 {
				text.WriteString(Spaces(p.gap))
			}
			text.WriteString(p.text)
		}
		texts = append(texts, text.String())
	}
	return texts
}

// sentences joins words into whole sentences. It is nil if one is wider than width.
func sentences(words []piece, width int) []piece {
	var whole []piece
	ended := true
	for _, word := range words {
		if ended {
			whole = append(whole, word)
		} else {
			last := &whole[len(whole)-1]
			last.text += Spaces(word.gap) + word.text
			last.width += word.gap + word.width
			if last.width > width {
				return nil
			}
		}
		ended = strings.TrimRight(word.text, ".!?。！？") != word.text
	}
	return whole
}

// Beginning puts side by side as many of the entries as fit on one line.
func Beginning(entries []string, width int) string {
	if len(entries) == 0 {
		return ""
	}
	line := Fit(entries[0], min(lipgloss.Width(entries[0]), width))
	for _, entry := range entries[1:] {
		longer := line + Spaces(buttonGap) + entry
		if lipgloss.Width(longer) > width {
			break
		}
		line = longer
	}
	return line
}
