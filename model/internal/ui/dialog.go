package ui

import tea "charm.land/bubbletea/v2"

// Dialog is a screen that asks to choose one of a few things. Each item's
// message is an [Intent], such as [Back] with an answer.
type Dialog struct {
	Title    string
	Question string
	Items    []Item
	List     List
}

// Alert returns a dialog that tells of an error.
func Alert(ctx Context, err error) *Dialog {
	return &Dialog{
		Title:    ctx.T("title"),
		Question: ctx.Text.Err(err),
		Items:    []Item{{Label: ctx.T("menu.ok"), Choose: Back{}}},
	}
}

// Update implements [Screen].
func (d *Dialog) Update(ctx Context, msg tea.Msg) (Intent, tea.Cmd) {
	_, _, list := d.layout(ctx)
	chosen := d.List.Update(ctx, msg, d.Items, list.Height)
	if intent, ok := chosen.(Intent); ok {
		return intent, nil
	}
	if msg, ok := msg.(KeyMsg); ok {
		return ctx.Keys.Common(msg), nil
	}
	return nil, nil
}

// layout gives the items their room before the question.
func (d *Dialog) layout(ctx Context) (frame Frame, question []string, list Rect) {
	question = ctx.Paragraph(ctx.Styles.Dim, d.Question)
	if question != nil {
		question = append(question, "")
	}
	frame = ctx.Frame(len(question) + len(d.Items))
	question = First(question, frame.Height-len(d.Items))
	return frame, question, ctx.MenuArea(frame.Y+len(question), frame.Height-len(question))
}

// View implements [Screen].
func (d *Dialog) View(ctx Context) *Page {
	frame, question, list := d.layout(ctx)
	page := frame.Page(ctx, ctx.Styles.Accent.Paint(d.Title), ctx.Keys.Choose, ctx.Keys.Back)
	page.Center(frame.Y, question...)
	d.List.Draw(page, d.Items, list)
	return page
}
