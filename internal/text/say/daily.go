package say

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/text/i18n"
)

// DailyDay says how the board of a date has gone, and what another attempt would count for.
func DailyDay(p *i18n.Printer, day history.Day, date, now time.Time) string {
	switch {
	case day.State.IsWon():
		return p.T("day."+string(day.State), Duration(p, day.Game.Time))
	case day.State != history.NotPlayed:
		return p.T("day." + string(day.State))
	case date.Before(history.DateOf(now)):
		return p.T("day.missed")
	default:
		return p.T("day.not_played")
	}
}

// DailyStreaks returns the two streaks of daily boards, but for those that are zero.
func DailyStreaks(p *i18n.Printer, s history.Streaks) Figures {
	var figures Figures
	if s.Current > 0 {
		figures = append(figures, Figure{Name: p.T("daily.current_streak"), Value: p.T("daily.days", s.Current)})
	}
	if s.Best > 0 {
		figures = append(figures, Figure{Name: p.T("daily.best_streak"), Value: p.T("daily.days", s.Best)})
	}
	return figures
}

// DailyFigures returns the streaks, and a level's wins in a date's month.
func DailyFigures(p *i18n.Printer, c history.Calendar, level engine.Level, date, now time.Time) Figures {
	figures := DailyStreaks(p, c.Streaks)
	if won, boards := c.Wins(level, date, now); won > 0 {
		figures = append(figures, Figure{Name: p.T("daily.month_wins"), Value: p.T("daily.of", won, boards)})
	}
	return figures
}

// DailySentences is the calendar for someone who cannot see it: the streaks, and each level's day and month.
func DailySentences(p *i18n.Printer, c history.Calendar, now time.Time) []string {
	today := history.DateOf(now)
	lines := []string{p.T("daily.about", today.Format(time.DateOnly))}
	if c.Streaks.Best > 0 {
		lines = append(lines, p.T("daily.both_streaks", p.T("daily.days", c.Streaks.Current), p.T("daily.days", c.Streaks.Best)))
	}
	for level := range engine.Custom {
		day := c.Day(level, today)
		won, boards := c.Wins(level, today, now)
		if won == 0 && day.State == history.NotPlayed {
			continue
		}
		sentence := p.T("daily.level_today", p.Level(level.Size()), DailyDay(p, day, today, now))
		if won > 0 {
			sentence = p.Sentences(sentence, p.T("daily.won_this_month", won, boards))
		}
		lines = append(lines, sentence)
	}
	return lines
}

// UntilNextBoards says how long it is to midnight, in whole minutes, rounded up.
func UntilNextBoards(p *i18n.Printer, now time.Time) string {
	left := history.StartOfDay(now, 1).Sub(now.Truncate(time.Minute))
	if left < time.Hour {
		return p.T("daily.minutes", int(left.Minutes()))
	}
	return p.T("daily.hours", int(left.Hours()), int(left.Minutes())%60)
}

// Kind names a game's mode, or calls it a daily if it has a day.
func Kind(p *i18n.Printer, mode history.Mode, day string) string {
	if day != "" {
		return p.T("daily.level", mode.Size)
	}
	return p.Mode(mode.Size, mode.NoGuess, mode.Grade)
}
