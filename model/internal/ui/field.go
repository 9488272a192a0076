package ui

import (
	"cmp"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// NewField returns a text input in the terminal's own colours. A limit of 0 is none.
func NewField(value string, limit int) textinput.Model {
	field := textinput.New()
	field.Prompt = ""
	field.CharLimit = limit
	field.KeyMap.Paste.SetEnabled(false) // the terminal pastes; no clipboard program is run
	field.SetStyles(textinput.Styles{})
	field.SetValue(value)
	field.Focus()
	return field
}

// Edit passes a [KeyMsg] as it was typed, or a paste, to a field.
func Edit(field *textinput.Model, msg tea.Msg) {
	if key, ok := msg.(KeyMsg); ok {
		msg = key.Typed
	}
	*field, _ = field.Update(msg) // its only command blinks the cursor
}

// Form is a screen that asks for one line of text.
type Form struct {
	Title, About, Enter string // message ids; Enter labels that key
	Field               textinput.Model
	Submit              func(ctx Context, text string) Intent
	// Pasted is a paste with its line breaks, which the field turns into spaces.
	// It is what is submitted, for as long as the field holds nothing else.
	Pasted string
	// Problem is shown in place of About, until the text changes.
	Problem error

	isEdited bool
}

// Update implements [Screen].
func (f *Form) Update(ctx Context, msg tea.Msg) Intent {
	if _, ok := msg.(tea.PasteMsg); ok && !f.isEdited { // it takes the place of a suggestion
		f.Field.Reset()
	}
	before := f.Field.Value()
	switch pressed, _ := msg.(KeyMsg); {
	case key.Matches(pressed, ctx.Keys.Escape):
		return Back{}
	case key.Matches(pressed, ctx.Keys.Enter):
		return f.Submit(ctx, cmp.Or(f.Pasted, before))
	}
	f.Field.SetWidth(ctx.Room() - 1)
	Edit(&f.Field, msg)
	if f.Field.Value() != before {
		f.Pasted, f.Problem, f.isEdited = "", nil, true
	}
	if paste, ok := msg.(tea.PasteMsg); ok && before == "" {
		f.Pasted = paste.Content
	}
	return nil
}

// View implements [Screen].
func (f *Form) View(ctx Context) *Page {
	const fieldLines, minNoteLines = 3, 2
	note := ctx.Paragraph(ctx.Styles.Dim, ctx.T(f.About))
	if f.Problem != nil {
		note = ctx.Paragraph(ctx.Styles.Bad, ctx.Text.Err(f.Problem))
	}
	frame := ctx.Frame(fieldLines + max(len(note), minNoteLines))
	page := frame.Page(ctx, ctx.Title(f.Title), ctx.Relabel(ctx.Keys.Enter, f.Enter), ctx.Keys.Escape)
	rule := strings.Repeat(ctx.Styles.Glyphs.ToDo, ctx.Room())
	page.Center(frame.Y, Fit(f.Field.View(), ctx.Room()), ctx.Styles.Dim.Paint(rule))
	page.Center(frame.Y+fieldLines, First(note, frame.Height-fieldLines)...)
	return page
}
