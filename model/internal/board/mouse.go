package board

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

// gesture is what the mouse has done at a cell.
type gesture uint8

const (
	noGesture gesture = iota
	hovered           // the pointer came onto it, with no button down
	pushed            // a button went down on it, or was dragged onto it
	opened            // the opening button came up
	flagged           // the flagging button went down
	chorded           // the middle button came up, or one of both
	wasted            // the flagging button came up, and has done nothing
)

// Hover moves the cursor to where the pointer is, whatever its buttons do.
func (m *Model) Hover(ctx ui.Context, msg tea.MouseMsg) {
	m.follow(ctx, tea.MouseMotionMsg{X: msg.Mouse().X, Y: msg.Mouse().Y})
}

// ReleaseButtons forgets the mouse buttons that are down.
func (m *Model) ReleaseButtons() { m.mouse.buttons = buttons{} }

// follow takes the cursor to the cell of a gesture, and returns the gesture.
func (m *Model) follow(ctx ui.Context, msg tea.MouseMsg) gesture {
	at, onBoard := m.keepView(ctx).cellAt(msg.Mouse().X, msg.Mouse().Y, m.Cursor)
	done := m.mouse.update(msg, at, onBoard, m.Swapped)
	if !onBoard || done == noGesture || done == hovered && (!ctx.Settings.Hover || m.use == ForReview) {
		return noGesture
	}
	m.Cursor, m.byMouse = at, true
	return done
}

func (m *Model) point(ctx ui.Context, msg tea.MouseMsg, game engine.Game) (round.Move, bool) {
	if wheel, turned := msg.(tea.MouseWheelMsg); turned {
		m.turnWheel(ctx, wheel)
		m.Hover(ctx, msg) // the board has moved under the pointer
		return round.Move{}, false
	}
	switch m.follow(ctx, msg) {
	case opened:
		return round.OpenAt(game, m.Cursor), true
	case chorded:
		return round.Move{Kind: round.Chord, At: m.Cursor}, true
	case wasted:
		return round.Move{Kind: round.Flag, At: round.NoCell}, m.use == ForPlay
	case flagged:
		if m.Swapped && len(game.ChordCells(m.Cursor)) > 0 { // so that one button is enough to play with
			return round.OpenAt(game, m.Cursor), true
		}
		// On a number with nothing to flag, this may be the first half of a chord.
		move := m.flagMove(ctx, game)
		m.mouse.idleFlag = game.Cell(m.Cursor).IsOpen() && move.Flips(game) == nil
		return move, !m.mouse.idleFlag
	default:
		return round.Move{}, false
	}
}

// turnWheel scrolls. It goes sideways with Shift, and on a board whose rows all fit.
func (m *Model) turnWheel(ctx ui.Context, msg tea.MouseWheelMsg) {
	cells := wheelCells
	if msg.Button == tea.MouseWheelUp || msg.Button == tea.MouseWheelLeft {
		cells = -wheelCells
	}
	if l := m.Layout(ctx); ui.WheelStep(msg) == 0 || msg.Mod != 0 || l.rows == l.size.Height {
		m.scroll(ctx, 0, cells)
	} else {
		m.scroll(ctx, cells, 0)
	}
}

// mouse turns presses and releases into gestures. Both buttons together reach
// us as four ordinary events, so a chord is known only by keeping track.
type mouse struct {
	buttons
	at      engine.Point
	onBoard bool
}

type buttons struct {
	opening, flagging bool // the button is down
	chording          bool // the next release chords
	idleFlag          bool // the flagging button went down where it did nothing
}

// update takes an event at a cell, or off the board.
func (m *mouse) update(msg tea.MouseMsg, at engine.Point, onBoard, swapped bool) gesture {
	moved := at != m.at || !m.onBoard
	m.at, m.onBoard = at, onBoard
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if onBoard {
			return m.press(msg, swapped)
		}
	case tea.MouseReleaseMsg:
		return m.release()
	case tea.MouseMotionMsg:
		if msg.Button == tea.MouseNone {
			m.buttons = buttons{} // a release was lost, outside the window
		}
		if m.opening || m.chording {
			return pushed
		}
		if moved {
			return hovered
		}
	}
	return noGesture
}

func (m *mouse) press(msg tea.MouseClickMsg, swapped bool) gesture {
	opens := msg.Button == tea.MouseLeft
	flags := msg.Button == tea.MouseRight
	if swapped {
		opens, flags = flags, opens
	}
	if msg.Button == tea.MouseLeft && msg.Mod.Contains(tea.ModCtrl) { // as on a Mac
		opens, flags = false, true
	}
	switch {
	case msg.Button == tea.MouseMiddle, opens && m.flagging, flags && m.opening:
		m.chording = true
	case opens:
		m.buttons = buttons{opening: true}
	case flags:
		m.buttons = buttons{flagging: true}
		return flagged
	}
	return pushed
}

func (m *mouse) release() gesture {
	down := m.buttons
	m.buttons = buttons{}
	switch {
	case down.chording:
		return chorded
	case down.opening:
		return opened
	case down.idleFlag:
		return wasted
	default:
		return noGesture
	}
}

// pressing reports whether a release would open something.
func (m *mouse) pressing() bool { return m.onBoard && (m.opening || m.chording) }

// pressed returns the cells that would open if the button were released now.
func (m *mouse) pressed(game engine.Game) []engine.Point {
	cells := []engine.Point{m.at}
	if m.chording || game.Cell(m.at).IsOpen() {
		cells = slices.AppendSeq(cells, game.Size().Neighbors(m.at))
	}
	return slices.DeleteFunc(cells, func(p engine.Point) bool { return !game.Cell(p).CanOpen() })
}
