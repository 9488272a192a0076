package ui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/say"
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

// Clamp brings n into a range. If the range is empty, least wins.
func Clamp(n, least, most int) int { return max(min(n, most), least) }

// Figures lays figures out in three columns, or in one if those do not fit.
func (c Context) Figures(rows say.Figures) []string {
	var narrow say.Figures
	wide := make(say.Figures, len(rows))
	for col := 0; col < len(rows[0]); col += 2 {
		for i, row := range rows {
			if col >= len(row) {
				continue
			}
			figure := []string{c.Styles.Dim.Paint(row[col]), c.Styles.Strong.Paint(row[col+1]) + " "}
			narrow = append(narrow, figure)
			wide[i] = append(wide[i], figure...)
		}
	}
	if lines := wide.Lines(); Widest(lines) <= c.Width {
		return lines
	}
	return narrow.Lines()
}
