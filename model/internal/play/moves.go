package play

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

// apply makes a move, after finding a no-guess board if it needs one.
func (m *Model) apply(move round.Move) (ui.Intent, tea.Cmd) {
	if search := m.session.SearchBefore(move); search != nil {
		return nil, m.dealing.start(move, search)
	}
	changed := m.session.Play(move)
	if !changed {
		return nil, nil
	}
	return ui.DismissWarnings{}, m.changed()
}

func (m *Model) undo(ctx ui.Context) tea.Cmd {
	if m.session.RefusesUndo() {
		m.notice = ctx.T("play.strict_undo")
		return nil
	}
	undone := m.session.Undo()
	if !undone {
		m.notice = ctx.T("play.no_undo")
		return nil
	}
	return m.changed()
}

// changed drops what was known of the last position, and starts on the new one.
func (m *Model) changed() tea.Cmd {
	m.followSession()
	m.forgetPosition()
	if !m.explanation.Holds(m.round.Game()) {
		m.explanation.Drop()
	}
	if m.round.Game().Status().Over() {
		m.odds.hide()
		return m.result.start(m.round, m.session.Result())
	}
	return m.solve()
}

// replacement is a way to leave a game for another.
type replacement uint8

const (
	newBoard replacement = iota
	sameBoard
)

// replace asks first if that would give up today's one ranked attempt.
func (m *Model) replace(ctx ui.Context, with replacement) (ui.Intent, tea.Cmd) {
	if !m.session.WouldAbandonDaily() {
		m.replaceNow(with)
		return nil, nil
	}
	return ui.Open{Screen: &ui.Dialog{
		Title:    ctx.T("daily.give_up"),
		Question: ctx.T("daily.give_up_why"),
		Items: []ui.Item{
			{Label: ctx.T("daily.play_on"), Choose: ui.Back{}},
			{Label: ctx.T("daily.give_up_yes"), Choose: ui.Back{Answer: with}},
		},
	}}, nil
}

func (m *Model) replaceNow(with replacement) {
	if with == sameBoard {
		m.session.Again()
	} else {
		m.session.NewBoard()
	}
}
