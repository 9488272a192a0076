package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/game/history"
)

// bestTimes is how many of a mode's fastest wins are listed.
const bestTimes = 10

// Wins is a choice among the ranked wins.
type Wins uint8

// The choices.
const (
	AllWins Wins = iota
	StrictWins
	NoFlagsWins
)

// BestTimes returns a mode's ten fastest ranked wins of a kind.
func (s *Store) BestTimes(m history.Mode, wins Wins) ([]history.Entry, error) {
	return read(s, func(db *sql.DB) ([]history.Entry, error) { return s.bestTimes(db, m, wins) })
}

func (s *Store) bestTimes(db *sql.DB, m history.Mode, wins Wins) ([]history.Entry, error) {
	kind := map[Wins]string{StrictWins: " AND strict", NoFlagsWins: " AND no_flags"}[wins]
	return s.entries(db, "WHERE ranked AND "+inMode+kind+" ORDER BY time_ms, started, id LIMIT ?", modeArgs(m, bestTimes)...)
}

// BestOfEach returns the best time of each mode that has a ranked win.
func (s *Store) BestOfEach() (map[history.Mode]time.Duration, error) {
	return read(s, func(db *sql.DB) (map[history.Mode]time.Duration, error) {
		totals, err := allTotals(db)
		if err != nil {
			return nil, err
		}
		best := map[history.Mode]time.Duration{}
		for _, t := range totals {
			if t.Ranked == 0 {
				continue
			}
			times, err := collect(db, scanDuration, "SELECT time_ms FROM games WHERE ranked AND "+inMode+" ORDER BY time_ms LIMIT 1", modeArgs(t.Mode)...)
			if err != nil {
				return nil, err
			}
			if len(times) > 0 {
				best[t.Mode] = times[0]
			}
		}
		return best, nil
	})
}
