package store

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// Each game holds the streak as it stood after it. A deleted loss still ends one.

// brokenInMode selects the deletions that ended a streak. It goes with [modeArgs].
const brokenInMode = "broke > 0 AND " + inMode

func currentStreak(db database.Querier, m history.Mode) (int, error) {
	var streak int
	err := database.QueryRow(db, `
		SELECT iif(ended < (SELECT max(broke) FROM deletions WHERE `+brokenInMode+`), 0, streak)
		FROM games WHERE `+playedInMode+" ORDER BY ended DESC, id DESC LIMIT 1",
		modeArgs(m, modeArgs(m)...)...).Scan(&streak)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return streak, err
}

// recount works out a mode's streaks and totals anew, after games have come or gone.
func recount(tx *database.Tx, m history.Mode) error {
	if err := recountStreaks(tx, m); err != nil {
		return err
	}
	if _, err := tx.Exec("DELETE FROM totals WHERE "+inMode, modeArgs(m)...); err != nil {
		return err
	}
	_, err := tx.Exec(`
		INSERT INTO totals
		SELECT `+modeColumns+`, counted_as, ranked, blame, count(*), max(rate * ranked), max(efficiency * ranked), max(streak)
		FROM games WHERE `+finishedInMode+" GROUP BY counted_as, ranked, blame", modeArgs(m)...)
	return err
}

// ending is a finished game, or a deleted loss, as streaks see it.
type ending struct {
	id          int64
	won, ranked bool
	streak      int
}

func recountStreaks(tx *database.Tx, m history.Mode) error {
	endings, err := database.Collect(tx, scanEnding, `
		SELECT id, won, ranked, streak FROM (
			SELECT id, result = 'won' AS won, ranked, streak, ended FROM games WHERE `+playedInMode+`
			UNION ALL
			SELECT 0, 0, 0, 0, broke FROM deletions WHERE `+brokenInMode+`
		) ORDER BY ended, id`, modeArgs(m, modeArgs(m)...)...)
	if err != nil {
		return err
	}
	streak := 0
	for _, e := range endings {
		streak = history.NextStreak(streak, e.won, e.ranked)
		if streak == e.streak {
			continue
		}
		if _, err := tx.Exec("UPDATE games SET streak = ? WHERE id = ?", streak, e.id); err != nil {
			return err
		}
	}
	return nil
}

func scanEnding(rows *sql.Rows) (ending, error) {
	var e ending
	err := rows.Scan(&e.id, &e.won, &e.ranked, &e.streak)
	return e, err
}

// recountAll is [recount] for every mode that has totals.
func recountAll(tx *database.Tx) error {
	totals, err := allTotals(tx)
	if err != nil {
		return err
	}
	for _, t := range totals {
		if err := recount(tx, t.Mode); err != nil {
			return err
		}
	}
	return nil
}

// StreakAt returns the streak that a stored game made: in days for a daily
// board, and otherwise in wins.
func (s *Store) StreakAt(e history.Entry) (int, error) {
	if e.Origin == round.Daily && e.Result == round.Won {
		wins, err := s.dailyWins(e.Day)
		return history.DaysInARow(wins), err
	}
	if !e.Ranked {
		return 0, nil
	}
	return e.Streak, nil
}

// DailyStreaks returns the streaks of daily boards. Today is that of now's time zone.
func (s *Store) DailyStreaks(now time.Time) (history.Streaks, error) {
	wins, err := s.dailyWins(history.LatestDay(now))
	return history.DailyStreaks(wins, now), err
}

// dailyWins returns the last win of each date up to one, latest first.
func (s *Store) dailyWins(upTo string) ([]history.DailyWin, error) {
	return read(s, func(db *sql.DB) ([]history.DailyWin, error) {
		return database.Collect(db, scanDailyWin, `
			SELECT day, max(started), utc_offset FROM games
			WHERE origin = 'daily' AND result = 'won' AND day <= ?
			GROUP BY day ORDER BY day DESC`, upTo)
	})
}

func scanDailyWin(rows *sql.Rows) (history.DailyWin, error) {
	var win history.DailyWin
	var started int64
	var offset int
	err := rows.Scan(&win.Day, &started, &offset)
	win.Began = time.UnixMilli(started).In(time.FixedZone("", offset))
	return win, err
}
