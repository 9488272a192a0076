package ui

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// A link is text between two marks. They are escape sequences that take no
// room, so they move with the text through padding, boxes and columns. A [Page]
// takes them out, and notes the columns where they were.
const (
	linkStart = "\x1b[<" // then the link's number, and a z
	linkEnd   = "\x1b[z"
)

// marked is what the marks in a page's text stand for.
type marked struct {
	links    []Intent
	pictures [][]tea.Image // rows, each from column 0
}

// Draw returns a screen's page, with the links and pictures that the screen made.
func Draw(ctx Context, screen Screen) *Page {
	ctx.marked = new(marked)
	return screen.View(ctx)
}

// Link returns text that can be clicked, wherever on the page it ends up. It
// must stay on one line, and hold no other link.
func (c Context) Link(text string, click Intent) string {
	if c.marked == nil { // a screen is measuring its text in Update
		return text
	}
	c.marked.links = append(c.marked.links, click)
	return linkStart + strconv.Itoa(len(c.marked.links)-1) + "z" + text + linkEnd
}

// placeLinks makes a zone of each link in text that starts at x, and returns the text without marks.
func (p *Page) placeLinks(x, y int, text string) string {
	before, rest, found := strings.Cut(text, linkStart)
	if !found {
		return text
	}
	number, rest, _ := strings.Cut(rest, "z")
	label, rest, _ := strings.Cut(rest, linkEnd)
	index, _ := strconv.Atoi(number) // Link wrote it
	area := Rect{x + lipgloss.Width(before), y, lipgloss.Width(label), 1}
	p.Zone(area, p.marked.links[index])
	return before + label + p.placeLinks(area.X+area.Width, y, rest)
}
