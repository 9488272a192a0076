package terminal

// Konsole shows an old picture behind new text, and foot keeps it when the
// characters under it are deleted. In both, scrolling some lines shifts pictures
// onto others. This file would be needless if Bubble Tea erased each Sixel picture
// that it drops, and did not scroll lines while such pictures are on the screen.

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// frame is where the pictures and the lines of a view stand.
type frame struct {
	pictures image.Rectangle
	lines    map[string][]int // the numbers of the lines that have each text, whatever its colours
}

// KeepsOldPictures reports whether each view must go through [Model.ClearOldPictures].
func (t *Model) KeepsOldPictures() bool { return t.abilities().keepsOldPictures && t.takesPictures() }

// ClearOldPictures clears the screen if the last view's pictures have moved or
// gone. It does so too when a line of text has moved, which Bubble Tea does by scrolling.
//
// After a resize it takes the pictures out of the view, until the size of a cell is
// known. If the font has shrunk, they would scroll the screen and leave parts beyond any clearing.
func (t *Model) ClearOldPictures(view *tea.View) tea.Cmd {
	if t.isCellInDoubt {
		view.Images = nil
	}
	before, now := t.lastFrame, frameOf(*view)
	t.lastFrame = now
	if !before.pictures.Empty() && (now.pictures != before.pictures || now.hasMovedLine(before)) {
		return tea.ClearScreen
	}
	return nil
}

func frameOf(view tea.View) frame {
	f := frame{lines: map[string][]int{}}
	if len(view.Images) == 0 {
		return f
	}
	for _, picture := range view.Images {
		f.pictures = f.pictures.Union(image.Rect(picture.X, picture.Y, picture.X+picture.Width, picture.Y+picture.Height))
	}
	for y, line := range strings.Split(ansi.Strip(view.Content), "\n") {
		line = strings.TrimRight(line, " ")
		f.lines[line] = append(f.lines[line], y)
	}
	return f
}

// hasMovedLine reports whether a text that stands once in each frame is on another line now.
func (f frame) hasMovedLine(before frame) bool {
	for text, is := range f.lines {
		if was := before.lines[text]; len(is) == 1 && len(was) == 1 && is[0] != was[0] {
			return true
		}
	}
	return false
}
