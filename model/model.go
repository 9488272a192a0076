// Package model is the full-screen game, as a Bubble Tea model.
//
// [Model] keeps a stack of screens, each a small model in a package of its own
// under internal/. It gives them the player's input (input.go), and opens and
// closes them as they ask (stack.go).
package model

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"minesweeper/engine"
	"minesweeper/internal/background"
	"minesweeper/internal/config"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/escape"
	"minesweeper/model/internal/play"
	"minesweeper/model/internal/terminal"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Options say how the game starts. The zero value is a game with the default
// settings that opens on its menu and saves nothing.
type Options struct {
	// Size is the board to start on, such as engine.Beginner.Size(). Without one,
	// the game opens on the last unfinished game in DataDir, or else on its menu.
	Size engine.Size
	// Lang is a language tag or a locale, such as "zh-Hans". The default is English,
	// which also stands in for a language that the game lacks.
	Lang string
	// DataDir is a folder in which to save the games. Call [Model.Close] when done with it.
	DataDir string
	// Quit is run when the player leaves, in place of [tea.Quit]. The game is then
	// paused, and can be shown again.
	Quit tea.Cmd

	// Profile is the terminal's colours. Without one, Bubble Tea's is taken.
	Profile colorprofile.Profile
	// Light is a first guess at the background, until the terminal reports it.
	Light bool
	// Warnings are shown until the first move.
	Warnings []error
	// Clipboard puts text on the system's clipboard. Without one, only the
	// terminal is asked to copy.
	Clipboard func(text string) error

	// The rest is for the minesweeper command.

	// SetModes lets the game turn on two modes of the terminal that Bubble Tea does
	// not. The caller must turn off that for reports of light and dark (2031) at the end.
	SetModes bool
	// Session takes the place of DataDir, and Settings that of the defaults.
	Session  *session.Session
	Settings *config.Settings
	// The game opens on a replay or in Learn, if one of these is given.
	Replay      *round.Round
	ReplayTitle string
	Learn       *learn.Request
}

// Model is the whole program.
type Model struct {
	options   Options
	store     *store.Store
	ownsStore bool // New opened it
	chooser   *session.Chooser
	course    learn.Course
	context   ui.Context // with the root's own scope
	stack     []layer    // the board first, the screen in view last
	worker    *background.Worker
	analyzing ui.Job
	saving    ui.Job // the settings
	terminal  *terminal.Model
	drawn     *tea.View // the frame, if Update has had to draw it; otherwise nil
	quitting  bool

	escapes   escape.Filter
	queue     []tea.Msg // input that is still to be acted on
	leaving   ui.Job    // the timer of a key that leaves a waiting screen
	lastClick click     // on a link
	lastNotch notch
}

// New returns the model.
func New(o Options) *Model {
	if o.Settings == nil {
		o.Settings = config.Defaults()
	}
	if o.Lang != "" {
		o.Settings.Language, _ = i18n.Parse(o.Lang)
	}
	ownsStore := o.Session == nil && o.DataDir != ""
	if ownsStore {
		o.Session = session.New(store.Open(o.DataDir), o.Settings)
	} else if o.Session == nil {
		o.Session = session.New(store.Discard(), o.Settings)
	}
	st := o.Session.Store()
	m := &Model{options: o, ownsStore: ownsStore, store: st, chooser: session.NewChooser(st, o.Settings), course: learn.New(st), worker: background.New(st)}
	m.context = ui.Context{Clipboard: o.Clipboard, Scope: ui.NewScope()}
	m.terminal = terminal.New(terminal.Options{Profile: o.Profile, Light: o.Light, SetModes: o.SetModes})
	m.context.Styles = styles.New(m.terminal.Look(o.Settings))
	if err := m.findFirstGame(); err != nil {
		m.options.Warnings = append(m.options.Warnings, err)
	}
	m.startWithoutGame()
	m.applySettings()
	if game := o.Session.Current(); game != nil {
		m.showGame(play.GameMsg{Game: game, Paused: true})
	} else {
		m.follow(ui.OpenPicker{})
	}
	if o.Replay != nil {
		m.follow(ui.OpenReview{Round: o.Replay, Title: o.ReplayTitle})
	}
	if o.Learn != nil {
		m.follow(ui.OpenLearn{Asked: *o.Learn})
	}
	return m
}

// findFirstGame gives the session the game that the plain options ask for, if any.
func (m *Model) findFirstGame() error {
	s, size := m.options.Session, m.options.Size
	switch {
	case size != engine.Size{}:
		if err := size.Validate(); err != nil {
			return err
		}
		s.Start(m.chooser.RandomIn(history.Mode{Size: size}))
	case m.ownsStore:
		loaded, err := s.Loader().Last()
		s.Take(loaded)
		return err
	}
	return nil
}

// Close saves the game, and closes the database in [Options.DataDir]. It does
// nothing without one. Call it after the program has ended.
func (m *Model) Close() error {
	if !m.ownsStore {
		return nil
	}
	m.ownsStore = false
	m.context.Scope.Close()
	m.options.Session.Leave()
	return m.store.Close()
}

// Init implements [tea.Model].
func (m *Model) Init() tea.Cmd {
	if m.options.Replay == nil { // looking at a file creates no database
		m.store.Prepare()
		m.analyze()
		m.watchRescue()
		new(ui.Job).Start(m.context, func(context.Context) ui.Intent {
			_ = m.store.Flush() // the Update that follows warns of a failure
			return nil
		})
	}
	return tea.Batch(m.terminal.Init(), m.context.Scope.Commands())
}

// analyze goes on with the background analysis, and tells the screens each time
// that it has stored new reports.
func (m *Model) analyze() {
	ui.Run(m.context, &m.analyzing, m.worker.Work, func(_ ui.Context, stored bool) ui.Intent {
		if stored {
			m.sendAll(ui.AnalyzedMsg{})
			m.analyze()
		}
		return nil
	})
}

// watchRescue brings the warning up to date while a damaged database is rebuilt.
func (m *Model) watchRescue() {
	ui.Run(m.context, new(ui.Job), m.store.AwaitRescue, func(_ ui.Context, hasNews bool) ui.Intent {
		if hasNews {
			m.watchRescue()
		}
		return nil
	})
}

// Update implements [tea.Model].
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.context.Now, m.drawn = time.Now(), nil
	m.context.Scope.Queue(m.terminal.Update(msg))
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg, uv.UnknownEvent, uv.UnknownCsiEvent, escape.TimeoutMsg:
		m.worker.NoteInput(m.context.Now)
		m.receive(msg)
	case ui.DoneMsg:
		m.finish(msg)
	case tea.WindowSizeMsg:
		m.context.Width, m.context.Height = msg.Width, msg.Height
		m.sendAll(msg)
	default:
		m.sendAll(msg)
	}
	m.actOnInput()
	m.applyLook()
	m.updateWarning()
	if m.terminal.KeepsOldPictures() {
		m.drawn = new(m.page().View())
		m.context.Scope.Queue(m.terminal.ClearOldPictures(m.drawn))
	}
	return m, m.context.Scope.Commands()
}

// View implements [tea.Model].
func (m *Model) View() tea.View {
	var view tea.View
	if m.drawn != nil {
		view = *m.drawn
	} else {
		view = m.page().View()
	}
	view.AltScreen = true
	view.ReportFocus = true
	view.KeyboardEnhancements.ReportAlternateKeys = true // for Ctrl+C under a layout of another script
	view.MouseMode = tea.MouseModeAllMotion              // also without hover: a change of mode would end the one that Termux knows
	return view
}

func (m *Model) page() *ui.Page {
	if m.quitting { // a terminal with no alternate screen keeps the last frame
		return ui.NewPage(m.context)
	}
	if m.context.TooSmall() {
		return ui.NeedRoom(m.context)
	}
	return ui.Draw(m.context, m.top().screen)
}

// applySettings gives the screens the look, language and keys that are chosen.
func (m *Model) applySettings() {
	settings := m.options.Settings
	m.context.Settings = settings
	m.context.Text = settings.Printer()
	m.context.Keys = ui.NewKeyMap(settings.Keys, m.context.Text)
	m.applyLook()
}

// applyLook brings the styles into line with the settings and the terminal's answers.
func (m *Model) applyLook() {
	m.context.Scope.Queue(m.terminal.Ask(m.options.Settings))
	m.context.OffersTiles = m.terminal.MayDoBetter(m.options.Settings)
	look, before := m.terminal.Look(m.options.Settings), m.context.Styles.Options()
	if before.Graphics == (styles.Graphics{}) && m.showsBegunGame() {
		// Other kinds of tile have other sizes, so they wait until no game is in view that would move.
		look.Graphics, look.Pixels = before.Graphics, before.Pixels
	}
	if look.Flat != before.Flat {
		m.context.Scope.Queue(tea.ClearScreen) // wide blocks leave debris that the renderer knows nothing of
	}
	if look != before {
		m.context.Styles = styles.New(look)
	}
}

func (m *Model) showsBegunGame() bool {
	game := m.options.Session.Current()
	return game != nil && len(m.stack) == 1 && (game.ClockRuns() || game.Board().Status().Over())
}

// saveSettings keeps changes that were made outside the Settings screen, which reports a failure itself.
func (m *Model) saveSettings(options ...config.Option) {
	m.context.SaveSettings(&m.saving, func(err error) {
		if err != nil {
			m.options.Warnings = []error{i18n.Fail("settings.unsaved", err)}
		}
	}, options...)
}

// updateWarning words what the player should know about saving and settings.
func (m *Model) updateWarning() {
	o, text := &m.options, m.context.Text
	notice := m.store.TakeNotice()
	if notice != nil {
		o.Warnings = append([]error{notice}, o.Warnings...)
	}
	var sentences []string
	notSaving := m.store.Failure()
	if notSaving != nil {
		sentences = append(sentences, text.T("store.not_saving", notSaving))
	}
	if len(o.Warnings) > 0 {
		sentences = append(sentences, text.Err(o.Warnings[0]))
	}
	if len(o.Warnings) > 1 {
		sentences = append(sentences, text.T("warning.more", len(o.Warnings)-1))
	}
	m.context.NotSaving = notSaving != nil
	m.context.Warning = text.Sentences(sentences...)
}
