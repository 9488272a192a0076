package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
)

// Question is what a dialog shows.
type Question struct {
	Title, Text string
	Answers     []Item
}

// Dialog is a screen that asks to choose one of a few things.
type Dialog struct {
	Ask  func(Context) Question
	List List
}

// Alert opens a dialog that reports an error.
func Alert(err error) Intent {
	return Open{&Dialog{Ask: func(ctx Context) Question {
		return Question{ctx.T("title"), ctx.Text.Err(err), []Item{{Label: ctx.T("menu.ok"), Choose: Back{}}}}
	}}}
}

// Confirmation is the message ids of a question that is asked before something is done.
type Confirmation struct{ Title, Text, No, Yes string }

// Confirm opens a dialog that runs an action only if the player says yes.
func Confirm(c Confirmation, yes Action) Intent {
	return Open{&Dialog{Ask: func(ctx Context) Question {
		return Question{ctx.T(c.Title), ctx.T(c.Text), []Item{
			{Label: ctx.T(c.No), Choose: Back{}},
			{Label: ctx.T(c.Yes), Choose: Sequence{Back{}, yes}},
		}}
	}}}
}

// Update implements [Screen].
func (d *Dialog) Update(ctx Context, msg tea.Msg) Intent {
	question := d.Ask(ctx)
	_, _, list := question.layout(ctx)
	if chosen := d.List.Update(ctx, msg, question.Answers, list.Height); chosen != nil {
		return chosen
	}
	return ctx.Keys.Common(msg)
}

// layout gives the answers their room before the text.
func (q Question) layout(ctx Context) (frame Frame, text []string, list Rect) {
	for paragraph := range strings.SplitSeq(q.Text, "\n") {
		text = append(text, ctx.Paragraph(ctx.Styles.Dim, paragraph)...)
	}
	if text != nil {
		text = append(text, "")
	}
	frame = ctx.Frame(len(text) + len(q.Answers))
	text = First(text, frame.Height-len(q.Answers))
	return frame, text, ctx.MenuArea(frame.Y+len(text), frame.Height-len(text))
}

// View implements [Screen].
func (d *Dialog) View(ctx Context) *Page {
	question := d.Ask(ctx)
	frame, text, list := question.layout(ctx)
	page := frame.Page(ctx, ctx.Styles.Accent.Paint(question.Title), ctx.Keys.Choose, ctx.Keys.Back)
	page.Center(frame.Y, text...)
	d.List.Draw(page, question.Answers, list)
	return page
}
