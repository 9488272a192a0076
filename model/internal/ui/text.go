package ui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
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
