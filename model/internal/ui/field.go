package ui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// NewField returns a text input in the terminal's own colours. A limit of 0 is none.
func NewField(limit int) textinput.Model {
	field := textinput.New()
	field.Prompt = ""
	field.CharLimit = limit
	field.KeyMap.Paste.SetEnabled(false) // the terminal pastes; no clipboard program is run
	field.SetStyles(textinput.Styles{})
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

// FieldPage draws a screen that asks for one line of text.
func FieldPage(ctx Context, title string, field textinput.Model, note []string, enter key.Binding) *Page {
	const fieldLines, leastNoteLines = 3, 2
	frame := ctx.Frame(fieldLines + max(len(note), leastNoteLines))
	page := frame.Page(ctx, title, enter, ctx.Keys.Escape)
	rule := strings.Repeat(ctx.Styles.Glyphs.ToDo, ctx.Room())
	page.Center(frame.Y, Fit(field.View(), ctx.Room()), ctx.Styles.Dim.Paint(rule))
	page.Center(frame.Y+fieldLines, First(note, frame.Height-fieldLines)...)
	return page
}
