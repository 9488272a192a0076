// Package face says what one tile shows, and in which colours. It knows nothing of
// the game. Pictures, pixel tiles and text each draw a [Face] in their own way.
package face

import (
	"image/color"

	"charm.land/lipgloss/v2"
)

// Face is all that is drawn on a tile.
type Face struct {
	Relief Relief
	Fill   color.Color
	Gap    color.Color // around a picture; some terminals get transparent pixels wrong
	Bevel  *Bevel      // nil for a tile like a key
	Ring   color.Color // of the cursor, or nil
	Marks  []Mark      // from left to right
}

// Relief is how a tile stands on the board.
type Relief uint8

// The reliefs.
const (
	Flat   Relief = iota // an open cell
	Raised               // a covered one
	Sunk                 // one that is being pressed
)

// Bevel is the colours of a square tile's edges.
type Bevel struct{ Light, Shadow color.Color }

// Mark is a symbol, or else a short text.
type Mark struct {
	Symbol Symbol
	Text   string
	Ink    color.Color
	Accent color.Color // of a flag's cloth, a mine's glint, or the blast behind one that was hit
	IsRisk bool
	Faint  bool // it must not hide the marks that matter
}

// Symbol is a mark that is drawn and not written.
type Symbol uint8

// The symbols.
const (
	NoSymbol Symbol = iota
	Flag
	WrongFlag
	Mine
	HitMine
	Tick
)

// Char returns the character that stands for a mark, or its text.
func (m Mark) Char() string {
	return [...]string{NoSymbol: m.Text, Flag: "⚑", WrongFlag: "✗", Mine: "✱", HitMine: "✹", Tick: "✓"}[m.Symbol]
}

// InkOn returns a mark's ink on a fill. A faint mark is halfway between the two.
func (m Mark) InkOn(fill color.Color) color.Color {
	if m.Faint {
		return lipgloss.Blend1D(3, m.Ink, fill)[1]
	}
	return m.Ink
}

// Text returns all the marks as characters.
func (f Face) Text() string {
	var text string
	for _, mark := range f.Marks {
		text += mark.Char()
	}
	return text
}
