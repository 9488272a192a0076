package board

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/model/internal/ui"
)

// longestShown is the widest line to post that is shown. A part of one is no use.
const longestShown = 2 * ui.TextWidth

// Share copies a line to post, and says what is known of how that went.
type Share struct {
	copying ui.Job
	line    string
	// confirmed says that the system's clipboard took it. A terminal never tells.
	confirmed bool
}

// Copy writes the line in the background, and copies it. It asks the terminal
// to copy the line as well, which works over SSH.
func (s *Share) Copy(ctx ui.Context, write func() string) {
	s.copying.Start(ctx, func(context.Context) ui.Intent {
		line := write()
		confirmed := ctx.Clipboard != nil && ctx.Clipboard(line) == nil
		return ui.Action(func(ctx ui.Context) ui.Intent {
			s.line, s.confirmed = line, confirmed
			ctx.Scope.Queue(tea.SetClipboard(line))
			return nil
		})
	})
}

// Hide takes the notes away.
func (s *Share) Hide() { s.line = "" }

// Drop takes the notes away, and gives up on a line that is still to come.
func (s *Share) Drop() {
	s.copying.Cancel()
	s.Hide()
}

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
