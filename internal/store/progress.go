package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
)

// Progress is how play has gone in one mode.
type Progress struct {
	history.Stats
	Today Today
}

// Today sums up the games that ended today.
type Today struct {
	Games, Wins int
	Best        time.Duration // of a ranked win; 0 without one
}

// Progress returns a mode's progress. Today is that of now's time zone.
func (s *Store) Progress(m history.Mode, now time.Time) (Progress, error) {
	p, err := read(s, func(db *sql.DB) (p Progress, err error) {
		totals, err := totalsOf(db, m)
		if err != nil {
			return p, err
		}
		p.Stats, err = s.statsOf(db, totals)
		if err != nil {
			return p, err
		}
		p.Today, err = sumUpDay(db, m, now)
		return p, err
	})
	p.Mode = m
	return p, err
}

func sumUpDay(db *sql.DB, m history.Mode, now time.Time) (Today, error) {
	var today Today
	var best sql.NullInt64
	err := database.QueryRow(db, `
		SELECT count(*), count(*) FILTER (WHERE result = 'won'), min(time_ms) FILTER (WHERE ranked)
		FROM games WHERE `+playedInMode+" AND ended >= ? AND ended < ?",
		modeArgs(m, history.StartOfDay(now, 0).UnixMilli(), history.StartOfDay(now, 1).UnixMilli())...).Scan(&today.Games, &today.Wins, &best)
	today.Best = time.Duration(best.Int64) * time.Millisecond
	return today, err
}

// lastTimes is how many of the day's wins a [Sitting] lists.
const lastTimes = 5

// Sitting is how today's play has gone in one mode.
type Sitting struct {
	Today
	Last []time.Duration // of the latest wins, the newest first
}

// Sitting returns a mode's games of the day that now is in, in now's time zone.
func (s *Store) Sitting(m history.Mode, now time.Time) (Sitting, error) {
	return read(s, func(db *sql.DB) (Sitting, error) {
		today, err := sumUpDay(db, m, now)
		if err != nil {
			return Sitting{}, err
		}
		last, err := database.Collect(db, scanDuration, "SELECT time_ms FROM games WHERE "+playedInMode+`
			AND ended >= ? AND ended < ? AND result = 'won' ORDER BY ended DESC, id DESC LIMIT ?`,
			modeArgs(m, history.StartOfDay(now, 0).UnixMilli(), history.StartOfDay(now, 1).UnixMilli(), lastTimes)...)
		return Sitting{today, last}, err
	})
}
