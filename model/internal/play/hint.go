package play

// Hints, and the answers to "why?".

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

func (m *Model) nextHint(ctx ui.Context) tea.Cmd {
	if m.explanation.Wanted() && !m.cellExplained() {
		m.nextStage(ctx)
		return nil
	}
	allowed := m.assist(ctx)
	if !allowed {
		return nil
	}
	r, cursor := m.round, m.cursor
	m.aboutCell = false
	return m.explanation.Start(func(work context.Context) board.Explained {
		hint := coach.HintFor(work, r, cursor)
		return board.Explained{Stages: say.Hint(ctx.Text, solver.See(r.Game()), hint), Cell: hint.Cell, Subject: hint}
	})
}

// explainCell explains the cell at the cursor, or goes on if the cursor has stayed.
func (m *Model) explainCell(ctx ui.Context) tea.Cmd {
	if m.explanation.Wanted() && m.aboutCell && m.cursor == m.askedAt {
		m.nextStage(ctx)
		return nil
	}
	if m.round.Game().Cell(m.cursor).IsOpen() {
		m.notice = ctx.T("play.point_at_covered") // which gives nothing away
		return nil
	}
	allowed := m.assist(ctx)
	if !allowed {
		return nil
	}
	r, cell := m.round, m.cursor
	m.askedAt, m.aboutCell = cell, true
	return m.explanation.Start(func(work context.Context) board.Explained {
		why := coach.WhyCell(work, r, cell)
		return board.Explained{Stages: say.Why(ctx.Text, why), Cell: cell, Subject: why}
	})
}

// cellExplained reports whether all has been said about a cell that was asked about.
func (m *Model) cellExplained() bool { return m.aboutCell && m.explanation.AtEnd() }

// explainLoss goes through the fatal move, and then back to the result.
func (m *Model) explainLoss(ctx ui.Context) tea.Cmd {
	switch {
	case m.explanation.AtEnd():
		m.explanation.Drop()
	case m.explanation.Wanted():
		m.nextStage(ctx)
	default:
		return m.explanation.StartOnMove(ctx.Text, m.round, len(m.round.Moves())-1)
	}
	return nil
}

// assist asks the session for leave to help, and says so if it is refused.
func (m *Model) assist(ctx ui.Context) bool {
	allowed := m.session.AskForHelp()
	if !allowed {
		m.notice = ctx.T("play.strict")
	}
	return allowed
}

func (m *Model) nextStage(ctx ui.Context) {
	m.explanation.Next()
	m.followStage(ctx)
}

// followStage brings a stage's cells into view. The last stage moves the cursor to its cell.
func (m *Model) followStage(ctx ui.Context) {
	if m.explanation.AtEnd() {
		m.moveCursor(m.explanation.Cell)
	} else if cell, hidden := m.layout(ctx).OutOfView(m.explanation.Stage()); hidden {
		m.moveCursor(cell)
	}
	m.askedAt = m.session.Cursor()
}
