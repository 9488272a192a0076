package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/game/history"
)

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
		last, err := collect(db, scanDuration, "SELECT time_ms FROM games WHERE "+playedInMode+`
			AND ended >= ? AND ended < ? AND result = 'won' ORDER BY ended DESC, id DESC LIMIT ?`,
			modeArgs(m, today.Began.UnixMilli(), history.StartOfDay(now, 1).UnixMilli(), lastTimes)...)
		return Sitting{today, last}, err
	})
}
