package say

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// Alignment has a letter for each column of a table: l for left, r for right.
type Alignment string

const columnGap = "  "

// Table lines up rows. Lip Gloss's own table styles every cell, which makes it
// too slow for a long history.
func Table(align Alignment, rows [][]string) []string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for col, cell := range row {
			widths[col] = max(widths[col], lipgloss.Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		cells := make([]string, len(row))
		for col, cell := range row {
			padding := strings.Repeat(" ", widths[col]-lipgloss.Width(cell))
			if align[col] == 'r' {
				cells[col] = padding + cell
			} else {
				cells[col] = cell + padding
			}
		}
		lines[i] = strings.TrimRight(strings.Join(cells, columnGap), " ")
	}
	return lines
}
