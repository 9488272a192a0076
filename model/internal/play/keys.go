package play

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

const promptLength = 16

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	if m.prompt != nil {
		return m.typeInPrompt(ctx, msg)
	}
	m.notice = ""
	m.result.share.Hide()
	switch {
	case key.Matches(msg, keys.Help, keys.Quit):
		return keys.Common(msg), nil
	case key.Matches(msg, keys.Menu) && m.dealing.pending():
		m.dealing.stop()
		return nil, nil
	case key.Matches(msg, keys.Menu):
		return ui.OpenPicker{}, nil
	case m.paused:
		m.paused = false
		return nil, nil
	}
	if m.round.Game().Status().Over() && key.Matches(msg, keys.Details) {
		return m.commandAfterGame(ctx, msg)
	}
	if cursor, moved := board.MoveCursor(keys, msg, m.round.Game(), m.cursor); moved {
		m.moveCursor(cursor)
		if m.cellExplained() {
			m.explanation.Drop()
		}
		return nil, nil
	}
	if m.dealing.pending() {
		return nil, nil
	}
	return m.command(ctx, msg)
}

// command carries out the keys that work both during a game and after it.
func (m *Model) command(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	switch {
	case key.Matches(msg, keys.Undo):
		return nil, m.undo(ctx)
	case key.Matches(msg, keys.NewBoard):
		return m.replace(ctx, newBoard)
	case key.Matches(msg, keys.Again):
		return m.replace(ctx, sameBoard)
	case key.Matches(msg, keys.Swap):
		m.mouse.Swapped = !m.mouse.Swapped
		return nil, nil
	case m.round.Game().Status().Over():
		return m.commandAfterGame(ctx, msg)
	default:
		return m.commandInGame(ctx, msg)
	}
}

func (m *Model) commandInGame(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	switch {
	case key.Matches(msg, keys.Open):
		return m.apply(m.session.OpenAt(m.cursor))
	case key.Matches(msg, keys.Flag):
		return m.apply(m.session.FlagAt(m.cursor))
	case key.Matches(msg, keys.Pause):
		m.pause()
	case key.Matches(msg, keys.Goto):
		field := ui.NewField(promptLength)
		m.prompt = &field
	case key.Matches(msg, keys.Hint):
		return nil, m.nextHint(ctx)
	case key.Matches(msg, keys.Explain):
		return nil, m.explainCell(ctx)
	case key.Matches(msg, keys.Odds):
		return nil, m.toggleOdds(ctx)
	case key.Matches(msg, keys.Review, keys.Code): // either would give the game away
		m.notice = ctx.T("play.after_game")
	}
	return nil, nil
}

func (m *Model) commandAfterGame(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	lost := m.round.Game().Status() == engine.Lost
	switch {
	case key.Matches(msg, keys.Hint, keys.Explain) && lost:
		return nil, m.explainLoss(ctx)
	case key.Matches(msg, keys.Review) && lost:
		return ui.OpenReview{Round: m.round, Move: len(m.round.Moves()) - 1}, nil
	case key.Matches(msg, keys.Review):
		return ui.OpenReview{Round: m.round}, nil
	case key.Matches(msg, keys.Code):
		return nil, m.share(ctx)
	case key.Matches(msg, keys.TryAgain) && m.result.report.canTryAgain():
		return ui.TryAgain{Round: m.round}, nil
	case key.Matches(msg, keys.Details):
		return ui.Open{Screen: &details{result: &m.result}}, nil
	}
	return nil, nil
}

// moveCursor is for keys, which scroll the board ahead of the cursor.
func (m *Model) moveCursor(p engine.Point) {
	m.session.SetCursor(p)
	m.viewport.MouseLeads = false
}

func (m *Model) typeInPrompt(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	entered := key.Matches(msg, ctx.Keys.Enter)
	if key.Matches(msg, ctx.Keys.Escape) || entered && m.prompt.Value() == "" {
		m.prompt, m.notice = nil, ""
		return nil, nil
	}
	if !entered {
		ui.Edit(m.prompt, msg)
		return nil, nil
	}
	move, err := m.session.ParseMove(m.prompt.Value())
	if err != nil {
		m.notice = ctx.Text.Err(err)
		m.prompt.Reset()
		return nil, nil
	}
	m.prompt, m.notice = nil, ""
	m.moveCursor(move.At)
	return m.apply(move)
}
