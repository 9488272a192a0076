package store

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// recordsOf returns what a game achieved, given the totals of its mode.
func recordsOf(db *sql.DB, id int64, totals history.Totals) (history.Records, error) {
	var r history.Records
	var ms int64
	var rate, efficiency float64
	err := db.QueryRow("SELECT time_ms, rate, efficiency, streak FROM games WHERE id = ? AND ranked", id).Scan(&ms, &rate, &efficiency, &r.Streak)
	if errors.Is(err, sql.ErrNoRows) {
		return history.Records{}, nil
	}
	if err != nil {
		return history.Records{}, err
	}
	const rivals = "SELECT id FROM games WHERE ranked AND " + inMode + " AND id != ?"
	asFast, err := collect(db, column[int64], rivals+" AND time_ms <= ? LIMIT ?", modeArgs(totals.Mode, id, ms, bestTimes)...)
	if err != nil {
		return history.Records{}, err
	}
	if len(asFast) < bestTimes {
		r.Place = len(asFast) + 1
	}
	r.Rate = rate > 0 && rate >= totals.BestRate
	if efficiency < totals.BestEfficiency {
		return r, nil
	}
	asEfficient, err := collect(db, column[int64], rivals+" AND efficiency >= ? LIMIT 1", modeArgs(totals.Mode, id, efficiency)...)
	r.Efficiency = len(asEfficient) == 0
	return r, err
}

// StreakAt returns the streak that a stored game made: in days for a daily
// board, and otherwise in wins.
func (s *Store) StreakAt(e history.Entry) (int, error) {
	if e.Origin == round.Daily && e.Result == round.Won {
		day, err := time.Parse(time.DateOnly, e.Day)
		if err != nil {
			return 0, err
		}
		return s.DailyStreak(day)
	}
	if !e.Ranked {
		return 0, nil
	}
	return e.Streak, nil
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
