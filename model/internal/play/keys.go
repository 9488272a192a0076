package play

import (
	"errors"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/game/session"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
)

const promptLength = 16

// errWouldUnrank asks for a second press of a key that gives help, so that a slip
// of the finger costs no record.
var errWouldUnrank = i18n.Fail("play.would_unrank")

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	keys := ctx.Keys
	if m.prompt != nil {
		return m.typeInPrompt(ctx, msg)
	}
	warned := errors.Is(m.notice, errWouldUnrank)
	m.notice = nil
	switch {
	case m.result.share.Close(ctx, msg):
	case key.Matches(msg, keys.Help) && m.isOver() && m.result.report.hasFigures():
		return ui.OpenResultHelp
	case key.Matches(msg, keys.Help, keys.Quit):
		return keys.Common(msg)
	case key.Matches(msg, keys.Menu) && m.dealing.pending():
		m.dealing.stop()
	case key.Matches(msg, keys.Menu):
		return ui.OpenPicker{}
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
	case key.Matches(msg, keys.Undo):
		m.undo(ctx)
	case key.Matches(msg, keys.NewBoard):
		return m.replace(ctx, m.session.NewBoard)
	case key.Matches(msg, keys.Again):
		return m.replace(ctx, m.session.Again)
	case key.Matches(msg, keys.Open, keys.Flag, keys.Swap):
		return m.playOnBoard(ctx, msg)
	case m.isOver():
		return m.commandAfterGame(ctx, msg)
	case m.wouldUnrank(keys, msg) && !warned:
		m.notice = errWouldUnrank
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
