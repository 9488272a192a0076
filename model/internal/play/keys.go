package play

import (
	"errors"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/session"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

const promptLength = 16

// unrankError asks for a second press of a key that would unrank the game, so that
// a slip of the finger costs no record.
type unrankError struct {
	error
	id string // of its message
}

func (e unrankError) Unwrap() error { return e.error }

// unrankWarning returns the message that warns of a key, if the key would cost the game its rank.
func (m *Model) unrankWarning(keys *ui.KeyMap, pressed ui.KeyMsg) string {
	switch {
	case !m.game.HelpUnranks():
		return ""
	case key.Matches(pressed, keys.Undo) && m.game.Round().CanUndo():
		return "play.unrank_undo"
	case key.Matches(pressed, keys.Odds):
		return "play.unrank_odds"
	case key.Matches(pressed, keys.Hint), key.Matches(pressed, keys.Explain) && !m.game.Board().Cell(m.board.Cursor).IsOpen():
		return "play.unrank_hint"
	default:
		return ""
	}
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	keys := ctx.Keys
	if m.prompt != nil {
		return m.typeInPrompt(ctx, msg)
	}
	warning := m.unrankWarning(keys, msg)
	last, _ := errors.AsType[unrankError](m.notice)
	if !key.Matches(msg, keys.Help, keys.Menu) { // a command can be repeated from the help
		m.notice = nil
	}
	switch {
	case m.result.share.Close(ctx, msg):
	case key.Matches(msg, keys.Help) && m.isOver() && m.result.report.hasFigures():
		return ui.OpenResultHelp
	case key.Matches(msg, keys.Help, keys.Quit):
		return keys.Common(msg)
	case key.Matches(msg, keys.Menu) && m.dealing.pending():
		m.dealing.stop()
	case key.Matches(msg, keys.Escape) && m.hint.Wanted() && !m.paused:
		m.hint.Drop()
	case key.Matches(msg, keys.Menu):
		return ui.OpenPicker{}
	case key.Matches(msg, keys.Swap):
		return ui.SwapButtons
	case m.paused:
		m.goOn(ctx)
	case m.isOver() && key.Matches(msg, keys.Details):
		return ui.Open{Screen: &ui.Document{Content: m.details}}
	case m.hint.Wanted() && key.Matches(msg, keys.StepBack):
		m.hint.Back()
		m.showStage(ctx)
	case m.board.MoveCursor(ctx, msg, m.game.Board()):
		if m.hint.cellExplained() {
			m.hint.Drop()
		}
	case m.dealing.pending():
	case warning != "" && warning != last.id:
		m.notice = unrankError{i18n.Fail(warning, msg.Name), warning}
	case key.Matches(msg, keys.Undo):
		m.undo(ctx)
	case key.Matches(msg, keys.NewBoard):
		return m.replace(ctx, m.session.NewBoard)
	case key.Matches(msg, keys.Again):
		return m.replace(ctx, m.session.Again)
	case key.Matches(msg, keys.Open, keys.Flag):
		return m.playOnBoard(ctx, msg)
	case m.isOver():
		return m.commandAfterGame(ctx, msg)
	default:
		m.commandInGame(ctx, msg)
	}
	return nil
}

func (m *Model) commandInGame(ctx ui.Context, msg ui.KeyMsg) {
	keys := ctx.Keys
	switch {
	case key.Matches(msg, keys.Pause):
		m.pause()
	case key.Matches(msg, keys.Goto):
		m.prompt = new(ui.NewField("", promptLength))
	case key.Matches(msg, keys.Hint):
		m.nextHint(ctx)
	case key.Matches(msg, keys.Explain):
		m.explainCell(ctx)
	case key.Matches(msg, keys.Odds):
		m.toggleOdds(ctx)
	case key.Matches(msg, keys.Review, keys.Code): // either would give the game away
		m.notice = i18n.Fail("play.after_game")
	}
}

func (m *Model) commandAfterGame(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	keys, r := ctx.Keys, m.game.Round()
	lost := r.Game().Status() == engine.Lost
	switch {
	case key.Matches(msg, keys.Hint, keys.Explain) && lost:
		m.hint.StepThroughMove(ctx, r, len(r.Moves())-1, m.showStage)
	case key.Matches(msg, keys.Review):
		return ui.OpenReview{Round: r}
	case key.Matches(msg, keys.Code):
		m.share(ctx)
	case key.Matches(msg, keys.TryAgain) && m.result.report.canTryAgain():
		return ui.TryAgain{Round: r}
	}
	return nil
}

func (m *Model) typeInPrompt(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	entered := key.Matches(msg, ctx.Keys.Enter)
	if key.Matches(msg, ctx.Keys.Escape) || entered && m.prompt.Value() == "" {
		m.prompt, m.notice = nil, nil
		return nil
	}
	if !entered {
		ui.Edit(m.prompt, msg)
		return nil
	}
	move, err := session.ParseMove(m.game.Board(), m.prompt.Value(), ctx.Settings.QuestionMarks)
	m.notice = err
	if err != nil {
		m.prompt.Reset()
		return nil
	}
	m.prompt = nil
	m.board.MoveTo(ctx, move.At)
	return m.apply(ctx, move)
}
