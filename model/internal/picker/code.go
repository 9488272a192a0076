package picker

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

// codeForm asks for a board code, or anything else that --board takes.
type codeForm struct {
	field textinput.Model
	// pasted is a paste with its line breaks, which the field turns into spaces.
	// It counts for as long as the field holds nothing else.
	pasted  string
	reading ui.Request
	problem error
}

type readMsg struct {
	id    ui.RequestID
	setup round.Setup
	err   error
}

// newCodeForm returns the form, with what was pasted into the menu, if anything.
func newCodeForm(pasted string) *codeForm {
	f := &codeForm{field: ui.NewField(0), pasted: pasted}
	f.field.SetValue(pasted)
	return f
}

// Update implements [ui.Screen].
func (f *codeForm) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	f.field.SetWidth(ctx.Room() - 1)
	switch msg := msg.(type) {
	case ui.KeyMsg:
		if key.Matches(msg, ctx.Keys.Escape) {
			return ui.Back{}, nil
		}
		if key.Matches(msg, ctx.Keys.Enter) {
			return nil, f.read()
		}
		f.edit(msg)
	case tea.PasteMsg:
		empty := f.field.Value() == ""
		f.edit(msg)
		if empty {
			f.pasted = msg.Content
		}
	case readMsg:
		if !f.reading.Finish(msg.id) {
			return nil, nil
		}
		f.problem = msg.err
		if msg.err == nil {
			return ui.Back{Answer: startMsg{msg.setup}}, nil
		}
	}
	return nil, nil
}

func (f *codeForm) edit(msg tea.Msg) {
	before := f.field.Value()
	ui.Edit(&f.field, msg)
	if f.field.Value() != before {
		f.pasted = ""
		f.problem = nil
	}
}

func (f *codeForm) read() tea.Cmd {
	text := f.pasted
	if text == "" {
		text = f.field.Value()
	}
	text = strings.TrimSpace(text)
	if text == "" {
		return nil
	}
	_, id := f.reading.Start()
	return func() tea.Msg {
		setup, err := format.LoadBoard(text, nil)
		return readMsg{id, setup, err}
	}
}

// View implements [ui.Screen].
func (f *codeForm) View(ctx ui.Context) *ui.Page {
	note := ctx.Paragraph(ctx.Styles.Dim, ctx.T("code.about"))
	if f.problem != nil {
		note = ctx.Paragraph(ctx.Styles.Bad, ctx.Text.Err(f.problem))
	}
	return ui.FieldPage(ctx, ctx.Title("code.title"), f.field, note, ctx.Relabel(ctx.Keys.Enter, "key.play"))
}
