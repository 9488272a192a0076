// Package progress is the screens that look back: how play has gone, and the history of games.
package progress

import (
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
)

// Model shows the progress in one mode at a time.
type Model struct {
	session *session.Session
	mode    store.Mode
	wins    store.Wins // that the best times are narrowed to

	loading  ui.Request
	loaded   loadedMsg
	best     ui.List
	opening  ui.Request
	costs    costs
	scroller ui.Scroller // in a window too small for the panes
}

// New returns the screen, on the mode of the game in hand or else the one last picked.
func New(s *session.Session) *Model {
	m := &Model{session: s, mode: s.Picked()}
	if s.HasGame() {
		m.mode = store.ModeOf(s.Round().Setup)
	}
	return m
}

type (
	loadedMsg struct {
		id       ui.RequestID
		modes    []store.Mode
		progress store.Progress
		best     []store.Entry
		err      error
	}
	gameMsg struct {
		id    ui.RequestID
		round *round.Round
		err   error
	}
	modeMsg struct{ mode store.Mode }
	bestMsg struct{ index int }
)

// Waiting implements [ui.Waiter].
func (m *Model) Waiting() bool { return m.loading.Pending() || m.opening.Pending() }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		return nil, tea.Batch(m.load(), m.costs.load(m.session.Course()))
	case ui.HiddenMsg:
		m.costs.studying.Cancel()
	case costsMsg:
		cmd := m.costs.finish(m.session.Course(), msg)
		if p := m.loaded.progress; !msg.more && p.Won+p.BadLuck+p.Mistakes+p.Abandoned < p.Played {
			return nil, m.load() // losses that had no blame have it now
		}
		return nil, cmd
	case loadedMsg:
		if m.loading.Finish(msg.id) {
			m.loaded = msg
			m.mode = msg.progress.Mode
			m.best.Selected = ui.Clamp(m.best.Selected, 0, len(msg.best)-1)
		}
	case modeMsg:
		m.mode = msg.mode
		return nil, m.load()
	case bestMsg:
		m.best.Selected = msg.index
		return nil, m.open()
	case gameMsg:
		if m.opening.Finish(msg.id) {
			return review(ctx, msg.round, msg.err), nil
		}
	case tea.MouseWheelMsg:
		m.move(ctx, msg, ui.WheelStep(msg))
	case ui.KeyMsg:
		return m.press(ctx, msg)
	}
	return nil, nil
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	switch {
	case len(m.loaded.modes) == 0:
	case key.Matches(msg, keys.Left):
		return nil, m.turn(-1)
	case key.Matches(msg, keys.Right):
		return nil, m.turn(1)
	case key.Matches(msg, keys.Up):
		m.move(ctx, msg, -1)
	case key.Matches(msg, keys.Down):
		m.move(ctx, msg, 1)
	case key.Matches(msg, keys.Filter):
		m.wins = after(m.wins, store.AllWins, store.StrictWins, store.NoFlagsWins)
		return nil, m.load()
	case key.Matches(msg, keys.Open, keys.Review):
		return nil, m.open()
	case key.Matches(msg, keys.Practise) && m.costs.Costliest != "":
		return ui.Practise{Topic: m.costs.Costliest}, nil
	}
	return keys.Common(msg), nil
}

// after returns the value that follows one, round and round.
func after[T comparable](value T, values ...T) T {
	return values[(slices.Index(values, value)+1)%len(values)]
}

func (m *Model) turn(steps int) tea.Cmd {
	modes := m.loaded.modes
	m.mode = modes[(slices.Index(modes, m.mode)+steps+len(modes))%len(modes)]
	return m.load()
}

// move goes through the best times, or scrolls where the panes do not all fit.
func (m *Model) move(ctx ui.Context, msg tea.Msg, step int) {
	if len(m.loaded.modes) == 0 {
		return
	}
	if !panesFit(ctx) {
		m.scroller.Update(ctx, msg, len(m.stacked(ctx)), ctx.Height-2)
		return
	}
	m.best.Selected = ui.Clamp(m.best.Selected+step, 0, len(m.loaded.best)-1)
}

func (m *Model) load() tea.Cmd {
	games, mode, wins := m.session.Games(), m.mode, m.wins
	_, id := m.loading.Start()
	return func() tea.Msg {
		msg := loadedMsg{id: id}
		msg.modes, msg.err = games.Modes()
		if len(msg.modes) == 0 {
			return msg
		}
		if !slices.Contains(msg.modes, mode) {
			mode = msg.modes[0]
		}
		msg.progress, msg.err = games.Progress(mode, time.Now())
		msg.best = msg.progress.Best
		if msg.err == nil && wins != store.AllWins {
			msg.best, msg.err = games.BestTimes(mode, wins)
		}
		return msg
	}
}

func (m *Model) open() tea.Cmd {
	if len(m.loaded.best) == 0 {
		return nil
	}
	read := m.session.Disclose(m.loaded.best[m.best.Selected])
	_, id := m.opening.Start()
	return func() tea.Msg {
		r, err := read()
		return gameMsg{id, r, err}
	}
}

// review opens a game that was read, or says why it could not be.
func review(ctx ui.Context, r *round.Round, err error) ui.Intent {
	if err != nil {
		return ui.Open{Screen: ui.Alert(ctx, err)}
	}
	return ui.OpenReview{Round: r}
}
