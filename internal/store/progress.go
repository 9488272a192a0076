package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/game/history"
)

// calendarDays is 26 weeks.
const calendarDays = 26 * 7

// Progress is how play has gone in one mode.
type Progress struct {
	history.Stats
	Today Today
	Days  []Day // the last 26 weeks, every day up to today
}

// Today sums up the games that ended today.
type Today struct {
	Games, Wins int
	Best        time.Duration // of a ranked win; 0 without one
}

// Day is how many games ended on a date.
type Day struct {
	Date  time.Time // its start
	Games int
}

// Progress returns a mode's progress. Days are those of now's time zone.
func (s *Store) Progress(m history.Mode, now time.Time) (Progress, error) {
	p := Progress{Days: calendar(now)}
	p.Mode = m
	_, err := read(s, func(db *sql.DB) (struct{}, error) { return struct{}{}, s.fillProgress(db, &p) })
	return p, err
}

func (s *Store) fillProgress(db *sql.DB, p *Progress) error {
	totals, err := totalsOf(db, p.Mode)
	if err != nil || totals.Played == 0 {
		return err
	}
	p.Stats, err = s.statsOf(db, totals)
	if err != nil {
		return err
	}
	p.Today, err = sumUpDay(db, p.Mode, p.Days[len(p.Days)-1].Date)
	if err != nil {
		return err
	}
	return countDays(db, p.Mode, p.Days)
}

func calendar(now time.Time) []Day {
	days := make([]Day, calendarDays)
	for i := range days {
		days[i].Date = startOfDay(now, i+1-calendarDays)
	}
	return days
}

// startOfDay returns when the day begins that is some days after t's.
func startOfDay(t time.Time, daysLater int) time.Time {
	year, month, day := t.Date()
	noon := time.Date(year, month, day+daysLater, 12, 0, 0, 0, t.Location())
	midnight := time.Date(year, month, day+daysLater, 0, 0, 0, 0, t.Location())
	if midnight.Day() != noon.Day() { // summer time skipped it
		midnight, _ = noon.ZoneBounds()
	}
	return midnight
}

// onDay is the end of a query that goes with [dayArgs].
const onDay = " FROM games WHERE " + finishedInMode + " AND ended >= ? AND ended < ?"

func dayArgs(m history.Mode, day time.Time) []any {
	return modeArgs(m, day.UnixMilli(), startOfDay(day, 1).UnixMilli())
}

func sumUpDay(db *sql.DB, m history.Mode, day time.Time) (Today, error) {
	var today Today
	var best sql.NullInt64
	err := db.QueryRow("SELECT count(*), count(*) FILTER (WHERE result = 'won'), min(time_ms) FILTER (WHERE ranked)"+onDay,
		dayArgs(m, day)...).Scan(&today.Games, &today.Wins, &best)
	today.Best = time.Duration(best.Int64) * time.Millisecond
	return today, err
}

func countDays(db *sql.DB, m history.Mode, days []Day) error {
	count, err := db.Prepare("SELECT count(*)" + onDay)
	if err != nil {
		return err
	}
	defer func() { _ = count.Close() }() // it only reads
	for i, day := range days {
		if err := count.QueryRow(dayArgs(m, day.Date)...).Scan(&days[i].Games); err != nil {
			return err
		}
	}
	return nil
}
