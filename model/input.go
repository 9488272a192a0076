package model

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/model/internal/ui"
)

// doubleClick is the longest time between the two halves of a double click.
const doubleClick = 400 * time.Millisecond

type click struct {
	at   tea.MouseClickMsg
	when time.Time
}

// receive queues what the player did. Ctrl+C waits for nothing.
func (m *Model) receive(msg tea.Msg) tea.Cmd {
	keys := m.context.Keys
	input, cmd := m.escapes.Update(msg)
	m.typed = append(m.typed, input...)
	for _, msg := range input {
		if typed, ok := msg.(tea.KeyPressMsg); ok && key.Matches(keys.Read(typed), keys.Interrupt) {
			return tea.Quit
		}
	}
	return cmd
}

// actOnInput works through the queue for as long as the screen on top is ready.
func (m *Model) actOnInput() tea.Cmd {
	var cmds []tea.Cmd
	for len(m.typed) > 0 && !m.waiting() {
		msg := m.typed[0]
		m.typed = m.typed[1:]
		cmds = append(cmds, m.actOn(msg))
	}
	return tea.Batch(cmds...)
}

func (m *Model) waiting() bool {
	waiter, ok := m.top().(ui.Waiter)
	return ok && waiter.Waiting()
}

func (m *Model) actOn(msg tea.Msg) tea.Cmd {
	if typed, ok := msg.(tea.KeyPressMsg); ok {
		return m.press(m.context.Keys.Read(typed))
	}
	if m.context.TooSmall() {
		return nil
	}
	if clicked, ok := msg.(tea.MouseClickMsg); ok && clicked.Button == tea.MouseLeft {
		return m.click(clicked)
	}
	return m.tell(msg)
}

func (m *Model) press(msg ui.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(msg, m.context.Keys.Suspend):
		return tea.Batch(m.tell(ui.SuspendedMsg{}), ui.Suspend())
	case !m.context.TooSmall():
		return m.tell(msg)
	case key.Matches(msg, m.context.Keys.Quit):
		return tea.Quit
	default:
		return nil
	}
}

// click sends the message of the zone under the pointer, or else the click itself.
func (m *Model) click(msg tea.MouseClickMsg) tea.Cmd {
	if hit := m.page().Hit(msg.X, msg.Y); hit != nil {
		m.lastClick = click{msg, m.context.Now}
		return m.tell(hit)
	}
	if msg == m.lastClick.at && m.context.Now.Sub(m.lastClick.when) < doubleClick {
		return nil // the second half must not hit a board that the first brought up
	}
	return m.tell(msg)
}
