// Package model is the full-screen game, as a Bubble Tea model.
//
// [Model] keeps a stack of screens, each a small model in a package of its own
// under internal/. It gives them the player's input (input.go), and opens and
// closes them as they ask (stack.go).
package model

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"minesweeper/internal/config"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/learn"
	"minesweeper/internal/store"
	"minesweeper/model/internal/escape"
	"minesweeper/model/internal/play"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Options say how the game starts: on the replay or in Learn if asked, on the
// session's game if it has one, and otherwise on the menu. The zero value is a
// game with the default settings that saves nothing.
type Options struct {
	Session  *session.Session
	Settings *config.Settings
	// Profile is the terminal's colours. Without one, Bubble Tea's is taken.
	Profile colorprofile.Profile
	// Light is a first guess at the background, until the terminal tells.
	Light bool
	// Warnings are shown until the first move.
	Warnings []error
	// Clipboard puts text on the system's clipboard. Without one, only the
	// terminal is asked to copy.
	Clipboard func(text string) error

	Replay      *round.Round
	ReplayTitle string
	Learn       *learn.Request
}

// Model is the whole program.
type Model struct {
	options         Options
	context         ui.Context
	backgroundKnown bool        // the terminal has told
	stack           []ui.Screen // the board first, the one shown last
	start           tea.Cmd     // of the first screens

	escapes   escape.Filter
	typed     []tea.Msg // input that is still to be acted on
	lastClick click     // on a button or an entry
}

// New returns the model.
func New(o Options) *Model {
	if o.Settings == nil {
		o.Settings = config.Defaults()
	}
	if o.Session == nil {
		o.Session = session.New(store.Discard(), o.Settings)
	}
	m := &Model{options: o, stack: []ui.Screen{play.New(o.Session, o.Clipboard)}}
	m.applySettings()
	if o.Session.HasGame() {
		m.start = m.follow(ui.ShowBoard{Paused: true})
	} else {
		m.start = m.follow(ui.OpenPicker{})
	}
	if o.Replay != nil {
		m.start = tea.Batch(m.start, m.follow(ui.OpenReview{Round: o.Replay, Title: o.ReplayTitle}))
	}
	if o.Learn != nil {
		m.start = tea.Batch(m.start, m.follow(ui.OpenLearn{Asked: *o.Learn}))
	}
	return m
}

// savingCheckedMsg redraws the screen once it is known whether games can be saved.
type savingCheckedMsg struct{}

// Init implements [tea.Model].
func (m *Model) Init() tea.Cmd {
	if m.options.Replay != nil { // looking at a file creates no database
		return tea.Batch(tea.RequestBackgroundColor, m.start)
	}
	wait := m.options.Session.PrepareSaving()
	checkSaving := func() tea.Msg {
		wait()
		return savingCheckedMsg{}
	}
	return tea.Batch(tea.RequestBackgroundColor, m.start, checkSaving)
}

// Update implements [tea.Model].
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.context.Now = time.Now()
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg, uv.UnknownEvent, escape.TimeoutMsg:
		cmd = m.receive(msg)
	case tea.WindowSizeMsg:
		m.context.Width, m.context.Height = msg.Width, msg.Height
		cmd = m.tellAll(msg)
	case tea.BackgroundColorMsg:
		m.options.Light = !msg.IsDark()
		m.backgroundKnown = true
		m.applySettings()
	case tea.ColorProfileMsg:
		if m.options.Profile == colorprofile.Unknown {
			m.options.Profile = msg.Profile
			m.applySettings()
		}
	default:
		cmd = m.tellAll(msg)
	}
	cmd = tea.Batch(cmd, m.actOnInput())
	m.updateWarning()
	return m, cmd
}

// View implements [tea.Model].
func (m *Model) View() tea.View {
	view := tea.NewView(m.page().String())
	view.AltScreen = true
	view.ReportFocus = true
	view.KeyboardEnhancements.ReportAlternateKeys = true // for the place of a key in another script
	view.MouseMode = tea.MouseModeCellMotion
	if m.options.Settings.Hover {
		view.MouseMode = tea.MouseModeAllMotion
	}
	return view
}

func (m *Model) page() *ui.Page {
	if m.context.TooSmall() {
		return ui.NeedRoom(m.context)
	}
	return m.top().View(m.context)
}

// applySettings gives the screens the look, language and keys that are chosen.
func (m *Model) applySettings() {
	settings := m.options.Settings
	m.context.Settings = settings
	m.context.Text = settings.Printer()
	m.context.Keys = ui.NewKeyMap(settings.Keys, m.context.Text)
	m.context.Styles = styles.New(styles.Options{
		Theme:   string(settings.Theme),
		Light:   m.options.Light || !m.backgroundKnown && settings.Theme == config.Light,
		Flat:    settings.FlatTiles,
		Profile: m.options.Profile,
		ASCII:   settings.OnlyASCII(),
	})
}

// updateWarning words what the player should know about saving and settings.
func (m *Model) updateWarning() {
	o, text := &m.options, m.context.Text
	notice := o.Session.TakeNotice()
	if notice != nil {
		o.Warnings = append([]error{notice}, o.Warnings...)
	}
	var sentences []string
	notSaving := o.Session.NotSaving()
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
