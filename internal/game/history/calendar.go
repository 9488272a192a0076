package history

import (
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

// DayState is how a daily board has gone. Each names a message.
type DayState string

// The states.
const (
	NotPlayed   DayState = "not_played"
	UnderWay    DayState = "under_way"
	Won         DayState = "won"    // at the first attempt, and ranked
	WonWithHelp DayState = "helped" // at the first attempt, but not ranked
	WonLater    DayState = "later"  // at another attempt, or on another day
	Lost        DayState = "lost"   // or given up
)

// IsWon reports whether the board has been cleared.
func (s DayState) IsWon() bool { return s == Won || s == WonWithHelp || s == WonLater }

// Day is one level's board of one day.
type Day struct {
	State DayState
	Game  Entry // that gives it its state; zero if it is not played
}

type dailyBoard struct {
	level engine.Level
	date  string
}

// Calendar is every daily board that has been played. The zero Calendar has none.
type Calendar struct {
	Streaks   Streaks
	LastLevel engine.Level // of the daily that was played last
	days      map[dailyBoard]Day
}

// NewCalendar sorts the games on daily boards into their days. It takes each day's games oldest first.
func NewCalendar(games []Entry, streaks Streaks) Calendar {
	c := Calendar{Streaks: streaks, days: map[dailyBoard]Day{}}
	var lastPlayed time.Time
	for _, game := range games {
		board := dailyBoard{game.Size.Level(), game.Day}
		if board.level == engine.Custom { // only in a damaged game
			continue
		}
		if before, ok := c.days[board]; !ok || weightOf(game) > weightOf(before.Game) {
			c.days[board] = Day{stateOf(game), game}
		}
		if !game.Played.Before(lastPlayed) {
			c.LastLevel, lastPlayed = board.level, game.Played
		}
	}
	return c
}

func stateOf(game Entry) DayState {
	switch {
	case game.Open:
		return UnderWay
	case game.Result != round.Won:
		return Lost
	case game.Origin != round.Daily:
		return WonLater
	case game.Ranked:
		return Won
	default:
		return WonWithHelp
	}
}

// weightOf says which of several games stands for its day: the first attempt unless
// that is lost, then a win, and then a game that can go on.
func weightOf(game Entry) int {
	if game.Origin == round.Daily && stateOf(game) != Lost {
		return 3
	}
	return slices.Index([]DayState{Lost, UnderWay, WonLater}, stateOf(game))
}

// Day returns how a level's board of a date has gone.
func (c Calendar) Day(level engine.Level, date time.Time) Day {
	if day, ok := c.days[dailyBoard{level, date.Format(time.DateOnly)}]; ok {
		return day
	}
	return Day{State: NotPlayed}
}

// Wins returns how many of a level's boards are won in a date's month, and how many there have been so far.
func (c Calendar) Wins(level engine.Level, date, now time.Time) (won, boards int) {
	for day := FirstOfMonth(date); day.Month() == date.Month(); day = day.AddDate(0, 0, 1) {
		if c.IsOut(level, day, now) {
			boards++
		}
		if c.Day(level, day).State.IsWon() {
			won++
		}
	}
	return won, boards
}

// IsOut reports whether a board can be played: its day has come, or a friend further east has sent it.
func (c Calendar) IsOut(level engine.Level, date, now time.Time) bool {
	return !date.After(DateOf(now)) || c.Day(level, date).State != NotPlayed
}

// DateOf returns a time's date as midnight in UTC, where every day has 24 hours.
func DateOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

// FirstOfMonth returns the first date of a date's month.
func FirstOfMonth(date time.Time) time.Time { return date.AddDate(0, 0, 1-date.Day()) }
