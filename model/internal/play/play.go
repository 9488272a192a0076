// Package play is the screen of the game in hand.
package play

import (
	"time"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// Model shows whichever game the session has in hand. It lies at the bottom of
// the stack for the whole run.
type Model struct {
	session   *session.Session
	clipboard board.Clipboard

	// What the session said at the end of the last Update. View reads only these.
	game         session.GameID
	round        *round.Round
	cursor       engine.Point
	elapsed      time.Duration
	canBringBack bool
	strict       bool

	onTop    bool
	paused   bool
	ticking  ui.Request
	viewport board.Viewport
	mouse    board.Mouse
	idleFlag bool             // the flagging button is down where it did nothing
	prompt   *textinput.Model // for typing a cell
	notice   string           // until the next key

	dealing     dealing
	explanation board.Explanation
	aboutCell   bool         // it is about a cell that was asked about, and no hint
	askedAt     engine.Point // where the cursor was at its last stage
	odds        odds
	result      result
	studying    ui.Request
	bests       bests
}

// New returns the screen.
func New(s *session.Session, clipboard board.Clipboard) *Model {
	return &Model{session: s, clipboard: clipboard}
}

// tickMsg comes on each second of the game's clock.
type tickMsg struct{ id ui.RequestID }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	if !m.session.HasGame() {
		return nil, nil
	}
	m.followSession() // another screen may have changed the game
	intent, cmd := m.handle(ctx, msg)
	tick := m.keepTime(ctx)
	m.followSession()
	if m.onTop && !ctx.TooSmall() && !board.Measure(ctx, m.round.Size).HasPane { // a board with a pane never scrolls
		m.viewport.Keep(m.layout(ctx))
	}
	return intent, tea.Batch(cmd, tick)
}

func (m *Model) handle(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.KeyMsg:
		return m.press(ctx, msg)
	case ui.CommandMsg:
		m.paused = false
		return m.press(ctx, msg.Key)
	case tea.MouseMsg:
		return m.point(ctx, msg)
	case board.FaceMsg:
		m.paused = false
		return m.replace(ctx, newBoard)
	case replacement:
		m.replaceNow(msg)
	case board.ScrollMsg:
		m.scroll(ctx, msg)
	case tea.PasteMsg:
		if m.prompt != nil {
			ui.Edit(m.prompt, msg)
		} else if !m.session.UnderWay() {
			return ui.OpenPicker{Then: msg}, nil
		}

	case ui.ShowBoard:
		m.paused = msg.Paused && m.session.UnderWay()
	case ui.ShownMsg:
		m.onTop = true
		return nil, m.bests.load(m.session.Games())
	case ui.HiddenMsg:
		m.onTop = false
		m.mouse.LetGo()
		m.dealing.stop()
	case ui.SuspendedMsg:
		m.pause()
	case tea.BlurMsg:
		if ctx.Settings.PauseOnBlur {
			m.pause()
		}
	case tea.WindowSizeMsg:
		if ctx.TooSmall() {
			m.pause()
		}
	case tickMsg:
		if m.ticking.Finish(msg.id) {
			m.session.Save()
		}

	case dealtMsg:
		return m.finishDeal(ctx, msg)
	case spinMsg:
		return nil, m.dealing.spin(msg)
	case noBoardAnswer:
		return m.answerNoBoard(msg)
	case board.ExplainedMsg:
		if m.explanation.Finish(msg) {
			m.followStage(ctx)
		}
	case oddsMsg:
		m.odds.finish(msg)
	case bestsMsg:
		m.bests.finish(msg)
	case comparedMsg:
		return nil, tea.Batch(m.result.update(msg), m.bests.load(m.session.Games()), m.study())
	case verdictMsg, waveMsg, board.CopiedMsg:
		return nil, m.result.update(msg)
	}
	return nil, nil
}

// followSession reads the game in hand, and drops all that belonged to another.
func (m *Model) followSession() {
	if m.game != m.session.GameID() {
		m.game = m.session.GameID()
		m.forgetPosition()
		m.explanation.Drop()
		m.odds.hide() // they would mark this game as assisted
		m.mouse.LetGo()
		m.prompt = nil
	}
	m.round = m.session.Round()
	m.cursor = m.session.Cursor()
	m.elapsed = m.session.Elapsed()
	m.canBringBack = m.session.CanBringBack()
	m.strict = m.session.Strict()
}

// forgetPosition drops what was known or being worked out before a move.
func (m *Model) forgetPosition() {
	m.dealing.stop()
	m.result.drop()
	m.notice = ""
}

// pause hides the board of a game under way, if it is on the screen.
func (m *Model) pause() {
	if m.onTop {
		m.paused = m.session.UnderWay()
		m.mouse.LetGo()
		m.prompt = nil
	}
}

// keepTime tells the session whether the board is in view, and redraws and
// saves on each second of a running clock.
func (m *Model) keepTime(ctx ui.Context) tea.Cmd {
	if m.onTop && !m.paused && !ctx.TooSmall() {
		m.session.StartClock()
	} else {
		m.session.StopClock()
	}
	if !m.session.ClockRuns() {
		m.ticking.Cancel()
		return nil
	}
	if m.ticking.Pending() {
		return nil
	}
	_, id := m.ticking.Start()
	return tea.Tick(time.Second-m.session.Elapsed()%time.Second, func(time.Time) tea.Msg { return tickMsg{id} })
}
