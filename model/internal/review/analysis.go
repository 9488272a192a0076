package review

import (
	"context"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/model/internal/ui"
)

// analysis is what the solver says of the position in view.
type analysis struct {
	odds   *solver.Odds   // those of the last position stay until the next are found
	advice *solver.Advice // where a guess was needed
}

// analyze finds the odds if they are on, and the best guess if one was needed.
func (m *Model) analyze(ctx ui.Context) {
	game := m.playback.game()
	wantOdds := m.wantOdds && !game.Status().Over() && !m.round.HasSafeStart(m.playback.moves)
	judgement := m.judgement(m.playback.moves)
	wantAdvice := judgement.Mark == coach.ForcedGuess && !judgement.FiftyFifty && !judgement.IsStart
	m.solving.Cancel()
	m.analysis.advice = nil
	if !wantOdds {
		m.analysis.odds = nil
	}
	if !wantOdds && !wantAdvice {
		return
	}
	ui.Load(ctx, &m.solving, &m.analysis, func(work context.Context) (found analysis) {
		if wantOdds {
			found.odds = new(solver.SolveGame(work, game))
		}
		if wantAdvice {
			if advice, ok := solver.Advise(work, solver.See(game)); ok {
				found.advice = &advice
			}
		}
		return found
	})
}
