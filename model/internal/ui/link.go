package ui

import (
	"regexp"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
)

// A link is text between two marks. They are escape sequences that take no
// room, so they move with the text through padding, boxes and columns. A [Page]
// takes them out, and notes the columns where they were.
const linkEnd = "\x1b[z"

var markedLink = regexp.MustCompile(`\x1b\[(\d+)z(.*?)\x1b\[z`)

// Draw returns a screen's page, with the links that the screen made.
func Draw(ctx Context, screen Screen) *Page {
	ctx.links = new([]Intent)
	return screen.View(ctx)
}

// Link returns text that can be clicked, wherever on the page it ends up. It
// must stay on one line, and hold no other link.
func (c Context) Link(text string, click Intent) string {
	if c.links == nil { // a screen is measuring its text in Update
		return text
	}
	*c.links = append(*c.links, click)
	return "\x1b[" + strconv.Itoa(len(*c.links)-1) + "z" + text + linkEnd
}

// placeLinks makes a zone of each link in text that starts at x, and returns it without marks.
func (p *Page) placeLinks(x, y int, text string) string {
	if !strings.Contains(text, linkEnd) {
		return text
	}
	for _, at := range markedLink.FindAllStringSubmatchIndex(text, -1) {
		before, number, label := text[:at[0]], text[at[2]:at[3]], text[at[4]:at[5]]
		index, _ := strconv.Atoi(number) // Link wrote it
		p.Zone(Rect{x + lipgloss.Width(before), y, lipgloss.Width(label), 1}, (*p.links)[index])
	}
	return markedLink.ReplaceAllString(text, "$2")
}
