package play

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/analysis/solver"
	"minesweeper/model/internal/ui"
)

// odds is the overlay of risks. Those of the last position stay until the next
// are found, so that it does not flicker.
type odds struct {
	wanted  bool
	solving ui.Request
	found   *solver.Odds
}

type oddsMsg struct {
	id   ui.RequestID
	odds solver.Odds
}

func (o *odds) hide() {
	o.solving.Cancel()
	*o = odds{}
}

func (o *odds) finish(msg oddsMsg) {
	if o.solving.Finish(msg.id) {
		o.found = &msg.odds
	}
}

func (m *Model) toggleOdds(ctx ui.Context) tea.Cmd {
	m.explanation.Drop()
	if m.odds.wanted {
		m.odds.hide()
		return nil
	}
	m.odds.wanted = m.assist(ctx)
	return m.solve()
}

// solve finds the odds of the position, if they are wanted.
func (m *Model) solve() tea.Cmd {
	if !m.odds.wanted {
		return nil
	}
	// They may have been turned on before the first move, and strict play since.
	allowed := m.session.AskForHelp()
	if !allowed {
		m.odds.hide()
		return nil
	}
	game := m.round.Game()
	work, id := m.odds.solving.Start()
	return func() tea.Msg {
		found, _ := solver.Solve(work, solver.See(game)) // a real game always fits
		return oddsMsg{id, found}
	}
}
