package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/internal/text/say"
)

// Document is a screen of text that scrolls. The function gives its content.
type Document struct {
	Content  func(Context) Content
	scroller Scroller
}

// Content is what a document shows, and the keys that leave it.
type Content struct {
	Title   string // painted
	Lines   []string
	Buttons []key.Binding
	Close   []key.Binding
	Forward []key.Binding // close it too, and then act on the screen below
	Help    Intent        // takes its place at the key for help; may be nil
}

// Update implements [Screen].
func (d *Document) Update(ctx Context, msg tea.Msg) Intent {
	content := d.Content(ctx)
	d.scroller.Update(ctx, msg, len(content.Lines), ctx.Frame(len(content.Lines)).Height)
	switch pressed, _ := msg.(KeyMsg); {
	case key.Matches(pressed, content.Close...):
		return Back{}
	case key.Matches(pressed, content.Forward...):
		return Sequence{Back{}, pressed}
	case key.Matches(pressed, ctx.Keys.Help) && content.Help != nil:
		return Sequence{Back{}, content.Help}
	default:
		return ctx.Keys.Common(msg)
	}
}

// View implements [Screen].
func (d *Document) View(ctx Context) *Page {
	content := d.Content(ctx)
	frame := ctx.Frame(len(content.Lines))
	page := frame.Page(ctx, content.Title, content.Buttons...)
	d.scroller.Draw(page, frame.Y, frame.Height, content.Lines)
	return page
}

// Explanation is the help of one screen.
type Explanation struct {
	Paragraphs []string
	Keys       []key.Binding
}

// Explain opens the help of a screen. The title is a message id.
func Explain(title string, explain func(Context) Explanation) Intent {
	return Open{&Document{Content: func(ctx Context) Content {
		ctx.Width-- // for the scroller's arrows
		explanation := explain(ctx)
		var lines []string
		for _, paragraph := range explanation.Paragraphs {
			lines = append(append(lines, Wrap(paragraph, ctx.Room())...), "")
		}
		var rows [][]string
		for _, b := range explanation.Keys {
			rows = append(rows, []string{ctx.Styles.Strong.Paint(b.Help().Key), b.Help().Desc})
		}
		for _, line := range say.Table("ll", rows) {
			lines = append(lines, ansi.Truncate(line, ctx.Room(), ""))
		}
		return Content{Title: ctx.Title(title), Lines: lines, Buttons: []key.Binding{ctx.Keys.Back}, Close: []key.Binding{ctx.Keys.Help}}
	}}}
}
