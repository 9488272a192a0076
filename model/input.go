package model

import (
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/model/internal/terminal"
	"minesweeper/model/internal/ui"
)

const (
	// leaveDelay is how long a key that leaves a waiting screen stays behind the
	// input before it. Most waits are shorter, and then no input is lost.
	leaveDelay = 100 * time.Millisecond
	// notchTime is how long the reports of one notch of the wheel may take. Ghostty sends three.
	notchTime = 15 * time.Millisecond
)

// notch is the last turn of the wheel that counted.
type notch struct {
	direction tea.MouseButton
	when      time.Time
}

// repeats notes a report of the wheel, and reports whether it belongs to the notch before it.
func (n *notch) repeats(wheel tea.MouseWheelMsg, now time.Time) bool {
	if wheel.Button == n.direction && now.Sub(n.when) < notchTime {
		return true
	}
	*n = notch{wheel.Button, now}
	return false
}

type click struct {
	at   tea.MouseClickMsg
	when time.Time
	key  string // that the link pressed, if any
}

// isRepeatedBy reports whether a press is the second half of a double click,
// in which the pointer may slip into the next column or line.
func (c click) isRepeatedBy(press tea.MouseClickMsg, now time.Time) bool {
	around := ui.Rect{X: c.at.X - 1, Y: c.at.Y - 1, Width: 3, Height: 3}
	return around.Contains(press.X, press.Y) && now.Sub(c.when) < ui.DoubleClick
}

// receive queues what the player did. Ctrl+C and Ctrl+L wait for nothing.
func (m *Model) receive(msg tea.Msg) {
	input, cmd := m.escapes.Update(msg, m.terminal.MayAnswer())
	m.context.Scope.Queue(cmd)
	for _, msg := range input {
		msg = m.read(msg)
		wheel, isWheel := msg.(tea.MouseWheelMsg)
		switch pressed, _ := msg.(ui.KeyMsg); {
		case isWheel && m.lastNotch.repeats(wheel, m.context.Now):
		case key.Matches(pressed, m.context.Keys.Interrupt):
			m.follow(ui.Quit)
		case key.Matches(pressed, m.context.Keys.Redraw):
			m.context.Scope.Queue(terminal.Restore())
		default:
			m.queue = append(m.queue, msg)
		}
	}
}

// read returns input as the screens take it.
func (m *Model) read(msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return m.context.Keys.Read(msg)
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseNone { // this is how JetBrains' terminal reports motion
			return tea.MouseMotionMsg(msg)
		}
	}
	return msg
}

// dropClicks forgets the clicks that are waiting, which were not aimed at a board that has only now come.
func (m *Model) dropClicks() {
	m.queue = slices.DeleteFunc(m.queue, func(msg tea.Msg) bool {
		_, clicked := msg.(tea.MouseClickMsg)
		return clicked
	})
}

// actOnInput works through the queue for as long as the screen on top is ready.
// A key that leaves a waiting screen acts at once, or if other input was typed
// before it, once the screen has been stuck for [leaveDelay].
func (m *Model) actOnInput() {
	stuck := true
	for len(m.queue) > 0 && !m.waiting() {
		stuck = false
		m.actOnNext()
	}
	switch leaving := m.firstLeavingKey(); {
	case leaving < 0:
		m.leaving.Cancel()
	case stuck && m.leaving.Pending():
	case stuck && !slices.ContainsFunc(m.queue[:leaving], isCommand):
		m.leave(m.context)
	default:
		m.leaving.After(m.context, leaveDelay, m.leave)
	}
}

// leave acts on the first key that leaves, and drops the input before it, which
// was meant for the screen that is left.
func (m *Model) leave(ui.Context) ui.Intent {
	m.queue = m.queue[m.firstLeavingKey():]
	m.actOnNext()
	m.actOnInput()
	return nil
}

// isCommand reports whether input is more than the pointer moving, or the end of a click.
func isCommand(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.MouseMotionMsg, tea.MouseReleaseMsg:
		return false
	default:
		return true
	}
}

func (m *Model) waiting() bool {
	waiter, ok := m.top().screen.(ui.Waiter)
	return ok && waiter.Waiting()
}

// firstLeavingKey returns the place in the queue of a key that goes back or
// quits, or -1. A letter does not count after input that may open a text field.
func (m *Model) firstLeavingKey() int {
	keys := m.context.Keys
	mayBeText := false
	for i, msg := range m.queue {
		switch msg := msg.(type) {
		case tea.PasteMsg, tea.MouseClickMsg:
			mayBeText = true
		case ui.KeyMsg:
			if key.Matches(msg, keys.Menu, keys.Quit) && (!mayBeText || msg.Typed.Text == "") {
				return i
			}
			mayBeText = mayBeText || key.Matches(msg, keys.Open, keys.Goto)
		}
	}
	return -1
}

func (m *Model) actOnNext() {
	msg := m.queue[0]
	m.queue = m.queue[1:]
	pressed, _ := msg.(ui.KeyMsg)
	clicked, isClick := msg.(tea.MouseClickMsg)
	m.context.Clicking = isClick
	defer func() { m.context.Clicking = false }()
	switch {
	case key.Matches(pressed, m.context.Keys.Suspend):
		m.send(m.top(), ui.SuspendedMsg{})
		m.context.Scope.Queue(terminal.Suspend())
	case m.context.TooSmall():
		if key.Matches(pressed, m.context.Keys.Quit) {
			m.follow(ui.Quit)
		}
	case clicked.Button == tea.MouseLeft:
		m.click(clicked)
	default:
		m.send(m.top(), msg)
	}
}

// click follows the link under the pointer, or else passes the click on.
func (m *Model) click(msg tea.MouseClickMsg) {
	if hit := m.page().Hit(msg.X, msg.Y); hit != nil {
		m.followLink(msg, hit)
		return
	}
	// The second half of a double click must not hit a board that the first brought up.
	if !m.lastClick.isRepeatedBy(msg, m.context.Now) {
		m.send(m.top(), msg)
	}
}

// followLink ignores the second half of a double click if the first has put another key under the pointer.
func (m *Model) followLink(msg tea.MouseClickMsg, link ui.Intent) {
	pressed, _ := link.(ui.KeyMsg)
	last := m.lastClick
	if last.isRepeatedBy(msg, m.context.Now) && last.key != "" && last.key != pressed.Name {
		return
	}
	m.lastClick = click{at: msg, when: m.context.Now, key: pressed.Name}
	m.follow(link)
}
