package store

import (
	"database/sql"
	"errors"

	"minesweeper/engine"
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
	if totals.Ranked == 1 { // a first time is one record, and not three
		return r, nil
	}
	r.Rate = rate > 0 && rate >= totals.BestRate
	if efficiency < totals.BestEfficiency {
		return r, nil
	}
	asEfficient, err := collect(db, column[int64], rivals+" AND efficiency >= ? LIMIT 1", modeArgs(totals.Mode, id, efficiency)...)
	r.Efficiency = len(asEfficient) == 0
	return r, err
}

// isFirstWithoutFlags reports whether a game is the only ranked win without flags on
// a board as large as Intermediate.
func isFirstWithoutFlags(db *sql.DB, id int64) (isFirst bool, err error) {
	const wins = "SELECT 1 FROM games WHERE ranked AND no_flags AND width * height >= :cells"
	err = db.QueryRow("SELECT iif(EXISTS ("+wins+" AND id = :id), NOT EXISTS ("+wins+" AND id != :id), FALSE)",
		sql.Named("id", id), sql.Named("cells", engine.Intermediate.Size().Cells())).Scan(&isFirst)
	return isFirst, err
}

// StreakAt returns the streak that a stored game made: in days for a daily
// board, and otherwise in wins.
func (s *Store) StreakAt(e history.Entry) (int, error) {
	if e.Origin == round.Daily && e.Result == round.Won {
		wins, err := s.dailyWins(e.Day)
		return daysInARow(wins), err
	}
	if !e.Ranked {
		return 0, nil
	}
	return e.Streak, nil
}
