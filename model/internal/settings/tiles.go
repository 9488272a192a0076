package settings

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/config"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/terminal"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const (
	sampleGap   = 2
	sampleLines = 9 // of the highest sample
)

// sample is the small board that each way draws.
var sample = [][]engine.Cell{
	{0, 2, engine.Covered, engine.Covered},
	{1, 3, engine.Flagged, engine.Covered},
	{1, engine.Flagged, 4, engine.Mine},
}

// Terminal gives the ways to draw tiles.
type Terminal interface {
	Ways(config.Settings) []terminal.Way
}

// Tiles is the screen that shows a board in each way that might work, for the player to pick one.
type Tiles struct {
	terminal Terminal
	selected styles.Kind // empty until the player moves from the way in use
	looks    map[styles.Options]*styles.Styles
}

// NewTiles returns the screen.
func NewTiles(t Terminal) *Tiles {
	return &Tiles{terminal: t, looks: map[styles.Options]*styles.Styles{}}
}

// ways returns the ways, and the place of the selected one. More can come, as the terminal answers.
func (t *Tiles) ways(ctx ui.Context) (ways []terminal.Way, selected int) {
	ways = t.terminal.Ways(*ctx.Settings)
	kind := cmp.Or(t.selected, ctx.Styles.Options().Kind())
	return ways, max(slices.IndexFunc(ways, func(w terminal.Way) bool { return w.Look.Kind() == kind }), 0)
}

// Update implements [ui.Screen].
func (t *Tiles) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	keys := ctx.Keys
	ways, selected := t.ways(ctx)
	switch pressed, _ := msg.(ui.KeyMsg); {
	case key.Matches(pressed, keys.Open):
		return choose(ways[selected])
	case key.Matches(pressed, keys.Left, keys.Up, keys.Previous):
		t.selected = ways[(selected+len(ways)-1)%len(ways)].Look.Kind()
	case key.Matches(pressed, keys.Right, keys.Down, keys.Next):
		t.selected = ways[(selected+1)%len(ways)].Look.Kind()
	}
	return keys.Common(msg)
}

func choose(way terminal.Way) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		ctx.Settings.Pictures, ctx.Settings.PixelTiles = way.Pictures, way.PixelTiles
		return ui.Sequence{ui.TilesChanged, ui.Back{}}
	}
}

// View implements [ui.Screen].
func (t *Tiles) View(ctx ui.Context) *ui.Page {
	const labelLines, aboutLines = 2, 3
	ways, selected := t.ways(ctx)
	question := append(ctx.Paragraph(styles.Ink{}, ctx.T("tiles.question")), "")
	frame := ctx.Frame(len(question) + labelLines + sampleLines + aboutLines)
	page := frame.Page(ctx, ctx.Title("tiles.title"), ctx.Keys.Choose, ctx.Pair("key.change", ctx.Keys.Left, ctx.Keys.Right), ctx.Keys.Back)
	question = ui.First(question, frame.Height-labelLines-sampleLines/2)
	page.Center(frame.Y, question...)
	y, room := frame.Y+len(question), frame.Height-len(question)

	var columns [][]string
	for i, way := range ways {
		columns = append(columns, t.column(ctx, way, i == selected, min(room-labelLines, sampleLines)))
	}
	first, end := fitting(columns, selected, ctx.Width)
	x := ctx.Middle(widthOf(columns[first:end]))
	for i := first; i < end; i++ {
		page.Lines(x, y, columns[i]...)
		page.Zone(ui.Rect{X: x, Y: y, Width: ui.Widest(columns[i]), Height: len(columns[i])}, choose(ways[i]))
		x += ui.Widest(columns[i]) + sampleGap
	}

	about := ctx.T("about." + string(ways[selected].Look.Kind()))
	if ways[selected].Look.IsPlain() {
		about = ctx.T("tiles.only_text")
	}
	above := labelLines + sampleLines + 1
	page.Center(y+above, ui.First(ctx.Paragraph(ctx.Styles.Dim, about), room-above)...)
	return page
}

// column returns a way's name, and under it as many rows of the sample as fit.
func (t *Tiles) column(ctx ui.Context, way terminal.Way, isSelected bool, height int) []string {
	name := ctx.T("tiles." + string(way.Look.Kind()))
	label := ctx.Styles.Strong.Paint("  " + name + " ")
	if isSelected {
		label = ctx.Styles.Selected.Value.Paint(ctx.Styles.Glyphs.Right + " " + name + " ")
	}
	if t.looks[way.Look] == nil {
		t.looks[way.Look] = styles.New(way.Look)
	}
	ctx.Styles = t.looks[way.Look]
	sizeName := config.LargeTiles
	if way.Look.Kind() == styles.SextantTiles {
		sizeName = config.HugeTiles
	}
	size := board.NamedTile(ctx, engine.Size{Width: len(sample[0]), Height: len(sample)}, sizeName)
	lines := []string{label, ""}
	for row, cells := range sample[max(len(sample)-height/size.Height, 0):] {
		lines = append(lines, ctx.Tiles(tilesOf(cells, row), size)...)
	}
	return lines
}

// fitting returns the columns that fit side by side, around the selected one.
func fitting(columns [][]string, selected, width int) (first, end int) {
	end = len(columns)
	for widthOf(columns[first:end]) > width && end-first > 1 {
		if end > selected+1 {
			end--
		} else {
			first++
		}
	}
	return first, end
}

func widthOf(columns [][]string) int {
	width := -sampleGap
	for _, column := range columns {
		width += ui.Widest(column) + sampleGap
	}
	return width
}
