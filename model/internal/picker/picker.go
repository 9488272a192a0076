// Package picker is the menu: the difficulty picker, and the way to every other screen.
package picker

import (
	"context"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/model/internal/ui"
)

// Chooser remembers what kind of board the player wants.
type Chooser interface {
	Picked() history.Mode
	Pick(size engine.Size) round.Setup
	TurnNoGuess(steps int)
}

// Games are the stored games.
type Games interface {
	Unfinished(limit int) ([]history.Entry, error)
	Dailies(day string) ([]history.Entry, error)
	DailyStreaks(now time.Time) (history.Streaks, error)
	BestOfEach() (map[history.Mode]time.Duration, error)
}

// Course says how far the player has come in Learn.
type Course interface {
	Outline() (learn.Outline, error)
}

// Model is the menu.
type Model struct {
	current *session.Game // nil without a game
	chooser Chooser
	games   Games
	course  Course

	list    ui.List
	loading ui.Refresher
	ticking ui.Job
	stored  stored
}

// stored is what the menu shows of the stored games.
type stored struct {
	day        string
	unfinished []history.Entry // but for the current game
	dailies    []history.Entry // the day's first attempts
	streak     int             // of daily boards
	outline    learn.Outline
	bests      map[history.Mode]time.Duration
}

// New returns the menu, with the selection where the player will want it: on a
// game that is under way, and otherwise on the level last played.
func New(current *session.Game, chooser Chooser, games Games, course Course) *Model {
	m := &Model{current: current, chooser: chooser, games: games, course: course}
	switch {
	case current == nil:
		m.list.Selected = int(chooser.Picked().Size.Level())
	case !current.UnderWay():
		m.list.Selected = m.levelsStart() + int(current.Board().Size().Level())
	}
	return m
}

// Waiting implements [ui.Waiter]: other unfinished games will come in under the current one.
func (m *Model) Waiting() bool { return m.loading.Awaited() && m.current != nil }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	entries := m.entries(ctx)
	if chosen := m.list.Update(ctx, msg, itemsOf(entries), m.layout(ctx, entries).list.Height); chosen != nil {
		return chosen
	}
	switch msg := msg.(type) {
	case ui.ShownMsg:
		ui.Run(ctx, m.loading.Await(), m.read, m.show)
		m.tick(ctx)
	case ui.AnalyzedMsg:
		ui.Run(ctx, m.loading.Refresh(), m.read, m.show)
	case ui.KeyMsg:
		return m.press(ctx, msg, entries)
	case ui.CommandMsg:
		if m.current != nil && !key.Matches(msg.Key, ctx.Keys.Menu) {
			return ui.Sequence{ui.ShowBoard{}, msg}
		}
	case tea.PasteMsg:
		return askForBoard(msg.Content)
	}
	return nil
}

// read does without what the store cannot give. The root warns of a failing store.
func (m *Model) read(context.Context) stored {
	s := stored{day: session.Today()}
	s.unfinished, _ = m.games.Unfinished(maxGames + 1)
	s.dailies, _ = m.games.Dailies(s.day)
	s.outline, _ = m.course.Outline()
	s.bests, _ = m.games.BestOfEach()
	streaks, _ := m.games.DailyStreaks(time.Now())
	s.streak = streaks.Current
	return s
}

// show takes what was read. The selection stays on its entry when games above it come or go.
func (m *Model) show(_ ui.Context, s stored) ui.Intent {
	before := m.levelsStart()
	s.unfinished = slices.DeleteFunc(s.unfinished, m.current.Is)
	m.stored = s
	if m.list.Selected >= before {
		m.list.Selected += m.levelsStart() - before
	} else {
		m.list.Selected = ui.Clamp(m.list.Selected, 0, m.gameCount()-1)
	}
	return nil
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg, entries []entry) ui.Intent {
	for i, e := range entries {
		if strings.TrimSpace(e.Key) == msg.Name && !ctx.Keys.IsBound(msg.Name) {
			return m.list.Select(i, e.Choose)
		}
	}
	if key.Matches(msg, ctx.Keys.Today) {
		return ui.TodaysPractice()
	}
	if !key.Matches(msg, ctx.Keys.Menu) {
		return ctx.Keys.Common(msg)
	}
	if m.current != nil {
		return ui.ShowBoard{}
	}
	return nil
}

func (m *Model) play(size engine.Size) ui.Action {
	return func(ui.Context) ui.Intent { return ui.Play{Setup: m.chooser.Pick(size)} }
}

func (m *Model) turnNoGuess(steps int) ui.Action {
	return func(ui.Context) ui.Intent {
		m.chooser.TurnNoGuess(steps)
		return nil
	}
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
	buttons := []key.Binding{ctx.Legend("key.move", keys.Up, keys.Down), keys.Choose, keys.Today}
	if m.current != nil {
		buttons = append(buttons, keys.Back)
	}
	entries := m.entries(ctx)
	l := m.layout(ctx, entries)
	page := l.frame.Page(ctx, logo(ctx), append(buttons, ctx.Relabel(keys.Help, "key.help"), keys.Quit)...)
	page.Center(l.frame.Y, l.warning...)
	m.list.Draw(page, itemsOf(entries), l.list)

	lastLine := l.frame.Y + l.frame.Height - 1
	about := ctx.Paragraph(ctx.Styles.Dim, entries[min(m.list.Selected, len(entries)-1)].about)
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
