// Package help is the screen with the rules, a legend and the keys. Its commands
// can be chosen as from a menu, so all of them work without letter keys.
package help

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const (
	keysWidth     = 9 // of a command's keys
	commandsWidth = 35
)

// Model is the screen.
type Model struct {
	// Board is the size of the board whose tiles the legend shows.
	Board engine.Size

	topic Topic
	list  ui.List
}

// New returns the help on a topic.
func New(topic Topic) *Model { return &Model{Board: engine.Beginner.Size(), topic: topic} }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	l := m.layout(ctx)
	if chosen := m.list.Update(ctx, msg, l.items, l.list.Height); chosen != nil {
		return chosen
	}
	switch pressed, _ := msg.(ui.KeyMsg); {
	case key.Matches(pressed, ctx.Keys.Help):
		return ui.Back{}
	case key.Matches(pressed, tilesButton(ctx)):
		return ui.Sequence{ui.Back{}, ui.OpenTiles}
	default:
		return ctx.Keys.Common(msg)
	}
}

// tilesButton is the way back from tiles that the terminal cannot draw.
func tilesButton(ctx ui.Context) key.Binding {
	if ctx.Styles.Options().IsPlain() {
		return key.Binding{}
	}
	return ctx.Relabel(ctx.Keys.TakeOver, "key.fix_tiles")
}

// layout has the rules on top, the basic keys on the left and the commands on
// the right. In a small window everything is one list that scrolls.
type layout struct {
	frame  ui.Frame
	rules  []string
	basics []string
	items  []ui.Item
	list   ui.Rect
}

func (m *Model) layout(ctx ui.Context) layout {
	tiles := legend(ctx, ctx.Room(), board.SampleTile(ctx, m.Board))
	l := layout{
		rules:  append(m.topic.introduction(ctx, ctx.Room(), tiles), ""),
		basics: m.basicsTable(ctx),
		items:  m.commandItems(ctx),
	}
	height := len(l.rules) + max(len(l.items), len(l.basics))
	l.frame = ctx.Frame(height)
	if ctx.Room() < ui.TextWidth || l.frame.Height < height {
		return m.smallLayout(ctx)
	}
	x := ctx.Middle(ui.TextWidth) + ui.TextWidth - commandsWidth
	if len(l.basics) == 0 {
		x = ctx.Middle(commandsWidth)
	}
	l.list = ui.Rect{X: x, Y: l.frame.Y + len(l.rules), Width: commandsWidth, Height: len(l.items)}
	return l
}

func (m *Model) basicsTable(ctx ui.Context) []string {
	first, rest := m.topic.basics(ctx)
	var rows [][]string
	for _, b := range slices.Concat(first, rest) {
		rows = append(rows, []string{ctx.Styles.Strong.Paint(b.keys), b.does})
	}
	lines := say.Table("ll", rows)
	if rest == nil {
		return lines
	}
	return slices.Insert(lines, len(first), "", ctx.Styles.Accent.Paint(ctx.T("help.more_keys")))
}

func (m *Model) smallLayout(ctx ui.Context) layout {
	var l layout
	width := max(ctx.Room()-1, 1)
	addText := func(lines []string) {
		for _, line := range lines {
			l.items = append(l.items, ui.Item{Label: line, Choose: ui.Back{}})
		}
	}
	addBasics := func(basics []basic) {
		for _, b := range basics {
			if b.keys != "" {
				addText(ui.Wrap(b.keys+": "+b.does, width))
			}
		}
	}
	first, rest := m.topic.basics(ctx)
	tile := board.SampleTile(ctx, m.Board)
	if tile.IsPicture { // a list cannot scroll half of one out of view
		tile = styles.TileSize{}
	}
	addText(m.topic.introduction(ctx, width, legend(ctx, width, tile)))
	addBasics(first)
	if rest != nil {
		l.items = append(l.items, ui.Item{}, ui.Item{Heading: ctx.T("help.more_keys")})
		addBasics(rest)
	}
	l.items = append(l.items, ui.Item{})
	l.items = append(l.items, m.commandItems(ctx)...)
	l.frame = ctx.Frame(len(l.items))
	l.list = ui.Rect{X: ctx.Middle(ctx.Room() + 2), Y: l.frame.Y, Width: ctx.Room() + 2, Height: l.frame.Height}
	return l
}

func (m *Model) commandItems(ctx ui.Context) []ui.Item {
	var items []ui.Item
	add := func(keys, label string, choose ui.Intent) {
		items = append(items, ui.Item{Key: ui.Fit(keys, keysWidth-1) + " ", Label: ctx.T(label), Choose: choose})
	}
	addCommands := func(commands []command) {
		for _, c := range commands {
			if c.binding.Enabled() {
				add(allKeys(c.binding), c.label, ui.Sequence{ui.Back{}, ui.CommandMsg{Key: ui.Press(c.binding)}})
			}
		}
	}
	first, rest := m.topic.commands(ctx.Keys)
	add("", "help.close", ui.Back{})
	addCommands(first)
	if rest != nil {
		items = append(items, ui.Item{}, ui.Item{Heading: ctx.T("help.more_commands")})
		addCommands(rest)
	}
	add(allKeys(ctx.Keys.Quit), "command.quit", ui.Quit)
	return items
}

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	l := m.layout(ctx)
	page := l.frame.Page(ctx, ctx.Title("menu.help"), tilesButton(ctx), ctx.Keys.Choose, ctx.Keys.Back)
	x := ctx.Middle(ui.TextWidth)
	page.Lines(x, l.frame.Y, l.rules...)
	for i, line := range l.basics {
		page.Put(x, l.list.Y+i, ui.Fit(line, ui.TextWidth-commandsWidth))
	}
	m.list.Draw(page, l.items, l.list)
	return page
}
