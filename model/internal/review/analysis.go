package review

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/model/internal/ui"
)

// analysis is what the solver says of the position in view.
type analysis struct {
	wantOdds bool
	solving  ui.Request
	odds     *solver.Odds   // those of the last position stay until the next are found
	advice   *solver.Advice // where a guess was needed
}

type analysedMsg struct {
	id     ui.RequestID
	odds   *solver.Odds
	advice *solver.Advice
}

// analyse finds the odds if they are on, and the best guess if one was needed.
func (m *Model) analyse() tea.Cmd {
	a, game := &m.analysis, m.playback.game()
	wantOdds := a.wantOdds && !game.Status().Over()
	wantAdvice := m.judgement(m.playback.moves).Mark == coach.ForcedGuess
	a.solving.Cancel()
	a.advice = nil
	if !wantOdds {
		a.odds = nil
	}
	if !wantOdds && !wantAdvice {
		return nil
	}
	work, id := a.solving.Start()
	return func() tea.Msg {
		msg := analysedMsg{id: id}
		position := solver.See(game)
		if wantOdds {
			odds, _ := solver.Solve(work, position) // a real game always fits
			msg.odds = &odds
		}
		if wantAdvice {
			if advice, ok := solver.Advise(work, position); ok {
				msg.advice = &advice
			}
		}
		return msg
	}
}

func (a *analysis) finish(msg analysedMsg) {
	if a.solving.Finish(msg.id) {
		a.odds, a.advice = msg.odds, msg.advice
	}
}

// explainedMove is the move about to be made, or at the end the last one.
func (m *Model) explainedMove() int { return min(m.playback.moves, len(m.round.Moves())-1) }

// explain goes through the reason for a move a stage at a time, and then puts it away.
func (m *Model) explain(ctx ui.Context) tea.Cmd {
	m.playback.stop()
	move := m.explainedMove()
	switch {
	case move < 0:
	case m.explanation.AtEnd():
		m.explanation.Drop()
	case m.explanation.Wanted():
		m.explanation.Next()
		m.followStage(ctx)
	default:
		return m.explanation.StartOnMove(ctx.Text, m.round, move)
	}
	return nil
}

func (m *Model) followStage(ctx ui.Context) {
	if cell, hidden := m.layout(ctx).OutOfView(m.explanation.Stage()); hidden {
		m.cursor = cell
	}
}
