package settings

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/config"
	"minesweeper/model/internal/ui"
)

// nameForm asks for the player's name.
type nameForm struct{ field textinput.Model }

func newNameForm(name string) *nameForm {
	field := ui.NewField(config.MaxName)
	field.SetValue(name)
	return &nameForm{field}
}

// Update implements [ui.Screen].
func (f *nameForm) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	f.field.SetWidth(ctx.Room() - 1)
	switch msg := msg.(type) {
	case ui.KeyMsg:
		if key.Matches(msg, ctx.Keys.Escape) {
			return ui.Back{}, nil
		}
		if key.Matches(msg, ctx.Keys.Enter) {
			return ui.Back{Answer: nameMsg{f.field.Value()}}, nil
		}
		ui.Edit(&f.field, msg)
	case tea.PasteMsg:
		ui.Edit(&f.field, msg)
	}
	return nil, nil
}

// View implements [ui.Screen].
func (f *nameForm) View(ctx ui.Context) *ui.Page {
	note := ctx.Paragraph(ctx.Styles.Dim, ctx.T("about.name"))
	return ui.FieldPage(ctx, ctx.Title("setting.name"), f.field, note, ctx.Keys.Enter)
}
