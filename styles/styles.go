// Package styles holds the game's look: themes as Lip Gloss styles named by
// role, glyph sets, and the tiles of the board.
package styles

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Options choose a look.
type Options struct {
	// Theme is default, dark, light, classic, colorblind or monochrome.
	Theme string
	// Light says that the terminal's background is light.
	Light   bool
	Profile colorprofile.Profile
	ASCII   bool
	// Flat avoids block and box characters, which some Chinese terminals draw
	// two columns wide.
	Flat     bool
	Graphics Graphics
	Pixels   Pixels
}

// IsPlain reports whether the look has only text tiles, whatever the terminal can draw.
func (o Options) IsPlain() bool { return o.ASCII || o.isMono() }

// Ink is a Lip Gloss style rendered once, so that using it costs only a
// concatenation. The zero Ink leaves text as it is.
type Ink struct{ before, after string }

func ink(style lipgloss.Style) Ink {
	before, after, _ := strings.Cut(style.Render("x"), "x")
	return Ink{before, after}
}

// Paint styles one line of text.
func (i Ink) Paint(text string) string { return i.before + text + i.after }

// Bar is the inks of a strip with a background of its own.
type Bar struct{ Label, Value Ink }

// Glyphs are the symbols outside the board. Each is one column wide in every
// terminal, Chinese ones included, but for Bar unless the look is flat.
type Glyphs struct {
	Up, Down, Left, Right string
	Block                 string // of a chart
	Done, ToDo            string // of a timeline
	Star                  string
	Flag, Tick, Cross     string
	Bar                   string // of a chart that lies on its side
}

// Styles is one look. It caches tiles, so it is for one goroutine.
type Styles struct {
	Dim, Strong, Accent, Good, Bad, Chart Ink
	Selected, Status, Won, Lost           Bar
	Rule                                  Ink // of boxes, and what is behind in a chart
	Glyphs                                Glyphs
	Border                                lipgloss.Border
	ASCII                                 bool
	Flat                                  bool // no block or box characters; ASCII implies it

	options Options
	palette palette
	figures palette // of pixel tiles
	series  [seriesCount]Ink
	tiles   map[tileKey][]string
	gallery *gallery // nil without pictures
}

// New builds a look.
func New(o Options) *Styles {
	p := choosePalette(o)
	plain := lipgloss.NewStyle()
	bold := plain.Bold(true)
	bar := func(c colorPair, label color.Color) Bar {
		if p.mono {
			return Bar{ink(plain.Reverse(true)), ink(bold.Reverse(true))}
		}
		return Bar{ink(plain.Foreground(label).Background(c.back)), ink(c.on(bold))}
	}
	s := &Styles{
		Strong: ink(bold), Accent: ink(bold), Good: ink(bold), Bad: ink(bold),
		Selected: bar(p.cursor, p.cursor.fore), Status: bar(p.status, p.statusLabel),
		Won: bar(p.safe, p.safe.fore), Lost: bar(p.danger, p.danger.fore),
		Glyphs: Glyphs{"▴", "▾", "◂", "▸", "░", "╍", "╌", "✱", "⚑", "✓", "✗", "▆"},
		Border: lipgloss.RoundedBorder(), Flat: o.Flat || o.ASCII,
		ASCII: o.ASCII, options: o, palette: p, figures: p.forFigures(), tiles: map[tileKey][]string{},
	}
	if !p.mono {
		s.Dim, s.Accent = ink(plain.Foreground(p.dim)), ink(bold.Foreground(p.accent))
		s.Good, s.Bad = ink(bold.Foreground(p.good)), ink(bold.Foreground(p.bad))
		s.Rule = ink(plain.Foreground(p.rule))
		colors := chooseSeries(o, o.Light)
		for series := Grey; series < seriesCount; series++ {
			s.series[series] = ink(plain.Foreground(colors[series]))
		}
		s.Chart = ink(plain.Foreground(p.covered[1]).Background(p.covered[1]))
	}
	if o.Graphics != (Graphics{}) && !o.IsPlain() {
		s.gallery = newGallery(o)
	}
	if s.Flat {
		s.Border = lipgloss.ASCIIBorder()
		s.Glyphs.Bar = "░"
	}
	if o.ASCII {
		s.Glyphs = Glyphs{"^", "v", "<", ">", "#", "=", "-", "*", "F", "+", "x", "#"}
	}
	return s
}

// Options returns what the look was made from.
func (s *Styles) Options() Options { return s.options }

// Chip draws a tile's character for a sentence, shaded or highlighted as it is on the board.
func (s *Styles) Chip(t Tile) (text string, paint Ink) {
	text = t.Char()
	switch {
	case t.Cell == 0:
		text = "0"
	case !s.ASCII && t.Letter == 0 && !t.Cell.IsOpen():
		text = s.palette.describe(t, asLetter).Text()
	case t.Letter != 0 && (s.ASCII || s.palette.mono):
		return text, ink(s.tileStyle(t))
	}
	if s.ASCII || s.palette.mono {
		return "(" + text + ")", ink(s.tileStyle(t).Underline(false))
	}
	return " " + text + " ", ink(s.tileStyle(t))
}

// Logo spells a word as a row of tiles, between a flag and a mine.
func (s *Styles) Logo(word string) string {
	p, flag, mine := &s.palette, " ⚑ ", " ✱ "
	if s.ASCII {
		flag, mine = " F ", " * "
	}
	if p.mono {
		return s.Strong.Paint(flag + strings.Join(strings.Split(word, ""), " ") + mine)
	}
	bold := lipgloss.NewStyle().Bold(true)
	logo := p.flag.on(bold).Render(flag)
	for i, r := range []rune(word) {
		logo += colorPair{p.digits[i%6], p.open[i%2]}.on(bold).Render(" " + string(r) + " ")
	}
	return logo + p.danger.on(bold).Render(mine)
}

// Sample returns a tile that is one line high, for a legend. A risk is shown as its letter.
func (s *Styles) Sample(t Tile) string {
	switch {
	case s.ASCII:
		return s.Strong.Paint(t.Char())
	case t.showsRisk():
		t.Note = Risky // a remote one would be left blank
		return s.Row([]Tile{t}, TileSize{Width: 2, Height: 1})[0]
	default:
		return s.Row([]Tile{t}, TileSize{Width: 3, Height: 1})[0]
	}
}
