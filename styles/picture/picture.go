// Package picture draws one tile of the board as an image, at any size. It knows
// nothing of the game: a [Tile] says what to draw, and in which colours.
package picture

import (
	"image"
	"image/color"
	"math"

	"charm.land/lipgloss/v2"
)

// Relief is how a tile stands on the board.
type Relief uint8

// The reliefs.
const (
	Flat   Relief = iota // an open cell
	Raised               // a covered one
	Sunk                 // one that is being pressed
)

// Tile is all that decides a picture.
type Tile struct {
	Relief Relief
	Fill   color.Color
	Gap    color.Color // around it; some terminals get transparent pixels wrong
	Bevel  *Bevel      // nil for a tile with round corners
	Ring   color.Color // of the cursor, or nil
	Marks  []Mark      // side by side
}

// Bevel is the colours of a square tile's edges.
type Bevel struct{ Light, Shadow color.Color }

// Size is a picture's size in pixels.
type Size struct {
	Width, Height int
	// Cut is how many rows at the bottom the terminal leaves out. They become a part
	// of the gap between tiles.
	Cut int
}

// Draw returns the picture of a tile.
func Draw(t Tile, size Size) image.Image {
	c := newCanvas(size.Width, size.Height)
	c.fill(t.Gap, roundedBox(box{0, 0, float64(size.Width), float64(size.Height)}, 0))
	body := t.body(size)
	var face box
	if t.Bevel != nil {
		face = c.drawBevelled(t, body)
	} else {
		face = c.drawRounded(t, body)
	}
	c.drawMarks(t.Marks, face)
	if t.Ring != nil {
		c.drawRing(t, body)
	}
	return c.image
}

// body returns where the tile lies, on whole pixels so that its edges are sharp.
func (t Tile) body(size Size) box {
	if t.Bevel != nil {
		return box{0, 0, float64(size.Width), float64(size.Height - size.Cut)}
	}
	gap := max(size.Height/18, size.Cut, 1)
	left, top := gap/2, min(gap/2, gap-size.Cut)
	return box{float64(left), float64(top), float64(size.Width - gap), float64(size.Height - gap)}
}

// edgeWidth returns a share of a box's side as a whole number of pixels.
func edgeWidth(b box, share float64) float64 { return max(math.Round(share*b.side()), 1) }

func (t Tile) cornerRadius(body box) float64 {
	if t.Bevel != nil {
		return 0
	}
	return 0.14 * body.side()
}

// drawRounded draws a tile like a key, and returns its face.
func (c canvas) drawRounded(t Tile, body box) box {
	radius, depth := t.cornerRadius(body), edgeWidth(body, 0.06)
	face := body
	switch t.Relief {
	case Raised:
		c.fill(lipgloss.Darken(t.Fill, 0.26), roundedBox(body, radius))
		face.height -= depth
	case Sunk:
		c.fill(lipgloss.Darken(t.Fill, 0.4), roundedBox(body, radius))
		face.y += depth
		face.height -= depth
	}
	c.fill(t.Fill, roundedBox(face, radius))
	return face
}

// drawBevelled draws a square tile that is lit from the top left, and returns its face.
func (c canvas) drawBevelled(t Tile, body box) box {
	c.fill(t.Bevel.Shadow, roundedBox(body, 0))
	if t.Relief != Raised {
		line := edgeWidth(body, 0.03)
		face := box{body.x + line, body.y + line, body.width - line, body.height - line}
		c.fill(t.Fill, roundedBox(face, 0))
		return face
	}
	edge := edgeWidth(body, 0.11)
	face := body.inset(edge)
	c.fill(t.Bevel.Light, outline{body.at(0, 0), body.at(1, 0), face.at(1, 0), face.at(0, 1), body.at(0, 1)})
	c.fill(t.Fill, roundedBox(face, 0))
	return body.inset(edge / 2)
}

// drawRing draws the cursor along the tile's edge, where it hides nothing. A dark
// line inside sets it off from a light tile.
func (c canvas) drawRing(t Tile, body box) {
	radius := t.cornerRadius(body)
	width := max(edgeWidth(body, 0.085), 2)
	if t.Bevel != nil && t.Relief == Raised { // the bevel must show, since nothing else says that the tile is covered
		body = body.inset(edgeWidth(body, 0.075))
		width--
	}
	ring := func(width float64) []outline {
		return []outline{roundedBox(body, radius), roundedBox(body.inset(width), max(radius-width, 0)).reversed()}
	}
	c.fill(color.NRGBA{A: 110}, ring(width+1)...)
	c.fill(t.Ring, ring(width)...)
}
