package store

import (
	"cmp"
	"database/sql"
	"slices"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/database"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// recentTimes is how many of a mode's last ranked wins are listed.
const recentTimes = 30

// Stats returns the statistics of each of [Store.Modes].
func (s *Store) Stats() ([]history.Stats, error) {
	return read(s, func(db *sql.DB) ([]history.Stats, error) {
		totals, err := allTotals(db)
		if err != nil {
			return nil, err
		}
		all := make([]history.Stats, len(totals))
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
func (s *Store) Modes() ([]history.Mode, error) {
	totals, err := read(s, func(db *sql.DB) ([]history.Totals, error) { return allTotals(db) })
	var modes []history.Mode
	for _, t := range totals {
		modes = append(modes, t.Mode)
	}
	return modes, err
}

const selectTotals = `
	SELECT ` + modeColumns + `, sum(games * (result != 'imported')), sum(games * (result = 'imported')),
		sum(games * (result = 'won')), sum(games * ranked),
		sum(games * (blame = 'luck')), sum(games * (blame = 'mistake')), sum(games * (result = 'abandoned')),
		max(streak), max(rate), max(efficiency)
	FROM totals WHERE games > 0`

func scanTotals(rows *sql.Rows) (history.Totals, error) {
	var t history.Totals
	err := rows.Scan(modeFields(&t.Mode, &t.Played, &t.Imported, &t.Won, &t.Ranked,
		&t.BadLuck, &t.Mistakes, &t.Abandoned, &t.BestStreak, &t.BestRate, &t.BestEfficiency)...)
	return t, err
}

func allTotals(db database.Querier) ([]history.Totals, error) {
	all, err := database.Collect(db, scanTotals, selectTotals+" GROUP BY "+modeColumns+" ORDER BY "+modeColumns)
	slices.SortStableFunc(all, func(a, b history.Totals) int {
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

func totalsOf(db *sql.DB, m history.Mode) (history.Totals, error) {
	found, err := database.Collect(db, scanTotals, selectTotals+" AND "+inMode+" GROUP BY "+modeColumns, modeArgs(m)...)
	if err != nil || len(found) == 0 {
		return history.Totals{Mode: m}, err
	}
	return found[0], nil
}

func (s *Store) statsOf(db *sql.DB, t history.Totals) (stats history.Stats, err error) {
	stats.Totals = t
	if t.Played+t.Imported == 0 {
		return stats, nil
	}
	stats.Coached, err = coachedIn(db, t.Size, 2*account.Span)
	if err != nil {
		return stats, err
	}
	stats.BestImported, err = s.bestImportedTimes(db, t.Mode)
	if err != nil {
		return stats, err
	}
	stats.Speeds, err = lastSpeeds(db, t.Mode, chartedGames, noGame)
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
	stats.Recent, err = database.Collect(db, scanDuration, "SELECT time_ms FROM games WHERE ranked AND "+inMode+
		" ORDER BY ended DESC, id DESC LIMIT ?", modeArgs(t.Mode, min(recentTimes, t.Ranked))...)
	slices.Reverse(stats.Recent)
	return stats, err
}

// chartedGames is how far back the statistics' speeds go.
const chartedGames = 200

// lastSpeeds returns the speeds of a mode's last games, leaving one game out.
func lastSpeeds(db *sql.DB, m history.Mode, count int, except int64) (history.Speeds, error) {
	speeds, err := database.Collect(db, scanSpeed, `
		SELECT result = 'won', time_ms, bbbv, solved, left_clicks, right_clicks, chords, rate
		FROM games WHERE `+finishedInMode+`
		AND `+isAveraged+` AND rate > 0 AND id != ?
		ORDER BY ended DESC, id DESC LIMIT ?`, modeArgs(m, except, count)...)
	slices.Reverse(speeds)
	return speeds, err
}

func scanSpeed(rows *sql.Rows) (history.Speed, error) {
	var s history.Speed
	var ms int64
	var score round.Score
	err := rows.Scan(&s.Won, &ms, &score.BBBV, &score.Solved, &score.Left, &score.Right, &score.Chord, &s.Rate)
	score.Time = time.Duration(ms) * time.Millisecond
	s.Time, s.Efficiency = score.Estimated(), score.Efficiency()
	s.Weight = score.SolvedShare()
	return s, err
}

// scanDuration scans a row that has one column, of milliseconds.
func scanDuration(rows *sql.Rows) (time.Duration, error) {
	var ms int64
	err := rows.Scan(&ms)
	return time.Duration(ms) * time.Millisecond, err
}
