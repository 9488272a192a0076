package picture

import (
	"image"
	"image/color"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// typeface is parsed when the first picture is drawn, so that a game in text never pays for it.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is built in
	}
	return parsed
})

// capitalHeight is the height of the font's digits and capitals, as a share of its size.
const capitalHeight = 0.723

// drawText centres text in a square, by its ink and not by its spacing. Text that
// would be wider than the room is made smaller.
func (c canvas) drawText(text string, square box, room float64, ink color.Color) {
	height := math.Round(0.58 * square.side())
	if len(text) > 1 { // so that 8% is no larger than it need be beside 67%
		height = math.Round(0.44 * square.side())
	}
	face, bounds := measure(text, height)
	if width := toFloat(bounds.Max.X - bounds.Min.X); width > room {
		height = math.Floor(height * room / width)
		face, bounds = measure(text, height)
	}
	center := square.at(0.5, 0.5)
	left := center.x - toFloat(bounds.Min.X+bounds.Max.X)/2
	baseline := int(math.Round(center.y + height/2)) // on a whole pixel, to be sharp
	writer := font.Drawer{Dst: c.image, Src: image.NewUniform(ink), Face: face}
	writer.Dot = fixed.Point26_6{X: fixed.Int26_6(64 * left), Y: fixed.I(baseline)}
	writer.DrawString(text)
}

// measure returns the font whose capitals have a height, and the bounds of some text in it.
func measure(text string, height float64) (font.Face, fixed.Rectangle26_6) {
	const pixelsAsPoints = 72
	face, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: height / capitalHeight, DPI: pixelsAsPoints})
	if err != nil {
		panic(err) // the font is built in
	}
	bounds, _ := font.BoundString(face, text)
	return face, bounds
}

func toFloat(n fixed.Int26_6) float64 { return float64(n) / 64 }
