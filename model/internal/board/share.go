package board

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/model/internal/ui"
)

// longestShown is the widest line to post that is shown. A part of one is no use.
const longestShown = 2 * ui.TextWidth

// Share copies a line to post, and says what is known of how that went.
type Share struct {
	copying    ui.Job
	confirming ui.Job
	line       string
	// confirmed says that the system's clipboard took it. A terminal never reports that.
	confirmed bool
}

// Copy writes the line in the background, and copies it. It asks the terminal
// to copy the line as well, which works over SSH.
func (s *Share) Copy(ctx ui.Context, write func() string) {
	ui.Run(ctx, &s.copying, func(context.Context) string { return write() }, s.offer)
}

// offer shows the line at once, since the system's clipboard may never answer.
func (s *Share) offer(ctx ui.Context, line string) ui.Intent {
	s.line, s.confirmed = line, false
	ctx.Scope.Queue(tea.SetClipboard(line))
	if ctx.Clipboard != nil {
		ui.Load(ctx, &s.confirming, &s.confirmed, func(context.Context) bool { return ctx.Clipboard(line) == nil })
	}
	return nil
}

// Close takes the notes away at any key, and reports whether that was all that the key was for.
func (s *Share) Close(ctx ui.Context, pressed ui.KeyMsg) bool {
	wasShown := s.line != ""
	s.line = ""
	return wasShown && key.Matches(pressed, ctx.Keys.Escape)
}

// Drop takes the notes away, and gives up on a line that is still to come.
func (s *Share) Drop() {
	s.copying.Cancel()
	s.confirming.Cancel()
	s.line = ""
}

// Notes show the line that was copied, if all of it fits a height, and say how that went. They are nil without one.
func (s *Share) Notes(ctx ui.Context, height int) []string {
	if s.line == "" {
		return nil
	}
	said, saidAlone := "code.offered", "code.offered_long"
	if s.confirmed {
		said, saidAlone = "code.copied", "code.copied_long"
	}
	if lipgloss.Width(s.line) <= longestShown {
		notes := append(s.lines(ctx), ctx.Paragraph(ctx.Styles.Dim, ctx.T(said))...)
		if len(notes) <= height {
			return notes
		}
	}
	return ctx.Paragraph(ctx.Styles.Dim, ctx.T(saidAlone, len(s.line)))
}

// lines breaks the line between its parts, where each of them fits.
func (s *Share) lines(ctx ui.Context) []string {
	var lines []string
	for part := range strings.SplitAfterSeq(s.line, "| ") {
		last := len(lines) - 1
		if last >= 0 && lipgloss.Width(lines[last]+part) <= ctx.Room() {
			lines[last] += part
		} else {
			lines = append(lines, part)
		}
	}
	var painted []string
	for _, line := range lines {
		painted = append(painted, ctx.Paragraph(ctx.Styles.Strong, strings.TrimSpace(line))...)
	}
	return painted
}
