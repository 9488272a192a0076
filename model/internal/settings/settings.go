// Package settings is the screen that changes the settings, and shows their effect at once.
package settings

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/config"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

const (
	noteLines = 3
	// The list scrolls to leave room for a preview, but is never shorter than minListLines for that.
	minListLines    = 11
	minPreviewLines = 4
)

// Model is the screen. Its zero value is ready to show.
type Model struct {
	list    ui.List
	saving  ui.Job
	unsaved error
}

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	items, _ := m.rows(ctx)
	_, list := layout(ctx, len(items))
	if chosen := m.list.Update(ctx, msg, items, list.Height); chosen != nil {
		return chosen
	}
	return ctx.Keys.Common(msg)
}

func (m *Model) turn(option config.Option, steps int) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		option.Turn(ctx.Settings, steps)
		m.save(ctx, option)
		return ui.SettingsChanged
	}
}

func (m *Model) askName(ctx ui.Context) ui.Intent {
	form := &ui.Form{Title: "setting.name", About: "about.name", Enter: "key.choose", Field: ui.NewField(ctx.Settings.Name, config.MaxName)}
	form.Submit = func(ui.Context, string) ui.Intent {
		return ui.Sequence{ui.Back{}, m.setName(form.Field.Value())} // the field has cut any paste to size
	}
	return ui.Open{Screen: form}
}

func (m *Model) setName(name string) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		m.unsaved = config.NameOption.Set(ctx.Settings, name)
		if m.unsaved == nil {
			m.save(ctx, config.NameOption)
		}
		return nil
	}
}

func (m *Model) save(ctx ui.Context, option config.Option) {
	ctx.SaveSettings(&m.saving, func(err error) { m.unsaved = err }, option)
}

// rows returns the list, and the name of each of its lines, which is empty for a gap or a heading.
func (m *Model) rows(ctx ui.Context) (items []ui.Item, names []string) {
	add := func(name string, item ui.Item) {
		items = append(items, item)
		names = append(names, name)
	}
	addOptions := func(options []config.Option) {
		for _, option := range options {
			add(option.Name, m.item(ctx, option))
		}
	}
	add("tiles", ui.Item{Label: ctx.T("setting.tiles"), Detail: ctx.T("tiles." + string(ctx.Styles.Options().Kind())), Choose: ui.OpenTiles})
	addOptions(config.CommonOptions)
	add("", ui.Item{})
	add("", ui.Item{Heading: ctx.T("settings.more")})
	addOptions(config.OtherOptions)
	return items, names
}

func (m *Model) item(ctx ui.Context, option config.Option) ui.Item {
	item := ui.Item{Label: ctx.T("setting." + option.Name), Detail: option.Get(ctx.Settings), Choose: ui.Action(m.askName)}
	if option.Values != nil {
		item.Detail = ctx.T("value." + item.Detail)
		item.Choose = m.turn(option, 1)
		item.TurnBack = m.turn(option, -1)
	}
	return item
}

func layout(ctx ui.Context, lines int) (frame ui.Frame, list ui.Rect) {
	frame = ctx.Frame(lines + 1 + noteLines + previewLines)
	height := ui.Clamp(frame.Height-1-noteLines-minPreviewLines, minListLines, lines)
	return frame, ctx.MenuArea(frame.Y, min(frame.Height, height))
}

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	items, names := m.rows(ctx)
	frame, list := layout(ctx, len(items))
	page := frame.Page(ctx, ctx.Title("menu.settings"), ctx.Pair("key.change", ctx.Keys.Left, ctx.Keys.Right), ctx.Keys.Back)
	m.list.Draw(page, items, list)
	y := list.Y + list.Height + 1
	room := frame.Y + frame.Height - y
	page.Center(y, ui.First(m.note(ctx, names[m.list.Selected]), min(room, noteLines))...)
	page.Center(y+noteLines, preview(ctx, room-noteLines)...)
	return page
}

// note explains the selected setting, and says where the file is.
func (m *Model) note(ctx ui.Context, name string) []string {
	if m.unsaved != nil {
		return ctx.Paragraph(ctx.Styles.Bad, ctx.T("settings.unsaved", m.unsaved))
	}
	note := ctx.Paragraph(ctx.Styles.Dim, ctx.T("about."+name))
	if ctx.Settings.File == nil {
		return note
	}
	where := ctx.Paragraph(ctx.Styles.Dim, ctx.T("settings.file", i18n.Clean(ctx.Settings.File.Path())))
	if len(note)+len(where) > noteLines {
		return note
	}
	return append(note, where...)
}
