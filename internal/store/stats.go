package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
)

// How many of a mode's ranked wins are listed.
const (
	bestTimes   = 10
	recentTimes = 30
)

// Stats sum up the finished games of one mode. Streaks, records and times come
// from ranked wins alone.
type Stats struct {
	Mode
	Played, Won, Ranked      int
	BadLuck, Mistakes        int // losses
	Abandoned                int
	Streak, BestStreak       int
	BestRate, BestEfficiency float64
	Best                     []Entry // the ten fastest
	Recent                   []Entry // oldest first
}

// WinRate returns the part of the games that were won.
func (s Stats) WinRate() float64 { return float64(s.Won) / float64(max(s.Played, 1)) }

// Stats returns the statistics of each mode that was played, standard levels first.
func (s *Store) Stats() ([]Stats, error) { return read(s, allStats) }

func allStats(db *sql.DB) ([]Stats, error) {
	all, err := collect(db, scanTotals, `
		SELECT width, height, mines, no_guess, sum(games), sum(games * (result = 'won')), sum(games * ranked),
			sum(games * (blame = 'luck')), sum(games * (blame = 'mistake')), sum(games * (result = 'abandoned')),
			max(streak), max(rate), max(efficiency)
		FROM totals WHERE games > 0 GROUP BY 1, 2, 3, 4`)
	if err != nil {
		return nil, err
	}
	for i := range all {
		if err := all[i].addRankedWins(db); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(all, func(a, b Stats) int { return cmp.Compare(a.Size.Level(), b.Size.Level()) })
	return all, nil
}

func scanTotals(rows *sql.Rows) (Stats, error) {
	var s Stats
	err := rows.Scan(&s.Size.Width, &s.Size.Height, &s.Size.Mines, &s.NoGuess, &s.Played, &s.Won, &s.Ranked,
		&s.BadLuck, &s.Mistakes, &s.Abandoned, &s.BestStreak, &s.BestRate, &s.BestEfficiency)
	return s, err
}

func (s *Stats) addRankedWins(db *sql.DB) (err error) {
	if s.Ranked == 0 {
		return nil
	}
	s.Streak, err = currentStreak(db, s.Mode)
	if err != nil {
		return err
	}
	s.Best, err = entries(db, "WHERE ranked AND "+inMode+" ORDER BY time_ms, id LIMIT ?5", append(s.args(), bestTimes)...)
	if err != nil {
		return err
	}
	s.Recent, err = entries(db, "WHERE ranked AND "+inMode+" ORDER BY ended DESC, id DESC LIMIT ?5", append(s.args(), recentTimes)...)
	slices.Reverse(s.Recent)
	return err
}

func currentStreak(db querier, m Mode) (int, error) {
	var streak int
	err := db.QueryRow("SELECT streak FROM games WHERE ended NOT NULL AND origin != 'practice' AND "+inMode+
		" ORDER BY ended DESC, id DESC LIMIT 1", m.args()...).Scan(&streak)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return streak, err
}
