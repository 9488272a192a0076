package board

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/format"
	"minesweeper/internal/round"
	"minesweeper/model/internal/ui"
)

// Clipboard puts text on the system's clipboard. It may be nil.
type Clipboard func(text string) error

// Code copies a board's code, and says what is known of how that went.
type Code struct {
	copying ui.Request
	code    string
	// confirmed says that the system's clipboard took it. A terminal never tells.
	confirmed bool
}

// CopiedMsg is for [Code.Finish].
type CopiedMsg struct {
	id        ui.RequestID
	code      string
	confirmed bool
}

// Copy starts copying a board's code.
func (c *Code) Copy(clipboard Clipboard, setup round.Setup) tea.Cmd {
	_, id := c.copying.Start()
	return func() tea.Msg {
		code := format.Code(setup.Layout, setup.Start)
		confirmed := clipboard != nil && clipboard(code) == nil
		return CopiedMsg{id, code, confirmed}
	}
}

// Finish asks the terminal to copy the code as well, which works over SSH.
func (c *Code) Finish(msg CopiedMsg) tea.Cmd {
	if !c.copying.Finish(msg.id) {
		return nil
	}
	c.code, c.confirmed = msg.code, msg.confirmed
	return tea.SetClipboard(msg.code)
}

// Hide takes the notes away.
func (c *Code) Hide() { c.code = "" }

// Notes show a copied code whole if it fits two lines. A part of one is no use.
func (c *Code) Notes(ctx ui.Context) []string {
	long := len(c.code) > format.ShortCode
	dim := ctx.Styles.Dim
	switch {
	case c.code == "":
		return nil
	case long && c.confirmed:
		return ctx.Paragraph(dim, ctx.T("code.copied_long", len(c.code)))
	case long:
		return ctx.Paragraph(dim, ctx.T("code.offered_long", len(c.code)))
	case c.confirmed:
		return append(ctx.Paragraph(ctx.Styles.Strong, c.code), ctx.Paragraph(dim, ctx.T("code.copied"))...)
	default:
		return append(ctx.Paragraph(ctx.Styles.Strong, c.code), ctx.Paragraph(dim, ctx.T("code.offered"))...)
	}
}
