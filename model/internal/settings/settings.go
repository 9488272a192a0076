// Package settings is the screen that changes the settings, and shows their effect at once.
package settings

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/config"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

const noteLines = 3

// Model is the screen. Its zero value is ready to show.
type Model struct {
	list    ui.List
	saving  ui.Request
	unsaved error
}

type (
	turnMsg struct {
		option int // in config.Options
		steps  int
	}
	askNameMsg struct{}
	nameMsg    struct{ name string }
	savedMsg   struct {
		id  ui.RequestID
		err error
	}
)

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	_, list := layout(ctx)
	chosen := m.list.Update(ctx, msg, items(ctx), list.Height)
	if chosen != nil {
		msg = chosen
	}
	switch msg := msg.(type) {
	case turnMsg:
		option := config.Options[msg.option]
		option.Turn(ctx.Settings, msg.steps)
		return ui.ApplySettings{}, m.save(ctx.Settings, option)
	case askNameMsg:
		return ui.Open{Screen: newNameForm(ctx.Settings.Name)}, nil
	case nameMsg:
		m.unsaved = config.NameOption.Set(ctx.Settings, msg.name)
		if m.unsaved == nil {
			return nil, m.save(ctx.Settings, config.NameOption)
		}
	case ui.KeyMsg:
		return ctx.Keys.Common(msg), nil
	case savedMsg:
		if m.saving.Finish(msg.id) {
			m.unsaved = msg.err
		}
	}
	return nil, nil
}

func (m *Model) save(settings *config.Settings, option config.Option) tea.Cmd {
	file := settings.File
	if file == nil {
		return nil
	}
	file.Note(settings, option)
	_, id := m.saving.Start()
	return func() tea.Msg { return savedMsg{id, file.Save()} }
}

func items(ctx ui.Context) []ui.Item {
	var items []ui.Item
	for i, option := range config.Options {
		item := ui.Item{Label: ctx.T("setting." + option.Name), Detail: option.Get(ctx.Settings), Choose: askNameMsg{}}
		if option.Values != nil {
			item.Detail = ctx.T("value." + item.Detail)
			item.Choose = turnMsg{i, 1}
			item.TurnBack = turnMsg{i, -1}
		}
		items = append(items, item)
	}
	return items
}

func layout(ctx ui.Context) (frame ui.Frame, list ui.Rect) {
	frame = ctx.Frame(len(config.Options) + 1 + noteLines + previewLines)
	return frame, ctx.MenuArea(frame.Y, min(frame.Height, len(config.Options)))
}

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	frame, list := layout(ctx)
	page := frame.Page(ctx, ctx.Title("menu.settings"), ctx.Pair("key.change", ctx.Keys.Left, ctx.Keys.Right), ctx.Keys.Back)
	m.list.Draw(page, items(ctx), list)
	y := list.Y + list.Height + 1
	room := frame.Y + frame.Height - y
	page.Center(y, ui.First(m.note(ctx), min(room, noteLines))...)
	page.Block(y+noteLines, preview(ctx, room-noteLines)...)
	return page
}

// note explains the selected setting, and says where the file is.
func (m *Model) note(ctx ui.Context) []string {
	if m.unsaved != nil {
		return ctx.Paragraph(ctx.Styles.Bad, ctx.T("settings.unsaved", m.unsaved))
	}
	note := ctx.Paragraph(ctx.Styles.Dim, ctx.T("about."+config.Options[m.list.Selected].Name))
	if ctx.Settings.File == nil {
		return note
	}
	where := ctx.Paragraph(ctx.Styles.Dim, ctx.T("settings.file", i18n.Clean(ctx.Settings.File.Path())))
	if len(note)+len(where) > noteLines {
		return note
	}
	return append(note, where...)
}
