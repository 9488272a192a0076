// Package play is the screen of the current game.
package play

import (
	"time"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/game/history"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// Session replaces the current game, and returns the one that is current then.
type Session interface {
	NewBoard() *session.Game
	Again() *session.Game
	Undo() (current *session.Game, undone bool)
}

// Records gives the times to beat, today's games, and how far the player has come.
type Records interface {
	Skill() (history.Skill, error)
	BestOfEach() (map[history.Mode]time.Duration, error)
	Sitting(mode history.Mode, now time.Time) (store.Sitting, error)
}

// GameMsg gives the screen the game to show.
type GameMsg struct {
	Game   *session.Game
	Paused bool
}

// Model is the screen. It lies at the bottom of the stack for the whole run.
type Model struct {
	session Session
	records Records
	game    *session.Game // nil until the first GameMsg
	board   board.Model
	pointer pointer

	onTop   bool
	paused  bool
	elapsed time.Duration // as of the last Sync, so that View need not read the clock
	ticking ui.Job

	prompt *textinput.Model // for typing a cell
	notice error            // why the last key did nothing

	dealing dealing
	hint    hint
	odds    odds
	result  result

	loadingRecords ui.Job
	past           past
}

// New returns the screen, without a game.
func New(s Session, records Records) *Model {
	m := &Model{session: s, records: records}
	m.board = board.New(board.ForPlay, m.scene)
	return m
}

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch msg := msg.(type) {
	case GameMsg:
		m.setGame(msg.Game)
		m.paused = msg.Paused && m.game.UnderWay()
	case ui.KeyMsg:
		return m.press(ctx, msg)
	case ui.CommandMsg:
		m.goOn(ctx)
		return m.press(ctx, msg.Key)
	case tea.MouseMsg:
		return m.point(ctx, msg)
	case tea.PasteMsg:
		if m.prompt != nil {
			ui.Edit(m.prompt, msg)
		} else if !m.game.UnderWay() && !m.pointer.mayHavePasted(ctx) {
			return ui.OpenPicker{Pasted: msg.Content}
		}
	case ui.ShownMsg:
		m.onTop = true
		m.loadRecords(ctx)
		if m.game.UnderWay() && !m.paused {
			m.pointer.boardShown(ctx)
		}
	case ui.HiddenMsg:
		m.onTop = false
		m.board.ReleaseButtons()
		m.dealing.stop()
	case ui.SuspendedMsg:
		m.pause()
	case tea.BlurMsg:
		m.board.ReleaseButtons() // their release goes to another window
		if ctx.Settings.PauseOnBlur {
			m.pause()
		}
	case tea.WindowSizeMsg:
		if ctx.TooSmall() {
			m.pause()
		}
	}
	return nil
}

// Sync implements [ui.Syncer]. The clock runs only while the board is in view,
// and the game is drawn on each of its seconds.
func (m *Model) Sync(ctx ui.Context) {
	if m.game == nil {
		return
	}
	m.game.SetCursor(m.board.Cursor)
	if m.onTop && !m.paused && !ctx.TooSmall() {
		m.game.StartClock()
	} else {
		m.game.StopClock()
	}
	m.elapsed = m.game.Elapsed()
	if !m.game.ClockRuns() {
		m.ticking.Cancel()
	} else if !m.ticking.Pending() {
		m.ticking.After(ctx, time.Second-m.elapsed%time.Second, func(ui.Context) ui.Intent {
			m.game.SaveClock()
			return nil
		})
	}
}

// setGame shows a game, and drops all that belonged to another.
func (m *Model) setGame(game *session.Game) {
	if game == m.game {
		return
	}
	m.game = game
	m.board.Cursor = game.Cursor()
	m.board.ReleaseButtons()
	m.forgetPosition()
	m.hint.Drop()
	m.odds.hide() // they would mark this game as assisted
	m.prompt = nil
}

// forgetPosition drops what was known or being worked out before a move.
func (m *Model) forgetPosition() {
	m.dealing.stop()
	m.result.drop()
	m.notice = nil
}

// pause hides the board of a game under way, if it is on the screen.
func (m *Model) pause() {
	if m.onTop {
		m.paused = m.game.UnderWay()
		m.board.ReleaseButtons()
		m.prompt, m.notice = nil, nil
	}
}

// goOn ends any pause.
func (m *Model) goOn(ctx ui.Context) {
	if m.paused {
		m.paused = false
		m.pointer.boardShown(ctx)
	}
}

func (m *Model) isOver() bool { return m.game.Board().Status().Over() }
