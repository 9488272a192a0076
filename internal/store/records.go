package store

import (
	"database/sql"
	"errors"
	"time"
)

// Records say what a ranked win achieved.
type Records struct {
	Place            int // by time, from 1; 0 if unranked or not among the best times
	Rate, Efficiency bool
	Streak           int
	Days             int // in a row with a daily board won, if this was one
}

// Records returns what the slot's game achieved.
func (s *Store) Records(slot *Slot) (Records, error) {
	return read(s, func(db *sql.DB) (Records, error) {
		if slot.generation != s.generation {
			return Records{}, nil
		}
		const rivals = "(width, height, mines, no_guess) = (g.width, g.height, g.mines, g.no_guess) AND ranked"
		var r Records
		err := db.QueryRow(`
			SELECT (SELECT count(*) FROM (SELECT 1 FROM games WHERE `+rivals+` AND time_ms <= g.time_ms LIMIT ?)),
				rate > 0 AND rate >= (SELECT max(rate) FROM totals WHERE `+rivals+`),
				NOT EXISTS (SELECT 1 FROM games WHERE `+rivals+` AND efficiency >= g.efficiency AND id != g.id),
				streak
			FROM games g WHERE id = ? AND ranked`, bestTimes+1, slot.id).Scan(&r.Place, &r.Rate, &r.Efficiency, &r.Streak)
		if errors.Is(err, sql.ErrNoRows) {
			return Records{}, nil
		}
		if r.Place > bestTimes {
			r.Place = 0
		}
		return r, err
	})
}

// DailyStreak returns for how many days in a row, up to today or yesterday, a
// daily board was won at the first attempt.
func (s *Store) DailyStreak(now time.Time) (int, error) {
	day := now.UTC()
	won, err := read(s, func(db *sql.DB) ([]string, error) {
		return collect(db, column[string],
			"SELECT DISTINCT day FROM games WHERE origin = 'daily' AND result = 'won' AND day <= ? ORDER BY day DESC",
			day.Format(time.DateOnly))
	})
	if len(won) > 0 && won[0] != day.Format(time.DateOnly) {
		day = day.AddDate(0, 0, -1) // today's can still be won
	}
	streak := 0
	for streak < len(won) && won[streak] == day.Format(time.DateOnly) {
		streak++
		day = day.AddDate(0, 0, -1)
	}
	return streak, err
}
