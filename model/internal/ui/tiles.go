package ui

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/styles"
)

// A row of pictures is blank lines with a mark in front. Like a link's, the mark
// takes no room and moves with the text. So pictures are drawn just where their
// lines end up, and not at all if those are left out.
const picturesStart = "\x1b[>" // then the row's number, and a z

// Tiles returns the lines of a row of tiles, which must be drawn one under the other.
func (c Context) Tiles(tiles []styles.Tile, size styles.TileSize) []string {
	if !size.IsPicture {
		return c.Styles.Row(tiles, size)
	}
	lines := slices.Repeat([]string{c.Styles.Backdrop(len(tiles) * size.Width)}, size.Height)
	if c.marked == nil { // a screen is measuring its text in Update
		return lines
	}
	row := make([]tea.Image, len(tiles))
	for i, tile := range tiles {
		picture := c.Styles.Picture(tile, size)
		row[i] = tea.Image{Image: picture.Image, Key: picture.Key, X: i * size.Width, Width: size.Width, Height: size.Height}
	}
	lines[0] = picturesStart + strconv.Itoa(len(c.marked.pictures)) + "z" + lines[0]
	c.marked.pictures = append(c.marked.pictures, row)
	return lines
}

// View returns the page with its pictures in their places.
func (p *Page) View() tea.View {
	if p.marked == nil || p.marked.pictures == nil {
		return tea.NewView(p.String())
	}
	lines := strings.Split(p.String(), "\n")
	images := make([]tea.Image, 0, len(p.marked.pictures)*len(p.marked.pictures[0]))
	for y := range lines {
		for strings.Contains(lines[y], picturesStart) {
			before, rest, _ := strings.Cut(lines[y], picturesStart)
			number, rest, _ := strings.Cut(rest, "z")
			row, _ := strconv.Atoi(number) // Tiles wrote it
			x := lipgloss.Width(before)
			for _, image := range p.marked.pictures[row] {
				image.X += x
				image.Y = y
				images = append(images, image)
			}
			lines[y] = before + rest
		}
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.Images = images
	return view
}
