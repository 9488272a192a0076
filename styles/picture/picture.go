// Package picture draws one tile of the board as an image, at any size.
package picture

import (
	"image"
	"image/color"
	"math"

	"minesweeper/styles/face"

	"charm.land/lipgloss/v2"
)

// Size is a picture's size in pixels.
type Size struct {
	Width, Height int
	// Cut is how many rows at the bottom the terminal leaves out. They become a part
	// of the gap between tiles.
	Cut int
}

// Draw returns the picture of a tile.
func Draw(t face.Face, size Size) image.Image {
	c := newCanvas(size.Width, size.Height)
	c.fill(t.Gap, roundedBox(box{0, 0, float64(size.Width), float64(size.Height)}, 0))
	body := bodyOf(t, size)
	var top box
	if t.Bevel != nil {
		top = c.drawBevelled(t, body)
	} else {
		top = c.drawRounded(t, body)
	}
	c.drawMarks(t.Marks, top, t.Fill)
	if t.Ring != nil {
		c.drawRing(t, body)
	}
	return c.image
}

// bodyOf returns where the tile lies, on whole pixels so that its edges are sharp.
func bodyOf(t face.Face, size Size) box {
	if t.Bevel != nil {
		return box{0, 0, float64(size.Width), float64(size.Height - size.Cut)}
	}
	gap := max(size.Height/18, size.Cut, 1)
	left, top := gap/2, min(gap/2, gap-size.Cut)
	return box{float64(left), float64(top), float64(size.Width - gap), float64(size.Height - gap)}
}

// edgeWidth returns a share of a box's side as a whole number of pixels.
func edgeWidth(b box, share float64) float64 { return max(math.Round(share*b.side()), 1) }

func cornerRadius(t face.Face, body box) float64 {
	if t.Bevel != nil {
		return 0
	}
	return 0.14 * body.side()
}

// drawRounded draws a tile like a key, and returns its top.
func (c canvas) drawRounded(t face.Face, body box) box {
	radius, depth := cornerRadius(t, body), edgeWidth(body, 0.06)
	top := body
	switch t.Relief {
	case face.Raised:
		c.fill(lipgloss.Darken(t.Fill, 0.26), roundedBox(body, radius))
		top.height -= depth
	case face.Sunk:
		c.fill(lipgloss.Darken(t.Fill, 0.4), roundedBox(body, radius))
		top.y += depth
		top.height -= depth
	}
	c.fill(t.Fill, roundedBox(top, radius))
	return top
}

// drawBevelled draws a square tile that is lit from the top left, and returns its top.
func (c canvas) drawBevelled(t face.Face, body box) box {
	c.fill(t.Bevel.Shadow, roundedBox(body, 0))
	if t.Relief != face.Raised {
		line := edgeWidth(body, 0.03)
		top := box{body.x + line, body.y + line, body.width - line, body.height - line}
		c.fill(t.Fill, roundedBox(top, 0))
		return top
	}
	edge := edgeWidth(body, 0.11)
	top := body.inset(edge)
	c.fill(t.Bevel.Light, outline{body.at(0, 0), body.at(1, 0), top.at(1, 0), top.at(0, 1), body.at(0, 1)})
	c.fill(t.Fill, roundedBox(top, 0))
	return body.inset(edge / 2)
}

// drawRing draws the cursor along the tile's edge, where it hides nothing. A dark
// line inside sets it off from a light tile.
func (c canvas) drawRing(t face.Face, body box) {
	radius := cornerRadius(t, body)
	width := max(edgeWidth(body, 0.085), 2)
	if t.Bevel != nil && t.Relief == face.Raised { // the bevel must show, since nothing else says that the tile is covered
		body = body.inset(edgeWidth(body, 0.075))
		width--
	}
	ring := func(width float64) []outline {
		return []outline{roundedBox(body, radius), roundedBox(body.inset(width), max(radius-width, 0)).reversed()}
	}
	c.fill(color.NRGBA{A: 110}, ring(width+1)...)
	c.fill(t.Ring, ring(width)...)
}
