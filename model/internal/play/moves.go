package play

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/round"
	"minesweeper/model/internal/ui"
)

// apply makes a move, after finding a no-guess board if it needs one.
func (m *Model) apply(move round.Move) (ui.Intent, tea.Cmd) {
	if search := m.session.SearchBefore(move); search != nil {
		return nil, m.dealing.start(move, search)
	}
	if !m.session.Play(move) {
		return nil, nil
	}
	return ui.DismissWarnings{}, m.changed()
}

func (m *Model) undo(ctx ui.Context) tea.Cmd {
	if !m.session.Undo() {
		m.notice = ctx.T("play.no_undo")
		return nil
	}
	return m.changed()
}

// changed drops what was known of the last position, and starts on the new one.
func (m *Model) changed() tea.Cmd {
	m.followSession()
	m.forgetPosition()
	if m.round.Game().Status().Over() {
		m.odds.hide()
		return m.result.start(m.round, m.session.Result())
	}
	return m.solve()
}
