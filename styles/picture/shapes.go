package picture

// Plane geometry, filled with smooth edges.

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

// onCircle returns the point at a distance from p, in a direction given in turns.
func (p point) onCircle(radius, turns float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return point{p.x + radius*cos, p.y + radius*sin}
}

type box struct{ x, y, width, height float64 }

func (b box) side() float64 { return min(b.width, b.height) }

// at returns a point of the box, given as shares of its width and height.
func (b box) at(x, y float64) point { return point{b.x + x*b.width, b.y + y*b.height} }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.width - 2*by, b.height - 2*by} }

func squareAround(center point, side float64) box {
	return box{center.x - side/2, center.y - side/2, side, side}
}

// outline is a closed shape, drawn clockwise. One that is reversed cuts a hole.
type outline []point

func (o outline) reversed() outline {
	slices.Reverse(o)
	return o
}

// arc returns points along a circle, between two directions given in turns.
func arc(center point, radius, from, to float64) outline {
	const pointsPerTurn = 64
	steps := int(pointsPerTurn * (to - from))
	points := make(outline, steps+1)
	for i := range points {
		points[i] = center.onCircle(radius, from+(to-from)*float64(i)/float64(steps))
	}
	return points
}

func circle(center point, radius float64) outline { return arc(center, radius, 0, 1) }

func roundedBox(b box, radius float64) outline {
	centers := b.inset(radius)
	return slices.Concat(
		arc(centers.at(1, 1), radius, 0, 0.25),
		arc(centers.at(0, 1), radius, 0.25, 0.5),
		arc(centers.at(0, 0), radius, 0.5, 0.75),
		arc(centers.at(1, 0), radius, 0.75, 1),
	)
}

// stroke returns a line with round ends.
func stroke(from, to point, width float64) outline {
	direction := math.Atan2(to.y-from.y, to.x-from.x) / (2 * math.Pi)
	return append(arc(to, width/2, direction-0.25, direction+0.25), arc(from, width/2, direction+0.25, direction+0.75)...)
}

func star(center point, inner, outer float64, spikes int) outline {
	var points outline
	for i := range spikes {
		turns := float64(i) / float64(spikes)
		points = append(points, center.onCircle(outer, turns), center.onCircle(inner, turns+0.5/float64(spikes)))
	}
	return points
}

type canvas struct {
	image *image.RGBA
	pen   *vector.Rasterizer
}

func newCanvas(width, height int) canvas {
	return canvas{image.NewRGBA(image.Rect(0, 0, width, height)), vector.NewRasterizer(width, height)}
}

func (c canvas) fill(ink color.Color, shapes ...outline) {
	for _, shape := range shapes {
		c.pen.MoveTo(float32(shape[0].x), float32(shape[0].y))
		for _, p := range shape[1:] {
			c.pen.LineTo(float32(p.x), float32(p.y))
		}
		c.pen.ClosePath()
	}
	c.paint(ink)
}

// paint fills what the pen has drawn, and clears the pen.
func (c canvas) paint(ink color.Color) {
	bounds := c.image.Bounds()
	c.pen.Draw(c.image, bounds, image.NewUniform(ink), image.Point{})
	c.pen.Reset(bounds.Dx(), bounds.Dy())
}
