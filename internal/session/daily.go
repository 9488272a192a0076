package session

import (
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/noguess"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// Today returns the date of today's daily boards, which turns at the player's midnight.
// Go reads TZ only as the name of a zone, and takes a rule such as PST8 for UTC.
func Today() string { return time.Now().Format(time.DateOnly) }

// ParseDay reads the date of a daily board. A day that is still to come has none yet.
func ParseDay(text string) (string, error) {
	date, err := time.Parse("2006-1-2", strings.TrimSpace(text))
	if err != nil {
		return "", i18n.Fail("daily.bad_date", i18n.Excerpt(text), Today())
	}
	day := date.Format(time.DateOnly)
	if day > Today() {
		return "", i18n.Fail("daily.future", day, Today())
	}
	return day, nil
}

// DayOf returns the date of the daily board whose mines a board from a code or a file has,
// if that is today or a day that has already begun further east.
func DayOf(setup round.Setup) (day string, isDaily bool) {
	level := setup.Size.Level()
	if level == engine.Custom || setup.Layout.IsZero() || setup.Day != "" {
		return "", false
	}
	now := time.Now()
	for date := history.DateOf(now); ; date = date.AddDate(0, 0, 1) {
		day := date.Format(time.DateOnly)
		if day > history.LatestDay(now) {
			return "", false
		}
		if daily, _ := noguess.Daily(level, day); daily == setup.Layout {
			return day, true
		}
	}
}

// DailyAgainst loads a level's board of a day, to be raced against any rival.
func (l Loader) DailyAgainst(level engine.Level, day string, rival *round.Rival) (Loaded, error) {
	loaded, err := l.DailyOf(level, day)
	if err == nil {
		loaded.rival = rival
	}
	return loaded, err
}

// Daily loads today's board of a level.
func (l Loader) Daily(level engine.Level) (Loaded, error) { return l.DailyOf(level, Today()) }

// DailyOf loads a level's board of a day: the first attempt if that is unfinished,
// or still to come, and otherwise one that is not ranked.
func (l Loader) DailyOf(level engine.Level, day string) (Loaded, error) {
	setup := round.Given(noguess.Daily(level, day))
	setup.NoGuess = true
	setup.Day = day
	if day >= Today() {
		setup.Origin = round.Daily
	}
	attempts, _ := l.store.Dailies(day) // a failing store ranks nothing anyway
	for _, first := range attempts {
		if first.Size != setup.Size {
			continue
		}
		if first.Open {
			return l.Resume(first)
		}
		// Another window could bring an abandoned attempt back after this one has
		// shown its mines, so that attempt is marked as assisted.
		_, _, _ = l.store.LoadAndUnrank(first.ID)
		setup.Origin = round.Known
	}
	if setup.Origin == round.Daily {
		seen, _ := l.store.WasSeen(round.New(setup))
		if seen {
			setup.Origin = round.Known
		}
	}
	return Loaded{game: newGame(setup)}, nil
}
