package ui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Page is one frame, and what can be clicked where in it. So a click always
// hits what is drawn. Each line is filled from left to right.
type Page struct {
	Context
	// Clipped is the text that ran out of the window, or into other text. A
	// screen that fits its window has none.
	Clipped []string

	lines [][]string // the pieces of each
	ends  []int      // the columns that each line has filled
	zones []zone
}

// Rect is a part of the window.
type Rect struct{ X, Y, Width, Height int }

// Contains reports whether a place in the window is inside.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && x < r.X+r.Width && y >= r.Y && y < r.Y+r.Height
}

type zone struct {
	Rect
	click Intent
}

// NewPage returns an empty frame.
func NewPage(ctx Context) *Page {
	return &Page{Context: ctx, lines: make([][]string, ctx.Height), ends: make([]int, ctx.Height)}
}

func (p *Page) String() string {
	const usualPieces = 8 // of a line
	pieces := make([]string, 0, usualPieces*len(p.lines))
	for y, line := range p.lines {
		if y > 0 {
			pieces = append(pieces, "\n")
		}
		pieces = append(pieces, line...)
	}
	return strings.Join(pieces, "")
}

// PutSized draws text that is known to be width columns wide, and to hold no link.
func (p *Page) PutSized(x, y, width int, text string) {
	if width == 0 {
		return
	}
	if y < 0 || y >= p.Height {
		p.Clipped = append(p.Clipped, text)
		return
	}
	if x < p.ends[y] || x+width > p.Width {
		p.Clipped = append(p.Clipped, text)
		x = Clamp(x, p.ends[y], p.Width)
		width = min(width, p.Width-x)
		text = ansi.Truncate(text, width, "")
	}
	p.lines[y] = append(p.lines[y], Spaces(x-p.ends[y]), text)
	p.ends[y] = x + width
}

// Put draws text, and returns the column after it.
func (p *Page) Put(x, y int, text string) int {
	width := lipgloss.Width(text)
	p.PutSized(x, y, width, p.placeLinks(x, y, text))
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
		p.Put(p.Middle(lipgloss.Width(line)), y+i, line)
	}
}

// Zone makes an area clickable. Where zones overlap, the first one counts.
func (p *Page) Zone(area Rect, click Intent) { p.zones = append(p.zones, zone{area, click}) }

// PutLink draws text that can be clicked, and returns the column after it.
func (p *Page) PutLink(x, y int, text string, click Intent) int {
	end := p.Put(x, y, text)
	p.Zone(Rect{x, y, end - x, 1}, click)
	return end
}

// Hit returns what a click at a place asks for, or nil.
func (p *Page) Hit(x, y int) Intent {
	for _, z := range p.zones {
		if z.Contains(x, y) {
			return z.click
		}
	}
	return nil
}
