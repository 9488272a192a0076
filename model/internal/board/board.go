// Package board is the board of play, reviews and lessons, with its status bar,
// notes and footer.
//
//	Expert  Mines 53   :)   no-guess  Time 0:42    status.go
//	   1       5         10                        ruler.go
//	 1 . . 1 # # # # # # # # ▸                     tiles.go
//	 2 . . 1 F # # # # # # # ▸
//	      There is a safe move.                    notes, or a pane beside the board
//	 r new board  i hint  ? help                   buttons
//
// A screen describes what to show as a [Scene]. Its [Model] owns the cursor, the
// pointer and the scrolling, and turns keys and clicks into moves. The two give
// a [Layout], which serves drawing and the mouse alike.
package board

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const (
	cursorMargin = 2 // cells kept in view around a cursor that keys move
	wheelCells   = 3
)

// Use is what a board is shown for.
type Use uint8

// The uses.
const (
	ForPlay   Use = iota
	ForLesson     // it has no question marks, and leaves more room for words
	ForReview     // it takes no moves, and only a click moves its cursor
)

// Model is the component.
type Model struct {
	Cursor engine.Point

	use      Use
	describe func(ui.Context) Scene

	mouse mouse
	// byMouse says that the mouse put the cursor where it is, so the view must
	// hold still under it and keep no margin.
	byMouse bool
	first   engine.Point // the top left cell in view
	size    engine.Size  // of the board that first belongs to
}

// New returns a board that shows whatever its screen describes.
func New(use Use, describe func(ui.Context) Scene) Model {
	return Model{use: use, describe: describe}
}

// Update takes a key or a mouse event, and returns the move that it makes on the game, if any.
func (m *Model) Update(ctx ui.Context, msg tea.Msg, game engine.Game) (round.Move, bool) {
	switch msg := msg.(type) {
	case tea.MouseMsg:
		return m.point(ctx, msg, game)
	case ui.KeyMsg:
		switch {
		case m.MoveCursor(ctx, msg, game):
		case key.Matches(msg, ctx.Keys.Open):
			return round.OpenAt(game, m.Cursor), true
		case key.Matches(msg, ctx.Keys.Flag):
			return m.flagMove(ctx, game), true
		}
	}
	return round.Move{}, false
}

func (m *Model) flagMove(ctx ui.Context, game engine.Game) round.Move {
	return round.FlagAt(game, m.Cursor, ctx.Settings.QuestionMarks && m.use == ForPlay)
}

// MoveCursor reports whether a key is one for moving, and moves the cursor if so.
func (m *Model) MoveCursor(ctx ui.Context, msg ui.KeyMsg, game engine.Game) bool {
	to, moves := target(ctx.Keys, msg, game, m.Cursor)
	if moves {
		m.MoveTo(ctx, to)
	}
	return moves
}

// MoveTo moves the cursor as a key does, scrolling the board ahead of it.
func (m *Model) MoveTo(ctx ui.Context, p engine.Point) {
	m.keepView(ctx)
	m.Cursor, m.byMouse = p, false
}

// ScrollTo brings the cells that a stage is about into view, or else its numbers.
func (m *Model) ScrollTo(ctx ui.Context, stage say.Stage) {
	l := m.keepView(ctx)
	subject := stage.Safe
	if len(stage.Groups) > 0 {
		subject = stage.Groups[0].Cells
	}
	for _, cells := range [][]engine.Point{subject, stage.Clues} {
		if len(cells) > 0 && !l.Shows(cells[0]) {
			m.Cursor, m.byMouse = cells[0], false
			return
		}
	}
}

// scroll moves the view, and the cursor as far as it must go to stay in it.
func (m *Model) scroll(ctx ui.Context, rows, cols int) {
	l := m.keepView(ctx)
	l = l.scrolledTo(engine.Point{Row: l.first.Row + rows, Col: l.first.Col + cols})
	m.first, m.Cursor, m.byMouse = l.first, l.nearest(m.Cursor), true
}

// keepView returns the layout as the player sees it, and makes later scrolling start from there.
func (m *Model) keepView(ctx ui.Context) Layout {
	if ctx.TooSmall() {
		return Layout{}
	}
	l := m.Layout(ctx)
	m.first, m.size = l.first, l.size
	return l
}

// Layout returns where the parts of the screen lie.
func (m *Model) Layout(ctx ui.Context) Layout { return m.place(ctx, m.describe(ctx)) }

// Room returns the layout of a board without notes. Its room for them is what a screen has to fill.
func (m *Model) Room(ctx ui.Context, size engine.Size) Layout {
	l := measure(ctx, size, m.use, 0)
	l.FreeLines = l.Text.Height
	l.Text.Height = max(l.Text.Height, l.notesAtLeast)
	l.cursor = m.Cursor
	if m.byMouse || l.hasFigures || l.ascii {
		l.cursor = round.NoCell
	}
	return l
}

// place lays a scene out, with the cursor in view.
func (m *Model) place(ctx ui.Context, s Scene) Layout {
	l := measure(ctx, s.Game.Size(), m.use, s.linesBelow())
	if l.HasPane && s.Banner != nil {
		l = measureAboveBanner(ctx, s.Game.Size(), m.use, len(s.Banner))
	}
	l.byMouse = m.byMouse && !l.ascii
	first := m.first
	if m.size != l.size {
		first = engine.Point{Row: m.Cursor.Row - l.rows/2, Col: m.Cursor.Col - l.cols/2}
	}
	margin := cursorMargin
	if m.byMouse {
		margin = 0
	}
	return l.scrolledTo(first).showing(m.Cursor, margin)
}

// View draws the whole screen, with these buttons in its footer.
func (m *Model) View(ctx ui.Context, buttons []key.Binding) *ui.Page {
	scene := m.describe(ctx)
	scene.cursor, scene.scroll = m.Cursor, m.scroll
	if m.use != ForReview {
		scene.pressing, scene.hasSwitch = m.mouse.pressing(), true
	}
	if scene.pressing && !scene.Lost && !scene.Game.Status().Over() {
		scene.Mark(styles.Pressed, m.mouse.pressed(scene.Game)...)
	}
	return scene.draw(ctx, m.place(ctx, scene), buttons)
}
