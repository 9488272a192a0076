package model

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/config"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/model/internal/calendar"
	"minesweeper/model/internal/help"
	"minesweeper/model/internal/lessons"
	"minesweeper/model/internal/picker"
	"minesweeper/model/internal/play"
	"minesweeper/model/internal/progress"
	"minesweeper/model/internal/review"
	"minesweeper/model/internal/settings"
	"minesweeper/model/internal/transfer"
	"minesweeper/model/internal/ui"
)

// layer is an open screen, and the scope of its jobs.
type layer struct {
	screen ui.Screen
	scope  *ui.Scope
}

// follow does what a screen asks. It is the one place where screens lead to each other.
func (m *Model) follow(intent ui.Intent) {
	s := m.options.Session
	switch intent := intent.(type) {
	case ui.Sequence:
		for _, step := range intent {
			m.follow(step)
		}
	case ui.Action:
		m.run(m.top(), intent)
	case ui.KeyMsg, ui.CommandMsg:
		m.send(m.top(), intent)
	case ui.Signal:
		m.signal(intent)

	case ui.ShowBoard:
		m.showGame(play.GameMsg{Game: s.Current()})
	case ui.Play:
		m.play(intent.Setup)
	case ui.PlayIn:
		m.follow(ui.Play{Setup: m.chooser.RandomIn(intent.Mode)})
	case ui.TakeOver:
		game := s.TakeOver(intent.Round, intent.Moves)
		game.SetCursor(intent.Cursor)
		m.showGame(play.GameMsg{Game: game})
	case ui.Resume:
		m.load(func(l session.Loader) (session.Loaded, error) { return l.Resume(intent.Game) })
	case ui.PlayDaily:
		m.load(func(l session.Loader) (session.Loaded, error) { return l.DailyOf(intent.Level, intent.Day) })

	case ui.Back:
		m.closeTo(len(m.stack) - 1)
		m.send(m.top(), ui.ShownMsg{})
	case ui.Open:
		m.open(intent.Screen)
	case ui.OpenPicker:
		m.open(picker.New(s.Current(), m.chooser, m.store, m.course))
		if intent.Pasted != "" {
			m.send(m.top(), tea.PasteMsg{Content: intent.Pasted})
		}
	case ui.OpenReview:
		m.open(review.New(intent))
	case ui.Watch:
		m.follow(review.Watch(func() round.Setup { return m.chooser.Random(intent.Size) }))
	case ui.OpenLearn:
		m.open(lessons.NewTopics(m.course, intent.Asked))
	case ui.Practise:
		m.open(lessons.NewPractice(m.course, m.course.Drill(intent.Topic, rand.Uint64(), 0)))
	case ui.TryAgain:
		m.open(lessons.NewPractice(m.course, m.course.Retry(intent.Round)))
	}
}

func (m *Model) signal(signal ui.Signal) {
	s := m.options.Session
	switch signal {
	case ui.OpenProgress:
		var mode history.Mode
		if game := s.Current(); game != nil {
			mode = history.ModeOf(game.Round().Setup)
		}
		m.open(progress.New(mode, m.store, s))
	case ui.OpenCalendar:
		m.open(calendar.New(m.store, s))
	case ui.OpenHistory:
		m.open(progress.NewHistory(m.store, s))
	case ui.OpenImport:
		m.open(transfer.NewImport(m.store))
	case ui.OpenBackup:
		m.open(transfer.NewBackup(m.store, time.Now()))
	case ui.OpenSettings:
		m.open(&settings.Model{})
	case ui.OpenHelp:
		m.openHelp(help.Playing)
	case ui.OpenResultHelp:
		m.openHelp(help.Ended)
	case ui.OpenReviewHelp:
		m.openHelp(help.Reviewing)
	case ui.SettingsChanged:
		m.applySettings()
	case ui.SwapButtons:
		config.SwapOption.Turn(m.options.Settings, 1)
		m.saveSettings(config.SwapOption)
	case ui.OpenTiles:
		m.context.Scope.Queue(m.terminal.AskAboutPictures())
		m.open(settings.NewTiles(m.terminal))
		if !m.options.Settings.HasSeenTiles {
			m.options.Settings.HasSeenTiles = true
			m.saveSettings(config.PixelTilesOption)
		}
	case ui.TilesChanged:
		m.applyLook() // while no game is in view, for which it would wait
		m.saveSettings(config.TileOptions...)
	case ui.MoveMade:
		m.options.Warnings = nil
	case ui.LeaveGame:
		s.Leave()
		m.startWithoutGame()
		m.follow(ui.OpenPicker{})
	case ui.Quit:
		m.quit()
	}
}

func (m *Model) quit() {
	if m.options.Quit != nil {
		m.send(m.top(), ui.SuspendedMsg{})
		m.context.Scope.Queue(m.options.Quit)
		return
	}
	m.quitting = true
	m.context.Scope.Queue(tea.Quit)
}

func (m *Model) openHelp(topic help.Topic) {
	screen := help.New(topic)
	if game := m.options.Session.Current(); game != nil {
		screen.Board = game.Board().Size()
	}
	m.open(screen)
}

// startWithoutGame replaces all screens by a board that has no game yet.
func (m *Model) startWithoutGame() {
	m.closeTo(0)
	m.stack = []layer{{play.New(m.options.Session, m.store), m.context.Scope.Child()}}
}

// play begins a game. A friend's copy of today's daily board, or of tomorrow's, is played as the daily itself.
func (m *Model) play(setup round.Setup) {
	if day, isDaily := session.DayOf(setup); isDaily {
		m.load(func(l session.Loader) (session.Loaded, error) {
			return l.DailyAgainst(setup.Size.Level(), day, setup.Rival)
		})
		return
	}
	m.showGame(play.GameMsg{Game: m.options.Session.Start(setup)})
}

// showGame closes every screen above the board.
func (m *Model) showGame(msg play.GameMsg) {
	m.closeTo(1)
	m.send(m.top(), msg)
	m.send(m.top(), ui.ShownMsg{})
}

// load finds a game in the background, and shows it. If the player does not
// wait for it, the game is unlocked again.
func (m *Model) load(find func(session.Loader) (session.Loaded, error)) {
	s := m.options.Session
	loader := s.Loader()
	m.follow(ui.Loading("play.loading", func(work context.Context) (ui.Intent, error) {
		loaded, err := find(loader)
		keepLock := context.AfterFunc(work, func() { loader.Release(loaded) })
		return ui.Action(func(ui.Context) ui.Intent {
			keepLock()
			s.Take(loaded)
			m.dropClicks()
			m.showGame(play.GameMsg{Game: s.Current(), Paused: true})
			return nil
		}), err
	}))
}

func (m *Model) top() layer { return m.stack[len(m.stack)-1] }

func (m *Model) open(screen ui.Screen) {
	m.send(m.top(), ui.HiddenMsg{})
	m.stack = append(m.stack, layer{screen, m.context.Scope.Child()})
	m.send(m.top(), ui.ShownMsg{})
}

// closeTo closes screens until this many are left.
func (m *Model) closeTo(left int) {
	for _, closed := range m.stack[left:] {
		closed.scope.Close()
	}
	m.stack = m.stack[:left]
}

// run lets a screen change. Only the screen on top can lead to another.
func (m *Model) run(l layer, action ui.Action) {
	ctx := m.context
	ctx.Scope = l.scope
	intent := action(ctx)
	if syncer, ok := l.screen.(ui.Syncer); ok {
		syncer.Sync(ctx)
	}
	if l == m.top() {
		m.follow(intent)
	}
}

func (m *Model) send(l layer, msg tea.Msg) {
	m.run(l, func(ctx ui.Context) ui.Intent { return l.screen.Update(ctx, msg) })
}

func (m *Model) sendAll(msg tea.Msg) {
	for _, l := range slices.Clone(m.stack) {
		m.send(l, msg)
	}
}

// finish gives a job's result to the screen that started it, or else to the root.
func (m *Model) finish(msg ui.DoneMsg) {
	if i := slices.IndexFunc(m.stack, func(l layer) bool { return l.scope == msg.Scope }); i >= 0 {
		m.run(m.stack[i], msg.Finish)
	} else {
		msg.Finish(m.context)
	}
}
