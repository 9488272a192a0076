package play

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/say"
	"minesweeper/internal/solver"
	"minesweeper/model/internal/ui"
)

// hint is given a stage at a time.
type hint struct {
	finding ui.Request
	presses int         // 0 while none is wanted
	stages  []say.Stage // nil until it is found
	cell    engine.Point
}

type hintMsg struct {
	id     ui.RequestID
	stages []say.Stage
	cell   engine.Point
}

func (h *hint) drop() {
	h.finding.Cancel()
	*h = hint{}
}

// shown returns how many stages have been given.
func (h *hint) shown() int { return min(h.presses, len(h.stages)) }

func (m *Model) nextHint(ctx ui.Context) tea.Cmd {
	m.hint.presses++
	if m.hint.presses > 1 {
		m.followHint(ctx)
		return nil
	}
	m.session.Assist()
	r, cursor := m.round, m.cursor
	work, id := m.hint.finding.Start()
	return func() tea.Msg {
		found := coach.HintFor(work, r, cursor)
		return hintMsg{id, say.Hint(ctx.Text, solver.See(r.Game()), found), found.Cell}
	}
}

func (m *Model) finishHint(ctx ui.Context, msg hintMsg) {
	if m.hint.finding.Finish(msg.id) {
		m.hint.stages, m.hint.cell = msg.stages, msg.cell
		m.followHint(ctx)
	}
}

// followHint brings a stage's clues into view. The last stage moves the cursor to the cell.
func (m *Model) followHint(ctx ui.Context) {
	shown := m.hint.shown()
	if shown == 0 {
		return
	}
	clues := m.hint.stages[shown-1].Clues
	if shown == len(m.hint.stages) {
		m.moveCursor(m.hint.cell)
	} else if len(clues) > 0 && !m.layout(ctx).Shows(clues[0]) {
		m.moveCursor(clues[0])
	}
}
