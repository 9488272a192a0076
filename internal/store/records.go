package store

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// How many of a mode's fastest wins are listed.
const (
	bestTimes         = 10
	bestImportedTimes = 5
)

// Wins is a choice among the ranked wins.
type Wins uint8

// The choices.
const (
	AllWins    Wins = iota
	StrictWins      // those that never flagged around a number, with or without the setting
	NoFlagsWins
)

// BestTimes returns a mode's ten fastest ranked wins of a kind.
func (s *Store) BestTimes(m history.Mode, wins Wins) ([]history.Entry, error) {
	return read(s, func(db *sql.DB) ([]history.Entry, error) { return s.bestTimes(db, m, wins) })
}

func (s *Store) bestTimes(db *sql.DB, m history.Mode, wins Wins) ([]history.Entry, error) {
	if wins == StrictWins {
		return s.bestStrictTimes(db, m)
	}
	kind := map[Wins]string{NoFlagsWins: " AND no_flags"}[wins]
	return s.entries(db, "WHERE ranked AND "+inMode+kind+" ORDER BY time_ms, started, id LIMIT ?", modeArgs(m, bestTimes)...)
}

func (s *Store) bestImportedTimes(db *sql.DB, m history.Mode) ([]history.Entry, error) {
	return s.entries(db, "WHERE origin = 'imported' AND result = 'won' AND "+isAveraged+" AND "+inMode+
		" ORDER BY time_ms, started, id LIMIT ?", modeArgs(m, bestImportedTimes)...)
}

// bestStrictTimes goes by the moves, so that it holds for the games of every
// release. It reads the wins from the fastest on, until it has enough.
func (s *Store) bestStrictTimes(db *sql.DB, m history.Mode) ([]history.Entry, error) {
	ids, err := database.Column[int64](db, "SELECT id FROM games WHERE ranked AND "+inMode+" ORDER BY time_ms, started, id", modeArgs(m)...)
	if err != nil {
		return nil, err
	}
	var best []history.Entry
	for _, id := range ids {
		rows, err := readRows(db, "WHERE id = ?", id)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(rows, gameRow.isStrict) {
			continue
		}
		entry, err := s.entries(db, "WHERE id = ?", id)
		best = append(best, entry...)
		if err != nil || len(best) == bestTimes {
			return best, err
		}
	}
	return best, nil
}

// isStrict reports whether strict play would have allowed the moves of a ranked win.
func (row gameRow) isStrict() bool {
	setup, moves, err := row.decode()
	return err == nil && !round.FlagsAround(setup, moves)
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
			times, err := database.Collect(db, scanDuration, "SELECT time_ms FROM games WHERE ranked AND "+inMode+" ORDER BY time_ms LIMIT 1", modeArgs(t.Mode)...)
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

// recordsOf returns what a game achieved, given the totals of its mode.
func recordsOf(db *sql.DB, id int64, totals history.Totals) (history.Records, error) {
	var r history.Records
	var ms int64
	var rate, efficiency float64
	err := database.QueryRow(db, "SELECT time_ms, rate, efficiency, streak FROM games WHERE id = ? AND ranked", id).Scan(&ms, &rate, &efficiency, &r.Streak)
	if errors.Is(err, sql.ErrNoRows) {
		return history.Records{}, nil
	}
	if err != nil {
		return history.Records{}, err
	}
	const rivals = "SELECT id FROM games WHERE ranked AND " + inMode + " AND id != ?"
	asFast, err := database.Column[int64](db, rivals+" AND time_ms <= ? LIMIT ?", modeArgs(totals.Mode, id, ms, bestTimes)...)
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
	asEfficient, err := database.Column[int64](db, rivals+" AND efficiency >= ? LIMIT 1", modeArgs(totals.Mode, id, efficiency)...)
	r.Efficiency = len(asEfficient) == 0
	return r, err
}

// isFirstWithoutFlags reports whether a game is the only ranked win without flags on
// a board as large as Intermediate.
func isFirstWithoutFlags(db *sql.DB, id int64) (isFirst bool, err error) {
	const wins = "SELECT 1 FROM games WHERE ranked AND no_flags AND width * height >= :cells"
	err = database.QueryRow(db, "SELECT iif(EXISTS ("+wins+" AND id = :id), NOT EXISTS ("+wins+" AND id != :id), FALSE)",
		sql.Named("id", id), sql.Named("cells", engine.Intermediate.Size().Cells())).Scan(&isFirst)
	return isFirst, err
}
