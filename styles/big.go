package styles

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// shape is a small picture: '#' is ink, and 'o' a second colour.
type shape [5]string

var font = map[rune]shape{
	'0': {"###", "# #", "# #", "# #", "###"},
	'1': {" # ", "## ", " # ", " # ", "###"},
	'2': {"###", "  #", "###", "#  ", "###"},
	'3': {"###", "  #", " ##", "  #", "###"},
	'4': {"# #", "# #", "###", "  #", "  #"},
	'5': {"###", "#  ", "###", "  #", "###"},
	'6': {"###", "#  ", "###", "# #", "###"},
	'7': {"###", "  #", "  #", " # ", " # "},
	'8': {"###", "# #", "###", "# #", "###"},
	'9': {"###", "# #", "###", "  #", "###"},
	'.': {" ", " ", " ", " ", "#"},
	':': {" ", "#", " ", "#", " "},
}

// Big draws a figure three lines high, or returns it as it is where block
// characters cannot be used. It knows digits, '.' and ':'.
func (s *Styles) Big(paint Ink, figure string) []string {
	if s.Flat {
		return []string{paint.Paint(figure)}
	}
	var rows [6]string
	for _, r := range figure {
		for y, row := range font[r] {
			rows[y] += row + " "
		}
	}
	rows[5] = strings.Repeat(" ", len(rows[0]))
	// A reversed blank fills its cell, as a full block does not in every font.
	solid, upper, lower := paint.Paint(reversed.Paint(" ")), paint.Paint("▀"), paint.Paint("▄")
	lines := make([]string, 3)
	for i := range lines {
		var line strings.Builder
		for x := range len(rows[0]) - 1 {
			switch top, bottom := rows[2*i][x] == '#', rows[2*i+1][x] == '#'; {
			case top && bottom:
				line.WriteString(solid)
			case top:
				line.WriteString(upper)
			case bottom:
				line.WriteString(lower)
			default:
				line.WriteByte(' ')
			}
		}
		lines[i] = line.String()
	}
	return lines
}

var reversed = ink(lipgloss.NewStyle().Reverse(true))
