package play

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/game/session"
	"minesweeper/model/internal/ui"
)

// Loading is the screen on the way into a stored game or a daily board. It
// stays until the game has come, since that game is then locked for us.
type Loading struct {
	session *session.Session
	load    session.Load
	loading ui.Request
	alert   *ui.Dialog // says why the game did not come
}

// NewLoading returns the screen.
func NewLoading(s *session.Session, load session.Load) *Loading {
	return &Loading{session: s, load: load}
}

type loadedMsg struct {
	id     ui.RequestID
	loaded session.Loaded
	err    error
}

// Waiting implements [ui.Waiter].
func (l *Loading) Waiting() bool { return l.loading.Pending() }

// Update implements [ui.Screen].
func (l *Loading) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	if l.alert != nil {
		return l.alert.Update(ctx, msg)
	}
	switch msg := msg.(type) {
	case ui.ShownMsg:
		_, id := l.loading.Start()
		return nil, func() tea.Msg {
			loaded, err := l.load()
			return loadedMsg{id, loaded, err}
		}
	case loadedMsg:
		if !l.loading.Finish(msg.id) {
			return nil, nil
		}
		if msg.err != nil {
			l.alert = ui.Alert(ctx, msg.err)
			return nil, nil
		}
		l.session.Take(msg.loaded)
		return ui.ShowBoard{Paused: true}, nil
	}
	return nil, nil
}

// View implements [ui.Screen].
func (l *Loading) View(ctx ui.Context) *ui.Page {
	if l.alert != nil {
		return l.alert.View(ctx)
	}
	return ui.NoticePage(ctx, "play.loading")
}
