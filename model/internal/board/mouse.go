package board

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/buttons"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

// Hover moves the cursor to where the pointer is, and forgets its buttons.
func (m *Model) Hover(ctx ui.Context, msg tea.MouseMsg) {
	m.follow(ctx, tea.MouseMotionMsg{X: msg.Mouse().X, Y: msg.Mouse().Y})
}

// ReleaseButtons forgets the mouse buttons that are down.
func (m *Model) ReleaseButtons() { m.mouse.buttons = buttons.State{} }

// follow moves the cursor with the pointer, and returns any gesture made on the board.
func (m *Model) follow(ctx ui.Context, msg tea.MouseMsg) buttons.Gesture {
	at, onBoard := m.keepView(ctx).cellAt(msg.Mouse().X, msg.Mouse().Y, m.Cursor)
	moved := at != m.mouse.at || !m.mouse.onBoard
	m.mouse.at, m.mouse.onBoard = at, onBoard
	gesture := m.mouse.update(msg, ctx.Settings.SwapButtons)
	if !onBoard {
		return buttons.Nothing
	}
	hovers := moved && ctx.Settings.Hover && m.use != ForReview
	if hovers || m.mouse.pressing() || gesture != buttons.Nothing {
		m.Cursor, m.byMouse = at, true
	}
	return gesture
}

func (m *Model) point(ctx ui.Context, msg tea.MouseMsg, game engine.Game) (round.Move, bool) {
	if wheel, turned := msg.(tea.MouseWheelMsg); turned {
		m.turnWheel(ctx, wheel)
	}
	switch m.follow(ctx, msg) {
	case buttons.LeftClick:
		return round.OpenAt(game, m.Cursor), true
	case buttons.Chord:
		return round.Move{Kind: round.Chord, At: m.Cursor}, true
	case buttons.RightPress:
		if ctx.Settings.SwapButtons && game.Status() == engine.Ready { // nothing is worth a flag yet, and there may be no other button
			m.mouse.number = round.NoCell
			return round.OpenAt(game, m.Cursor), true
		}
		if !game.Cell(m.Cursor).IsOpen() {
			m.mouse.number = round.NoCell
			return m.flagMove(ctx, game), true
		}
		m.mouse.number = m.Cursor // this may be the first half of a chord, so wait for the release
	case buttons.RightClick:
		if m.mouse.number != round.NoCell {
			return m.rightClickOnNumber(ctx, game)
		}
	}
	return round.Move{}, false
}

// rightClickOnNumber flags around the number, unless the pointer has left it.
func (m *Model) rightClickOnNumber(ctx ui.Context, game engine.Game) (round.Move, bool) {
	stayed := m.Cursor == m.mouse.number
	around := m.flagMove(ctx, game)
	switch {
	case stayed && ctx.Settings.SwapButtons && len(game.ChordCells(m.Cursor)) > 0: // so that one button is enough to play with
		return round.OpenAt(game, m.Cursor), true
	case stayed && len(around.Flips(game)) > 0:
		return around, true
	default:
		wasted := round.Move{Kind: round.Flag, At: round.NoCell}
		return wasted, m.use == ForPlay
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

// mouse is the pointer and its buttons, as far as the terminal has reported them.
// In its state, Left is whichever button opens, and Right whichever flags.
type mouse struct {
	buttons    buttons.State
	at         engine.Point
	onBoard    bool
	draggedOff bool           // the last event was a move off the board
	leftRole   buttons.Button // fixed at the press, since Ctrl or Shift may come up before the button
	number     engine.Point   // the open cell that Right went down on, or NoCell
}

func (m *mouse) update(msg tea.MouseMsg, swapped bool) buttons.Gesture {
	_, pressed := msg.(tea.MouseClickMsg)
	_, released := msg.(tea.MouseReleaseMsg)
	_, moved := msg.(tea.MouseMotionMsg)

	// A release outside the window may never be reported. That shows when the
	// pointer moves with no button, or is back on the board without a drag.
	if moved && msg.Mouse().Button == tea.MouseNone || pressed && m.onBoard && m.draggedOff {
		m.buttons = buttons.State{}
	}
	m.draggedOff = moved && !m.onBoard

	if released && msg.Mouse().Button == tea.MouseNone {
		return m.releaseAll()
	}
	if pressed && msg.Mouse().Button == tea.MouseLeft {
		m.leftRole = roleOfLeft(msg.Mouse().Mod, swapped)
	}
	switch button, plays := m.role(msg.Mouse().Button, swapped); {
	case plays && pressed:
		gesture := m.buttons.Press(button)
		if !m.onBoard {
			m.buttons.CancelClick()
		}
		return gesture
	case plays && released && m.buttons.Held(button): // a link or another screen may have had the press
		return m.buttons.Release(button)
	default:
		return buttons.Nothing
	}
}

func roleOfLeft(mod tea.KeyMod, swapped bool) buttons.Button {
	switch {
	case mod.Contains(tea.ModShift): // a chord, as in Windows' Minesweeper
		return buttons.Middle
	case swapped, mod.Contains(tea.ModCtrl): // Ctrl+click is a Mac's right click
		return buttons.Right
	default:
		return buttons.Left
	}
}

// role returns what a button stands for, and whether it is one to play with.
func (m *mouse) role(button tea.MouseButton, swapped bool) (buttons.Button, bool) {
	switch {
	case button == tea.MouseLeft:
		return m.leftRole, true
	case button == tea.MouseRight && swapped:
		return buttons.Left, true
	case button == tea.MouseRight:
		return buttons.Right, true
	default:
		return buttons.Middle, button == tea.MouseMiddle
	}
}

// releaseAll serves older terminals, which do not say which button came up.
func (m *mouse) releaseAll() buttons.Gesture {
	gesture := m.pending()
	m.buttons = buttons.State{}
	return gesture
}

// pending returns what the next release will amount to.
func (m *mouse) pending() buttons.Gesture {
	for _, button := range []buttons.Button{buttons.Middle, buttons.Left, buttons.Right} {
		if m.buttons.Held(button) {
			return m.buttons.OnRelease(button)
		}
	}
	return buttons.Nothing
}

// pressing reports whether a release would open something.
func (m *mouse) pressing() bool {
	return m.onBoard && (m.pending() == buttons.LeftClick || m.pending() == buttons.Chord)
}

// pressed returns the cells that would open if the button were released now.
func (m *mouse) pressed(game engine.Game) []engine.Point {
	cells := []engine.Point{m.at}
	if m.pending() == buttons.Chord || game.Cell(m.at).IsOpen() {
		cells = slices.AppendSeq(cells, game.Size().Neighbors(m.at))
	}
	return slices.DeleteFunc(cells, func(p engine.Point) bool { return !game.Cell(p).CanOpen() })
}
