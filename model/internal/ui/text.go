package ui

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/text/say"
)

// Spaces returns n spaces, or none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Fit cuts or pads text to a width.
func Fit(text string, width int) string {
	text = ansi.Truncate(text, max(width, 0), "")
	return text + Spaces(width-lipgloss.Width(text))
}

// Widest returns the width of the widest line.
func Widest(lines []string) int {
	widest := 0
	for _, line := range lines {
		widest = max(widest, lipgloss.Width(line))
	}
	return widest
}

// First returns up to n lines.
func First(lines []string, n int) []string { return lines[:Clamp(n, 0, len(lines))] }

// Clamp brings n into a range. If the range is empty, low wins.
func Clamp(n, low, high int) int { return max(min(n, high), low) }

// Figures lays figures out in three columns, in one, or not lined up at all: whichever fits.
func (c Context) Figures(rows say.Figures) []string {
	painted := make(say.Figures, len(rows))
	for i, row := range rows {
		for figure := range slices.Chunk(row, 2) {
			painted[i] = append(painted[i], c.Styles.Dim.Paint(figure[0]), c.Styles.Strong.Paint(figure[1])+" ")
		}
	}
	if lines := painted.Lines(); Widest(lines) <= c.Width {
		return lines
	}
	if lines := painted.Stacked().Lines(); Widest(lines) <= c.Room() {
		return lines
	}
	var lines []string
	for _, figure := range painted.Stacked() {
		lines = append(lines, Spread(figure, c.Room())...)
	}
	return lines
}
