package board

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/model/internal/ui"
)

// longestShown is the widest line to post that is shown. A part of one is no use.
const longestShown = 2 * ui.TextWidth

// Clipboard puts text on the system's clipboard. It may be nil.
type Clipboard func(text string) error

// Share copies a line to post, and says what is known of how that went.
type Share struct {
	copying ui.Request
	line    string
	// confirmed says that the system's clipboard took it. A terminal never tells.
	confirmed bool
}

// CopiedMsg is for [Share.Finish].
type CopiedMsg struct {
	id        ui.RequestID
	line      string
	confirmed bool
}

// Copy writes the line in the background, and copies it.
func (s *Share) Copy(clipboard Clipboard, write func() string) tea.Cmd {
	_, id := s.copying.Start()
	return func() tea.Msg {
		line := write()
		confirmed := clipboard != nil && clipboard(line) == nil
		return CopiedMsg{id, line, confirmed}
	}
}

// Finish asks the terminal to copy the line as well, which works over SSH.
func (s *Share) Finish(msg CopiedMsg) tea.Cmd {
	if !s.copying.Finish(msg.id) {
		return nil
	}
	s.line, s.confirmed = msg.line, msg.confirmed
	return tea.SetClipboard(msg.line)
}

// Hide takes the notes away.
func (s *Share) Hide() { s.line = "" }

// Notes show the line that was copied, or are nil.
func (s *Share) Notes(ctx ui.Context) []string {
	long := lipgloss.Width(s.line) > longestShown
	dim := ctx.Styles.Dim
	switch {
	case s.line == "":
		return nil
	case long && s.confirmed:
		return ctx.Paragraph(dim, ctx.T("code.copied_long", len(s.line)))
	case long:
		return ctx.Paragraph(dim, ctx.T("code.offered_long", len(s.line)))
	case s.confirmed:
		return append(ctx.Paragraph(ctx.Styles.Strong, s.line), ctx.Paragraph(dim, ctx.T("code.copied"))...)
	default:
		return append(ctx.Paragraph(ctx.Styles.Strong, s.line), ctx.Paragraph(dim, ctx.T("code.offered"))...)
	}
}
