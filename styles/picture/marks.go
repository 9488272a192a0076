package picture

import (
	"image/color"
	"math"

	"minesweeper/styles/face"
)

// drawMarks shares a tile's top among its marks, each in a square of its own.
func (c canvas) drawMarks(marks []face.Mark, top box, fill color.Color) {
	if len(marks) == 0 {
		return
	}
	// A mark leaves a margin in its square, so the squares of several can overlap.
	count := float64(len(marks))
	step := 0.86 / count
	side := top.side() * min(1, 1.5*step)
	for i, mark := range marks {
		center := top.at(0.5+step*(float64(i)-(count-1)/2), 0.5)
		square := squareAround(center, side)
		mark.Ink = mark.InkOn(fill)
		switch mark.Symbol {
		case face.NoSymbol:
			c.drawText(mark.Text, square, step*top.width, mark.Ink)
		case face.Flag:
			c.drawFlag(square, mark)
		case face.WrongFlag:
			c.drawFlag(square, face.Mark{Ink: mark.Accent, Accent: mark.Accent})
			c.fill(mark.Ink,
				stroke(square.at(0.22, 0.22), square.at(0.78, 0.78), 0.09*side),
				stroke(square.at(0.78, 0.22), square.at(0.22, 0.78), 0.09*side))
		case face.Mine:
			c.drawMine(square, mark)
		case face.HitMine:
			c.fill(mark.Accent, star(center, 0.3*side, 0.5*side, 10))
			c.drawMine(squareAround(center, 0.88*side), face.Mark{Ink: mark.Ink, Accent: color.White})
		case face.Tick:
			c.fill(mark.Ink,
				stroke(square.at(0.27, 0.53), square.at(0.43, 0.69), 0.12*side),
				stroke(square.at(0.43, 0.69), square.at(0.74, 0.32), 0.12*side))
		}
	}
}

func (c canvas) drawFlag(square box, mark face.Mark) {
	// The pole and its foot lie on whole pixels, or they would blur on a small tile.
	thickness := edgeWidth(square, 0.07)
	top, foot := square.at(0.33, 0.17), square.at(0.22, 0.83)
	pole := box{math.Round(top.x), math.Round(top.y), thickness, math.Round(foot.y) - math.Round(top.y)}
	reach := edgeWidth(square, 0.11)
	base := box{pole.x - reach, pole.y + pole.height - thickness, thickness + 2*reach, thickness}
	c.fill(mark.Accent, outline{pole.at(1, 0), square.at(0.82, 0.38), pole.at(1, 0.64)})
	c.fill(mark.Ink, roundedBox(pole, 0), roundedBox(base, 0))
}

func (c canvas) drawMine(square box, mark face.Mark) {
	center, side := square.at(0.5, 0.5), square.side()
	shapes := []outline{circle(center, 0.24*side)}
	for i := range 4 {
		reach, turns := 0.33*side, float64(i)/8
		if i%2 == 1 {
			reach = 0.3 * side
		}
		shapes = append(shapes, stroke(center.onCircle(reach, turns), center.onCircle(reach, turns+0.5), 0.075*side))
	}
	c.fill(mark.Ink, shapes...)
	c.fill(mark.Accent, circle(square.at(0.42, 0.42), 0.06*side))
}
