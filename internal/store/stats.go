package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"time"

	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
)

// recentTimes is how many of a mode's last ranked wins are listed.
const recentTimes = 30

// Totals count the finished games of one mode. The best figures come from ranked wins alone.
type Totals struct {
	Mode
	Played, Won, Ranked      int
	BadLuck, Mistakes        int // losses
	Abandoned                int
	BestStreak               int
	BestRate, BestEfficiency float64
}

// WinRate returns the part of the games that were won.
func (t Totals) WinRate() float64 { return float64(t.Won) / float64(max(t.Played, 1)) }

// Stats sum up the finished games of one mode.
type Stats struct {
	Totals
	Streak int
	Best   []Entry         // the ten fastest ranked wins, with figures
	Recent []time.Duration // of ranked wins, oldest first
	Speeds Speeds          // the last 200
}

// Stats returns the statistics of each of [Store.Modes]. It first judges every
// loss that the backlog has not reached, which can take long.
func (s *Store) Stats() ([]Stats, error) {
	return read(s, func(db *sql.DB) ([]Stats, error) {
		if _, err := s.entriesWithFigures(db, "WHERE result = ? AND "+lacksFigures, round.Lost); err != nil {
			return nil, err
		}
		totals, err := allTotals(db)
		if err != nil {
			return nil, err
		}
		all := make([]Stats, len(totals))
		for i, t := range totals {
			all[i], err = s.statsOf(db, t)
			if err != nil {
				return nil, err
			}
		}
		return all, nil
	})
}

// Modes returns those that have a finished game, standard levels first.
func (s *Store) Modes() ([]Mode, error) {
	totals, err := read(s, allTotals)
	var modes []Mode
	for _, t := range totals {
		modes = append(modes, t.Mode)
	}
	return modes, err
}

const selectTotals = `
	SELECT ` + modeColumns + `, sum(games), sum(games * (result = 'won')), sum(games * ranked),
		sum(games * (blame = 'luck')), sum(games * (blame = 'mistake')), sum(games * (result = 'abandoned')),
		max(streak), max(rate), max(efficiency)
	FROM totals WHERE games > 0`

func scanTotals(rows *sql.Rows) (Totals, error) {
	var t Totals
	err := rows.Scan(t.fields(&t.Played, &t.Won, &t.Ranked,
		&t.BadLuck, &t.Mistakes, &t.Abandoned, &t.BestStreak, &t.BestRate, &t.BestEfficiency)...)
	return t, err
}

func allTotals(db *sql.DB) ([]Totals, error) {
	all, err := collect(db, scanTotals, selectTotals+" GROUP BY "+modeColumns+" ORDER BY "+modeColumns)
	slices.SortStableFunc(all, func(a, b Totals) int {
		return cmp.Or(
			cmp.Compare(a.Size.Level(), b.Size.Level()),
			cmp.Compare(a.Size.Width, b.Size.Width),
			cmp.Compare(a.Size.Height, b.Size.Height),
			cmp.Compare(a.Size.Mines, b.Size.Mines),
			cmp.Compare(slices.Index(grade.All, a.Grade), slices.Index(grade.All, b.Grade)),
		)
	})
	return all, err
}

func totalsOf(db *sql.DB, m Mode) (Totals, error) {
	found, err := collect(db, scanTotals, selectTotals+" AND "+inMode+" GROUP BY "+modeColumns, m.args()...)
	if err != nil || len(found) == 0 {
		return Totals{Mode: m}, err
	}
	return found[0], nil
}

func (s *Store) statsOf(db *sql.DB, t Totals) (stats Stats, err error) {
	stats.Totals = t
	if t.Played == 0 {
		return stats, nil
	}
	stats.Speeds, err = s.lastSpeeds(db, t.Mode, chartedGames, noGame)
	if err != nil || t.Ranked == 0 {
		return stats, err
	}
	stats.Streak, err = currentStreak(db, t.Mode)
	if err != nil {
		return stats, err
	}
	stats.Best, err = s.bestTimes(db, t.Mode, AllWins)
	if err != nil {
		return stats, err
	}
	stats.Recent, err = collect(db, scanDuration, "SELECT time_ms FROM games WHERE ranked AND "+inMode+
		" ORDER BY ended DESC, id DESC LIMIT ?", t.args(min(recentTimes, t.Ranked))...)
	slices.Reverse(stats.Recent)
	return stats, err
}

// finishedInMode selects the games that statistics count. It goes with [Mode.args].
const finishedInMode = "ended NOT NULL AND origin != 'practice' AND " + inMode

func currentStreak(db querier, m Mode) (int, error) {
	var streak int
	err := db.QueryRow("SELECT streak FROM games WHERE "+finishedInMode+" ORDER BY ended DESC, id DESC LIMIT 1", m.args()...).Scan(&streak)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return streak, err
}
