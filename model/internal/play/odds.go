package play

import (
	"context"

	"minesweeper/internal/analysis/solver"
	"minesweeper/model/internal/ui"
)

// odds is the overlay of risks. Those of the last position stay until the next
// are found, so that it does not flicker.
type odds struct {
	wanted  bool
	solving ui.Job
	found   *solver.Odds
}

func (o *odds) hide() {
	o.solving.Cancel()
	*o = odds{}
}

func (m *Model) toggleOdds(ctx ui.Context) {
	m.hint.Drop()
	m.odds.wanted = !m.odds.wanted && m.askForHelp()
	m.solve(ctx)
}

// solve finds the odds of the position, if they are wanted.
func (m *Model) solve(ctx ui.Context) {
	// They may have been turned on before the first move, and strict play since.
	if !m.odds.wanted || !m.game.AskForHelp() {
		m.odds.hide()
		return
	}
	r := m.game.Round()
	if r.HasSafeStart(len(r.Moves())) {
		m.odds.solving.Cancel()
		m.odds.found = nil
		return
	}
	game := r.Game()
	ui.Load(ctx, &m.odds.solving, &m.odds.found, func(work context.Context) *solver.Odds {
		return new(solver.SolveGame(work, game))
	})
}
