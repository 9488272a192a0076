package model

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// probeColumn is where the block is drawn, from 1. Further left, the terminal's
// answer from its first row could be taken for F3 with a modifier.
const probeColumn = 20

// blockWidth finds out whether the terminal draws block characters two columns
// wide, as some Chinese ones do. Nothing waits for the answer.
type blockWidth struct{ asked, wide bool }

// ask draws a block, asks where the cursor is then, and erases the block. It does so only once.
func (b *blockWidth) ask() tea.Cmd {
	if b.asked {
		return nil
	}
	b.asked = true
	toColumn := ansi.CursorHorizontalAbsolute(probeColumn)
	probe := toColumn + "▀" + ansi.RequestCursorPositionReport + toColumn + ansi.EraseLineRight + "\r"
	return tea.Sequence(tea.Raw(probe), tea.ClearScreen) // a frame may have been drawn already
}

func (b *blockWidth) answer(cursor tea.CursorPositionMsg) {
	column := cursor.X + 1
	b.wide = column-probeColumn == 2
}
