package ui

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
)

// BoxInset is how many columns a box's border and padding take.
const BoxInset = 4

// Box returns lines in a border of this outer size, with a title in its top edge.
func (c Context) Box(title string, width, height int, lines []string) []string {
	rule, border := c.Styles.Rule, c.Styles.Border
	title = " " + strings.TrimRight(Fit(title, width-BoxInset-1), " ") + " "
	rest := strings.Repeat(border.Top, max(width-3-lipgloss.Width(title), 0))
	box := []string{rule.Paint(border.TopLeft+border.Top) + c.Styles.Dim.Paint(title) + rule.Paint(rest+border.TopRight)}
	for _, line := range Pad(First(lines, height-2), height-2) {
		box = append(box, rule.Paint(border.Left)+" "+Fit(line, width-BoxInset)+" "+rule.Paint(border.Right))
	}
	return append(box, rule.Paint(border.BottomLeft+strings.Repeat(border.Bottom, max(width-2, 0))+border.BottomRight))
}

// Pad adds blank lines until there are this many.
func Pad(lines []string, height int) []string {
	return slices.Concat(lines, make([]string, max(height-len(lines), 0)))
}

// SideBySide puts right beside left, whose lines are made this wide.
func SideBySide(left []string, width int, right []string) []string {
	height := max(len(left), len(right))
	left, right = Pad(left, height), Pad(right, height)
	lines := make([]string, height)
	for i := range lines {
		lines[i] = Fit(left[i], width) + right[i]
	}
	return lines
}
