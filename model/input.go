package model

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/model/internal/ui"
)

const (
	// doubleClick is the longest time between the two halves of a double click.
	doubleClick = 400 * time.Millisecond
	// leaveDelay is how long a key that leaves a waiting screen stays behind the
	// input before it. Most waits are shorter, and then no input is lost.
	leaveDelay = 100 * time.Millisecond
)

type click struct {
	at   tea.MouseClickMsg
	when time.Time
}

// receive queues what the player did. Ctrl+C waits for nothing.
func (m *Model) receive(msg tea.Msg) {
	input, cmd := m.escapes.Update(msg)
	m.context.Scope.Queue(cmd)
	for _, msg := range input {
		if typed, ok := msg.(tea.KeyPressMsg); ok {
			msg = m.context.Keys.Read(typed)
		}
		if pressed, ok := msg.(ui.KeyMsg); ok && key.Matches(pressed, m.context.Keys.Interrupt) {
			m.follow(ui.Quit)
		}
		m.queue = append(m.queue, msg)
	}
}

// actOnInput works through the queue for as long as the screen on top is ready,
// or the next key leaves it.
func (m *Model) actOnInput() {
	for len(m.queue) > 0 && (!m.waiting() || m.firstLeavingKey() == 0) {
		msg := m.queue[0]
		m.queue = m.queue[1:]
		m.leaving.Cancel()
		m.actOn(msg)
	}
	if m.firstLeavingKey() > 0 && !m.leaving.Pending() {
		m.leaving.After(m.context, leaveDelay, func(ui.Context) ui.Intent {
			m.queue = m.queue[max(m.firstLeavingKey(), 0):] // the rest was meant for the screen that is left
			return nil
		})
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

func (m *Model) actOn(msg tea.Msg) {
	pressed, _ := msg.(ui.KeyMsg)
	clicked, _ := msg.(tea.MouseClickMsg)
	switch {
	case key.Matches(pressed, m.context.Keys.Suspend):
		m.send(m.top(), ui.SuspendedMsg{})
		m.context.Scope.Queue(ui.Suspend())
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
		m.lastClick = click{msg, m.context.Now}
		m.follow(hit)
		return
	}
	// The second half of a double click must not hit a board that the first brought up.
	if msg != m.lastClick.at || m.context.Now.Sub(m.lastClick.when) >= doubleClick {
		m.send(m.top(), msg)
	}
}
