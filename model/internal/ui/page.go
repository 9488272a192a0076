package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Page is one frame, and what can be clicked where in it. So a click always
// hits what is drawn. Each line is filled from left to right.
type Page struct {
	Context
	lines []string
	ends  []int // the columns that each line has filled
	zones []zone
	links []link
}

// Rect is a part of the window.
type Rect struct{ X, Y, Width, Height int }

// Contains reports whether a place in the window is inside.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && x < r.X+r.Width && y >= r.Y && y < r.Y+r.Height
}

type zone struct {
	Rect
	msg tea.Msg
}

// link is a zone whose place is looked for only when there is a click.
type link struct {
	text string
	msg  tea.Msg
}

// NewPage returns an empty frame.
func NewPage(ctx Context) *Page {
	return &Page{Context: ctx, lines: make([]string, ctx.Height), ends: make([]int, ctx.Height)}
}

func (p *Page) String() string { return strings.Join(p.lines, "\n") }

// PutSized draws text that is known to be width columns wide, cut to the window.
func (p *Page) PutSized(x, y, width int, text string) {
	if y < 0 || y >= p.Height {
		return
	}
	x = max(x, p.ends[y])
	if x >= p.Width {
		return
	}
	if x+width > p.Width {
		text = ansi.Truncate(text, p.Width-x, "")
	}
	p.lines[y] += Spaces(x-p.ends[y]) + text
	p.ends[y] = x + width
}

// Clear empties a line, to draw it anew.
func (p *Page) Clear(y int) {
	if y >= 0 && y < p.Height {
		p.lines[y], p.ends[y] = "", 0
	}
}

// Put draws text, and returns the column after it.
func (p *Page) Put(x, y int, text string) int {
	width := lipgloss.Width(text)
	p.PutSized(x, y, width, text)
	return x + width
}

// Lines draws lines one under the other.
func (p *Page) Lines(x, y int, lines ...string) {
	for i, line := range lines {
		p.Put(x, y+i, line)
	}
}

// Center draws lines, each centred.
func (p *Page) Center(y int, lines ...string) {
	for i, line := range lines {
		width := lipgloss.Width(line)
		p.PutSized(p.Middle(width), y+i, width, line)
	}
}

// Block draws lines centred as a whole.
func (p *Page) Block(y int, lines ...string) { p.Lines(p.Middle(Widest(lines)), y, lines...) }

// Zone makes a click on an area send a message to the screen. Where zones
// overlap, the first one counts.
func (p *Page) Zone(area Rect, msg tea.Msg) { p.zones = append(p.zones, zone{area, msg}) }

// Link draws text that can be clicked, and returns the column after it.
func (p *Page) Link(x, y int, text string, msg tea.Msg) int {
	end := p.Put(x, y, text)
	p.Zone(Rect{x, y, end - x, 1}, msg)
	return end
}

// LinkText makes a link of text that was drawn as a part of something else, if it is in view.
func (p *Page) LinkText(text string, msg tea.Msg) { p.links = append(p.links, link{text, msg}) }

// Hit returns the message of the zone at a place, or nil.
func (p *Page) Hit(x, y int) tea.Msg {
	for _, z := range p.zones {
		if z.Contains(x, y) {
			return z.msg
		}
	}
	if y < 0 || y >= len(p.lines) {
		return nil
	}
	for _, l := range p.links {
		before, _, found := strings.Cut(p.lines[y], l.text)
		if found && (Rect{lipgloss.Width(before), y, lipgloss.Width(l.text), 1}).Contains(x, y) {
			return l.msg
		}
	}
	return nil
}
