package play

import (
	"context"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// hint is a hint, or the answer to "why?".
type hint struct {
	board.Explanation
	aboutCell bool         // the player asked about a cell
	cursor    engine.Point // as of the last stage
}

// cellExplained reports whether all has been said about a cell that was asked about.
func (h *hint) cellExplained() bool { return h.aboutCell && h.AtEnd() }

func (m *Model) nextHint(ctx ui.Context) {
	switch {
	case m.hint.Wanted() && !m.hint.cellExplained():
		m.hint.Next()
		m.showStage(ctx)
	case m.askForHelp():
		r, cursor := m.game.Round(), m.board.Cursor
		m.hint.aboutCell = false
		m.hint.Start(ctx, func(work context.Context) board.Reason {
			found, position := coach.HintFor(work, r, cursor), solver.See(r.Game())
			word := func(text *i18n.Printer) []say.Stage { return say.Hint(text, position, found) }
			return board.Reason{Word: word, Cell: found.Cell, Holds: found.Holds}
		}, m.showStage)
	}
}

// explainCell explains the cell at the cursor, or goes on if the cursor has stayed.
func (m *Model) explainCell(ctx ui.Context) {
	r, cell := m.game.Round(), m.board.Cursor
	switch {
	case m.hint.Wanted() && m.hint.aboutCell && cell == m.hint.cursor:
		m.hint.Next()
		m.showStage(ctx)
	case r.Game().Cell(cell).IsOpen():
		m.notice = i18n.Fail("play.point_at_covered") // which gives nothing away
	case m.askForHelp():
		m.hint.cursor, m.hint.aboutCell = cell, true
		m.hint.Start(ctx, func(work context.Context) board.Reason {
			why := coach.WhyCell(work, r, cell)
			reason := board.ReasonFor(why)
			reason.Cell, reason.Holds = cell, why.Holds
			return reason
		}, m.showStage)
	}
}

// askForHelp reports whether help is allowed, and tells the player if it is not.
func (m *Model) askForHelp() bool {
	allowed := m.game.AskForHelp()
	if !allowed {
		m.notice = i18n.Fail("play.strict")
	}
	return allowed
}

// showStage brings a stage's cells into view. The last stage moves the cursor to its cell.
func (m *Model) showStage(ctx ui.Context) {
	if m.hint.AtEnd() && m.hint.Cell != round.NoCell {
		m.board.MoveTo(ctx, m.hint.Cell)
	} else {
		m.board.ScrollTo(ctx, m.hint.Stage(ctx))
	}
	m.hint.cursor = m.board.Cursor
}
