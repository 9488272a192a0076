package board

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
)

// Gesture is what the mouse has done at a cell.
type Gesture uint8

// The gestures.
const (
	NoGesture Gesture = iota
	Hover             // the pointer came onto it, with no button down
	Press             // a button went down on it, or was dragged onto it
	Open              // the opening button came up
	Flag              // the flagging button went down
	Chord             // the middle button came up, or one of both
	FlagUp            // the flagging button came up by itself
)

// Mouse turns presses and releases into gestures. Both buttons together reach
// us as four ordinary events, so a chord is known only by keeping track.
type Mouse struct {
	// Swapped makes the left button flag, and the right one open.
	Swapped bool

	opening, flagging bool // the button is down
	chording          bool // the next release chords
	at                engine.Point
	onBoard           bool
}

// Update takes an event at a cell, or off the board.
func (m *Mouse) Update(msg tea.MouseMsg, at engine.Point, onBoard bool) Gesture {
	moved := at != m.at || !m.onBoard
	m.at, m.onBoard = at, onBoard
	var gesture Gesture
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if onBoard {
			gesture = m.press(msg)
		}
	case tea.MouseReleaseMsg:
		gesture = m.release()
	case tea.MouseMotionMsg:
		if msg.Button == tea.MouseNone {
			m.LetGo() // a release was lost, outside the window
		}
		if m.opening || m.chording {
			gesture = Press
		} else if moved {
			gesture = Hover
		}
	}
	if !onBoard {
		return NoGesture
	}
	return gesture
}

func (m *Mouse) press(msg tea.MouseClickMsg) Gesture {
	opens := msg.Button == tea.MouseLeft
	flags := msg.Button == tea.MouseRight
	if m.Swapped {
		opens, flags = flags, opens
	}
	if msg.Button == tea.MouseLeft && msg.Mod.Contains(tea.ModCtrl) { // as on a Mac
		opens, flags = false, true
	}
	switch {
	case msg.Button == tea.MouseMiddle, opens && m.flagging, flags && m.opening:
		m.chording = true
	case opens:
		m.opening, m.chording = true, false
	case flags:
		m.flagging, m.chording = true, false
		return Flag
	}
	return Press
}

func (m *Mouse) release() Gesture {
	defer m.LetGo()
	switch {
	case m.chording:
		return Chord
	case m.opening:
		return Open
	case m.flagging:
		return FlagUp
	default:
		return NoGesture
	}
}

// Resting returns the event of a pointer that has come to rest where another
// event was. It is for when the board has moved, or come back, under the pointer.
func Resting(msg tea.MouseMsg) tea.MouseMsg {
	return tea.MouseMotionMsg{X: msg.Mouse().X, Y: msg.Mouse().Y}
}

// LetGo forgets the buttons that are down.
func (m *Mouse) LetGo() { m.opening, m.flagging, m.chording = false, false, false }

// Pressing reports whether a release would open something.
func (m Mouse) Pressing() bool { return m.onBoard && (m.opening || m.chording) }

// Pressed returns the cells that would open if the button were released now.
func (m Mouse) Pressed(game engine.Game) []engine.Point {
	if !m.Pressing() {
		return nil
	}
	cells := []engine.Point{m.at}
	if m.chording || game.Cell(m.at).IsOpen() {
		cells = slices.AppendSeq(cells, game.Size().Neighbors(m.at))
	}
	return slices.DeleteFunc(cells, func(p engine.Point) bool { return !game.Cell(p).CanOpen() })
}
