// Package calendar is the screen of the daily boards: a month of one level, with how each day went.
package calendar

import (
	"context"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/model/internal/ui"
)

const daysInWeek = 7

// Dailies gives how the daily boards have gone.
type Dailies interface {
	Calendar(now time.Time) (history.Calendar, error)
}

// Games returns the query for a stored game whose mines are to be shown.
type Games interface {
	LoadAndUnrank(game history.Entry) func() (*round.Round, error)
}

// Model is the screen.
type Model struct {
	dailies Dailies
	games   Games

	loading  ui.Job
	calendar history.Calendar
	level    engine.Level
	date     time.Time // that is selected; zero until the calendar is loaded
}

// New returns the screen, which opens on today, at the level of the last daily.
func New(dailies Dailies, games Games) *Model { return &Model{dailies: dailies, games: games} }

// Waiting implements [ui.Waiter].
func (m *Model) Waiting() bool { return m.loading.Pending() }

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch msg := msg.(type) {
	case ui.ShownMsg:
		ui.Run(ctx, &m.loading, m.read, m.show)
	case tea.MouseWheelMsg:
		m.turnMonth(ctx, ui.WheelStep(msg))
	case ui.KeyMsg:
		return m.press(ctx, msg)
	}
	return nil
}

// read does without what the store cannot give. The root warns of a failing store.
func (m *Model) read(context.Context) history.Calendar {
	calendar, _ := m.dailies.Calendar(time.Now())
	return calendar
}

func (m *Model) show(ctx ui.Context, calendar history.Calendar) ui.Intent {
	m.calendar = calendar
	if m.date.IsZero() {
		m.date, m.level = history.DateOf(ctx.Now), calendar.LastLevel
	}
	return nil
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	keys, day := ctx.Keys, m.calendar.Day(m.level, m.date)
	switch {
	case key.Matches(msg, keys.Left):
		m.goTo(ctx, m.date.AddDate(0, 0, -1))
	case key.Matches(msg, keys.Right):
		m.goTo(ctx, m.date.AddDate(0, 0, 1))
	case key.Matches(msg, keys.Up):
		m.goTo(ctx, m.date.AddDate(0, 0, -daysInWeek))
	case key.Matches(msg, keys.Down):
		m.goTo(ctx, m.date.AddDate(0, 0, daysInWeek))
	case key.Matches(msg, keys.Top):
		m.turnMonth(ctx, -1)
	case key.Matches(msg, keys.Bottom):
		m.turnMonth(ctx, 1)
	case key.Matches(msg, keys.RowStart, keys.RowEnd):
		m.goTo(ctx, history.DateOf(ctx.Now))
	case key.Matches(msg, keys.Next):
		return m.showLevel((m.level + 1) % engine.Custom)
	case key.Matches(msg, keys.Previous):
		return m.showLevel((m.level + engine.Custom - 1) % engine.Custom)
	case key.Matches(msg, keys.Open):
		return m.open(m.date)
	case key.Matches(msg, keys.Review) && day.State == history.Lost, key.Matches(msg, keys.Review) && day.State.IsWon():
		return m.review(day.Game)
	case key.Matches(msg, keys.Again) && day.State != history.UnderWay:
		return m.play()
	case key.Matches(msg, keys.Help):
		return ui.Explain("menu.daily", help)
	}
	return keys.Common(msg)
}

// goTo selects a date, or today if that board is not out yet.
func (m *Model) goTo(ctx ui.Context, date time.Time) {
	m.date = date
	if !m.calendar.IsOut(m.level, date, ctx.Now) {
		m.date = history.DateOf(ctx.Now)
	}
}

// turnMonth goes to the same day of another month, or to its last.
func (m *Model) turnMonth(ctx ui.Context, months int) {
	first := history.FirstOfMonth(m.date).AddDate(0, months, 0)
	last := first.AddDate(0, 1, -1)
	m.goTo(ctx, first.AddDate(0, 0, min(m.date.Day(), last.Day())-1))
}

func (m *Model) showLevel(level engine.Level) ui.Action {
	return func(ctx ui.Context) ui.Intent {
		m.level = level
		m.goTo(ctx, m.date)
		return nil
	}
}

// open reviews a day that is won, resumes one that is under way, and plays any other.
func (m *Model) open(date time.Time) ui.Action {
	return func(ui.Context) ui.Intent {
		m.date = date
		switch day := m.calendar.Day(m.level, date); {
		case day.State.IsWon():
			return m.review(day.Game)
		case day.State == history.UnderWay:
			return ui.Resume{Game: day.Game}
		default:
			return m.play()
		}
	}
}

func (m *Model) play() ui.Intent {
	return ui.PlayDaily{Level: m.level, Day: m.date.Format(time.DateOnly)}
}

func (m *Model) review(game history.Entry) ui.Intent {
	load := m.games.LoadAndUnrank(game)
	return ui.Loading("play.loading", func(context.Context) (ui.Intent, error) {
		r, err := load()
		return ui.Sequence{ui.Back{}, ui.OpenReview{Round: r}}, err
	})
}

func help(ctx ui.Context) ui.Explanation {
	keys := ctx.Keys
	return ui.Explanation{
		Paragraphs: []string{ctx.T("daily.help_boards"), ctx.T("daily.help_streak")},
		Keys: []key.Binding{
			ctx.Relabel(keys.Choose, "daily.help_open"),
			ctx.Relabel(keys.Review, "key.review"),
			ctx.Relabel(keys.Again, "key.play_again"),
			ctx.Relabel(keys.Next, "key.level"),
			ctx.Legend("key.month", keys.Top, keys.Bottom),
			ctx.Relabel(keys.RowStart, "date.today"),
		},
	}
}
