// Package progress is the screens that look back: how play has gone, and the history of games.
package progress

import (
	"context"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
)

// Statistics are what the Progress screen reads of the stored games.
type Statistics interface {
	Modes() ([]history.Mode, error)
	LastMode() (history.Mode, error)
	Progress(m history.Mode, now time.Time) (store.Progress, error)
	BestTimes(m history.Mode, wins store.Wins) ([]history.Entry, error)
	DailyStreaks(now time.Time) (history.Streaks, error)
}

// Unranker returns the query for a stored game whose mines are to be shown.
type Unranker interface {
	LoadAndUnrank(game history.Entry) func() (*round.Round, error)
}

// Model shows the progress in one mode at a time.
type Model struct {
	statistics Statistics
	unranker   Unranker
	mode       history.Mode
	wins       store.Wins // that the best times are narrowed to

	loading  ui.Refresher
	loaded   loaded
	best     ui.List
	opening  ui.Job
	measure  measure     // that the chart shows
	scroller ui.Scroller // in a window too small for the panes
}

type loaded struct {
	modes    []history.Mode
	progress store.Progress
	best     []history.Entry
	streaks  history.Streaks
	err      error
}

// New returns the screen, on a mode if that has games, and otherwise on the one last played.
func New(mode history.Mode, statistics Statistics, unranker Unranker) *Model {
	return &Model{mode: mode, statistics: statistics, unranker: unranker}
}

// Waiting implements [ui.Waiter].
func (m *Model) Waiting() bool { return m.loading.Awaited() || m.opening.Pending() }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		m.load(ctx, m.loading.Await())
	case ui.AnalyzedMsg:
		m.load(ctx, m.loading.Refresh())
	case tea.MouseWheelMsg:
		m.move(ctx, msg, ui.WheelStep(msg))
	case ui.KeyMsg:
		return m.press(ctx, msg)
	}
	return nil
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	keys := ctx.Keys
	switch {
	case key.Matches(msg, keys.Today):
		return ui.TodaysPractice()
	case key.Matches(msg, keys.Help):
		return ui.Explain("menu.progress", help)
	case len(m.loaded.modes) == 0:
	case key.Matches(msg, keys.Left):
		return m.show(turn(m.mode, -1, m.loaded.modes...))
	case key.Matches(msg, keys.Right):
		return m.show(turn(m.mode, 1, m.loaded.modes...))
	case key.Matches(msg, keys.Up):
		m.move(ctx, msg, -1)
	case key.Matches(msg, keys.Down):
		m.move(ctx, msg, 1)
	case key.Matches(msg, keys.Filter):
		m.wins = turn(m.wins, 1, store.AllWins, store.StrictWins, store.NoFlagsWins)
		return m.show(m.mode)
	case key.Matches(msg, keys.Open, keys.Review):
		return m.reviewBest(ctx)
	case key.Matches(msg, keys.Sort):
		m.measure = turn(m.measure, 1, measures...)
	case key.Matches(msg, keys.Lesson):
		return ui.Open{Screen: &ui.Dialog{Ask: m.topics}}
	}
	return keys.Common(msg)
}

func help(ctx ui.Context) ui.Explanation {
	keys := ctx.Keys
	return ui.Explanation{
		Paragraphs: []string{ctx.T("progress.help_speed"), ctx.T("progress.help_best"), ctx.T("progress.help_coach")},
		Keys: []key.Binding{
			ctx.Pair("key.level", keys.Left, keys.Right),
			ctx.Relabel(keys.Sort, "progress.help_chart"),
			ctx.Relabel(keys.Choose, "progress.help_review"),
			ctx.Relabel(keys.Filter, "progress.help_filter"),
			keys.Today,
			ctx.Relabel(keys.Lesson, "progress.help_topics"),
		},
	}
}

// turn returns the value some steps from one, wrapping round at the ends.
func turn[T comparable](value T, steps int, values ...T) T {
	return values[(slices.Index(values, value)+steps+len(values))%len(values)]
}

// show returns the action that goes to a mode.
func (m *Model) show(mode history.Mode) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		m.mode = mode
		m.load(ctx, m.loading.Await())
		return nil
	}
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

func (m *Model) load(ctx ui.Context, job *ui.Job) {
	mode, wins := m.mode, m.wins
	ui.Run(ctx, job, func(context.Context) loaded { return read(m.statistics, mode, wins) }, func(_ ui.Context, l loaded) ui.Intent {
		m.loaded, m.mode = l, l.progress.Mode
		m.best.Selected = ui.Clamp(m.best.Selected, 0, len(l.best)-1)
		return nil
	})
}

func read(statistics Statistics, mode history.Mode, wins store.Wins) (l loaded) {
	l.modes, l.err = statistics.Modes()
	if len(l.modes) == 0 {
		return l
	}
	if !slices.Contains(l.modes, mode) {
		mode, _ = statistics.LastMode() // any mode will do if this fails
	}
	if !slices.Contains(l.modes, mode) {
		mode = l.modes[0]
	}
	l.progress, l.err = statistics.Progress(mode, time.Now())
	l.streaks, _ = statistics.DailyStreaks(time.Now()) // the rest can be shown without them
	l.best = l.progress.Fastest()
	if l.err == nil && wins != store.AllWins {
		l.best, l.err = statistics.BestTimes(mode, wins)
	}
	return l
}

func (m *Model) reviewBest(ctx ui.Context) ui.Intent {
	if len(m.loaded.best) > 0 {
		openGame(ctx, &m.opening, m.unranker.LoadAndUnrank(m.loaded.best[m.best.Selected]), review)
	}
	return nil
}

// gameUse is what to do with a stored game. It runs in the background.
type gameUse func(*round.Round) ui.Intent

func review(r *round.Round) ui.Intent { return ui.OpenReview{Round: r} }

func playAgain(r *round.Round) ui.Intent { return ui.Play{Setup: r.Again()} }

// openGame reads a stored game and uses it, or says why it cannot be read.
func openGame(ctx ui.Context, job *ui.Job, read func() (*round.Round, error), use gameUse) {
	job.Start(ctx, func(context.Context) ui.Intent {
		r, err := read()
		if err != nil {
			return ui.Alert(err)
		}
		return use(r)
	})
}
