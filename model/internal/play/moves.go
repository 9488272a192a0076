package play

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

// playOnBoard gives input to the board, and makes any move that comes of it.
func (m *Model) playOnBoard(ctx ui.Context, msg tea.Msg) ui.Intent {
	move, made := m.board.Update(ctx, msg, m.game.Board())
	if !made || m.isOver() {
		return nil
	}
	return m.apply(ctx, move)
}

// apply makes a move, after finding a no-guess board if it needs one.
func (m *Model) apply(ctx ui.Context, move round.Move) ui.Intent {
	if search := m.game.SearchBefore(move); search != nil {
		m.deal(ctx, move, search)
		return nil
	}
	m.game.SetCursor(m.board.Cursor)
	changed := m.game.Play(move)
	m.board.Cursor = m.game.Cursor() // a daily board begins on its start cell
	if !changed {
		return nil
	}
	m.positionChanged(ctx)
	return ui.MoveMade
}

func (m *Model) undo(ctx ui.Context) {
	if m.game.RefusesUndo() {
		m.notice = i18n.Fail("play.strict_undo")
		return
	}
	current, undone := m.session.Undo()
	if !undone {
		m.notice = i18n.Fail("play.no_undo")
		return
	}
	if current != m.game {
		m.setGame(current)
		m.pointer.boardShown(ctx)
	}
	m.loadRecords(ctx)
	m.positionChanged(ctx)
}

// positionChanged drops what was known of the last position, and starts on the new one.
func (m *Model) positionChanged(ctx ui.Context) {
	m.forgetPosition()
	if m.hint.Holds == nil || !m.hint.Holds(m.game.Board()) {
		m.hint.Drop()
	}
	if m.isOver() {
		m.odds.hide()
		m.pointer.endedAt = ctx.Now
		m.startResult(ctx)
	} else {
		m.solve(ctx)
	}
}

var giveUpDaily = ui.Confirmation{Title: "daily.give_up", Text: "daily.give_up_why", No: "daily.play_on", Yes: "daily.give_up_yes"}

// replace leaves the game for another, but asks first if that would give up today's one ranked attempt.
func (m *Model) replace(ctx ui.Context, next func() *session.Game) ui.Intent {
	replace := func(ctx ui.Context) ui.Intent {
		m.setGame(next())
		m.loadRecords(ctx)
		return nil
	}
	if m.game.IsRankedDaily() {
		return ui.Confirm(giveUpDaily, replace)
	}
	return replace(ctx)
}
