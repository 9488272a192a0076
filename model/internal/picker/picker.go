// Package picker is the menu: the difficulty picker, and the way to every other screen.
package picker

import (
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/learn"
	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
)

// Model is the menu.
type Model struct {
	session  *session.Session
	picked   store.Mode
	inHand   *round.Round // nil without a game
	list     ui.List
	loading  ui.Request
	stored   stored
	studying ui.Request
}

// stored is what the menu shows of the stored games.
type stored struct {
	day        string
	unfinished []store.Entry // but for the game in hand
	dailies    []store.Entry // the day's first attempts
	streak     int           // of daily boards
	outline    learn.Outline
	bests      map[store.Mode]time.Duration
}

type storedMsg struct {
	id     ui.RequestID
	stored stored
}

type dueMsg struct {
	id  ui.RequestID
	due int
}

// New returns the menu, with the selection where the player will want it: on a
// game that is under way, and otherwise on the level last played.
func New(s *session.Session) *Model {
	m := &Model{session: s, picked: s.Picked()}
	if s.HasGame() {
		m.inHand = s.Round() // it does not change while the menu is open
	}
	switch {
	case m.inHand == nil:
		m.list.Selected = int(s.Picked().Size.Level())
	case !s.UnderWay():
		m.list.Selected = m.levelsStart() + int(s.Board().Size().Level())
	}
	return m
}

// Waiting implements [ui.Waiter]: other unfinished games will come in under the one in hand.
func (m *Model) Waiting() bool { return m.loading.Pending() && m.inHand != nil }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	entries := m.entries(ctx)
	chosen := m.list.Update(ctx, msg, itemsOf(entries), m.layout(ctx, entries).list.Height)
	if chosen != nil {
		return m.choose(ctx, chosen), nil
	}
	switch msg := msg.(type) {
	case ui.ShownMsg:
		return nil, m.load()
	case storedMsg:
		if m.loading.Finish(msg.id) {
			m.show(msg.stored)
			return nil, m.study()
		}
	case dueMsg:
		if m.studying.Finish(msg.id) {
			m.stored.outline.Due = msg.due
		}
	case ui.HiddenMsg:
		m.studying.Cancel()
	case ui.KeyMsg:
		return m.press(ctx, msg, entries), nil
	case ui.CommandMsg:
		if m.inHand != nil && !key.Matches(msg.Key, ctx.Keys.Menu) {
			return ui.ShowBoard{Then: msg}, nil
		}
	case tea.PasteMsg:
		return ui.Open{Screen: newCodeForm(msg.Content)}, nil
	case openHelpMsg: // from here, so that its commands reach the board
		return ui.OpenHelp{}, nil
	case dealMsg:
		return m.choose(ctx, msg), nil
	case startMsg:
		m.session.Start(msg.setup)
		return ui.ShowBoard{}, nil
	}
	return nil, nil
}

func (m *Model) load() tea.Cmd {
	games, course := m.session.Games(), m.session.Course()
	_, id := m.loading.Start()
	return func() tea.Msg {
		// A store that fails says so in the warning; the menu works without it.
		s := stored{day: session.Today()}
		s.unfinished, _ = games.Unfinished(mostGames + 1)
		s.dailies, _ = games.Dailies(s.day)
		s.outline, _ = course.Outline()
		s.bests, _ = games.BestOfEach()
		s.streak, _ = games.DailyStreak(time.Now())
		return storedMsg{id, s}
	}
}

// study analyses the latest games that have not been, since they may hold mistakes that are due.
func (m *Model) study() tea.Cmd {
	course := m.session.Course()
	work, id := m.studying.Start()
	return func() tea.Msg {
		course.Study(work)
		outline, _ := course.Outline()
		return dueMsg{id, outline.Due}
	}
}

// show takes what was loaded. The selection stays on its entry when games above it come or go.
func (m *Model) show(s stored) {
	before := m.levelsStart()
	s.unfinished = slices.DeleteFunc(s.unfinished, m.session.Holds)
	m.stored = s
	if m.list.Selected >= before {
		m.list.Selected += m.levelsStart() - before
	} else {
		m.list.Selected = ui.Clamp(m.list.Selected, 0, m.gameCount()-1)
	}
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg, entries []entry) ui.Intent {
	for i, e := range entries {
		if strings.TrimSpace(e.Key) == msg.Name && !ctx.Keys.IsBound(msg.Name) {
			m.list.Selected = i
			return m.choose(ctx, e.Choose)
		}
	}
	if !key.Matches(msg, ctx.Keys.Menu) {
		return ctx.Keys.Common(msg)
	}
	if m.inHand != nil {
		return ui.ShowBoard{}
	}
	return nil
}

func (m *Model) choose(ctx ui.Context, chosen tea.Msg) ui.Intent {
	switch chosen := chosen.(type) {
	case ui.Intent:
		return chosen
	case dealMsg:
		m.session.Deal(chosen.size)
		return ui.ShowBoard{}
	case switchNoGuessMsg:
		m.session.TurnNoGuess(chosen.steps)
		m.picked = m.session.Picked()
	case openCustomMsg:
		return ui.Open{Screen: newCustomForm(m.picked.Size)}
	case openCodeMsg:
		return ui.Open{Screen: newCodeForm("")}
	case openDailyMsg:
		return ui.Open{Screen: m.dailyDialog(ctx)}
	case openMoreMsg:
		return ui.Open{Screen: m.moreDialog(ctx)}
	}
	return nil
}

type layout struct {
	frame   ui.Frame
	warning []string
	list    ui.Rect
}

func (m *Model) layout(ctx ui.Context, entries []entry) layout {
	const aboutLines = 2
	warning := ctx.Paragraph(ctx.Styles.Bad, ctx.Warning)
	frame := ctx.Frame(len(warning) + len(entries) + aboutLines)
	warning = ui.First(warning, frame.Height/2)
	height := min(frame.Height-len(warning), len(entries))
	return layout{frame, warning, ctx.MenuArea(frame.Y+len(warning), height)}
}

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	keys := ctx.Keys
	buttons := []key.Binding{ctx.Legend("key.move", keys.Up, keys.Down), keys.Choose}
	if m.inHand != nil {
		buttons = append(buttons, keys.Back)
	}
	entries := m.entries(ctx)
	l := m.layout(ctx, entries)
	page := l.frame.Page(ctx, logo(ctx), append(buttons, ctx.Relabel(keys.Help, "key.help"), keys.Quit)...)
	page.Center(l.frame.Y, l.warning...)
	m.list.Draw(page, itemsOf(entries), l.list)

	lastLine := l.frame.Y + l.frame.Height - 1
	about := ctx.Paragraph(ctx.Styles.Dim, entries[m.list.Selected].about)
	if about == nil && m.stored.outline.IsNew {
		about = ctx.Paragraph(ctx.Styles.Accent, ctx.T("about.new_player"))
	}
	if len(about) == 1 && lastLine >= l.list.Y+l.list.Height {
		page.Center(lastLine, about...)
	}
	return page
}

// logo spells the game's name in tiles.
func logo(ctx ui.Context) string {
	tiles := ctx.Styles.Logo(strings.ToUpper(ctx.T("title")))
	if lipgloss.Width(tiles) > ctx.Width {
		return ctx.Title("title")
	}
	return tiles
}
