package ui

import (
	"math"
	"strings"

	"minesweeper/styles"
)

// Dot is a point of a chart. Both parts run from 0 to 1, from the lower left.
type Dot struct{ X, Y float64 }

// Chart draws dots and lines in Braille, which has two by four dots to a
// character. In ASCII a character is one dot.
type Chart struct {
	cells                [][]chartCell
	dotsAcross, dotsDown int // in a character
}

type chartCell struct {
	dots rune
	pen  Pen
}

// Pen is the look of a series. What is drawn later takes a character over.
type Pen struct {
	Ink   styles.Ink
	ASCII string
	Mark  string // if set, a dot is this character and not one of Braille
}

// brailleDots are the bits of a character's dots, by row and column.
var brailleDots = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

const brailleBlank = 0x2800

// NewChart returns an empty chart of this many columns and lines.
func (c Context) NewChart(width, height int) *Chart {
	chart := &Chart{cells: make([][]chartCell, max(height, 1)), dotsAcross: 2, dotsDown: 4}
	if c.Styles.ASCII {
		chart.dotsAcross, chart.dotsDown = 1, 1
	}
	for i := range chart.cells {
		chart.cells[i] = make([]chartCell, max(width, 1))
	}
	return chart
}

func (c *Chart) size() (across, down float64) {
	return float64(len(c.cells[0]) * c.dotsAcross), float64(len(c.cells) * c.dotsDown)
}

// Scatter draws single dots.
func (c *Chart) Scatter(pen Pen, dots ...Dot) {
	across, down := c.size()
	for _, dot := range dots {
		x := Clamp(int(math.Round(dot.X*(across-1))), 0, int(across)-1)
		y := Clamp(int(math.Round((1-dot.Y)*(down-1))), 0, int(down)-1)
		cell := &c.cells[y/c.dotsDown][x/c.dotsAcross]
		if cell.pen != pen {
			*cell = chartCell{pen: pen}
		}
		cell.dots |= brailleDots[y%c.dotsDown][x%c.dotsAcross]
	}
}

// Line joins dots.
func (c *Chart) Line(pen Pen, dots []Dot) {
	across, down := c.size()
	for i, to := range dots {
		from := dots[max(i-1, 0)]
		steps := math.Ceil(max(math.Abs(to.X-from.X)*across, math.Abs(to.Y-from.Y)*down, 1))
		for step := 1.0; step <= steps; step++ {
			share := step / steps
			c.Scatter(pen, Dot{from.X + share*(to.X-from.X), from.Y + share*(to.Y-from.Y)})
		}
	}
}

// Lines returns the chart, painted.
func (c *Chart) Lines() []string {
	lines := make([]string, len(c.cells))
	for i, row := range c.cells {
		var line strings.Builder
		for _, cell := range row {
			switch {
			case cell.dots == 0:
				line.WriteByte(' ')
			case c.dotsAcross == 1:
				line.WriteString(cell.pen.Ink.Paint(cell.pen.ASCII))
			case cell.pen.Mark != "":
				line.WriteString(cell.pen.Ink.Paint(cell.pen.Mark))
			default:
				line.WriteString(cell.pen.Ink.Paint(string(brailleBlank + cell.dots)))
			}
		}
		lines[i] = line.String()
	}
	return lines
}
