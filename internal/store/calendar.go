package store

import (
	"time"

	"minesweeper/internal/game/history"
)

// Calendar returns how every daily board has gone. Today is that of now's time zone.
func (s *Store) Calendar(now time.Time) (history.Calendar, error) {
	games, err := s.list("WHERE day != '' AND origin != 'practice' ORDER BY started")
	if err != nil {
		return history.Calendar{}, err
	}
	streaks, err := s.DailyStreaks(now)
	return history.NewCalendar(games, streaks), err
}

// DailyStreaks is replaced at the merge.
func (s *Store) DailyStreaks(now time.Time) (history.Streaks, error) {
	n, err := s.DailyStreak(now)
	return history.Streaks{Current: n, Best: n}, err
}
