package store

import (
	"database/sql"
	"errors"

	"minesweeper/internal/game/history"
)

// Each game holds the streak as it stood after it. A deleted loss still ends one.

// brokenInMode selects the deletions that ended a streak. It goes with [modeArgs].
const brokenInMode = "broke > 0 AND " + inMode

func currentStreak(db querier, m history.Mode) (int, error) {
	var streak int
	err := db.QueryRow(`
		SELECT iif(ended < (SELECT max(broke) FROM deletions WHERE `+brokenInMode+`), 0, streak)
		FROM games WHERE `+playedInMode+" ORDER BY ended DESC, id DESC LIMIT 1",
		modeArgs(m, modeArgs(m)...)...).Scan(&streak)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return streak, err
}

// recount works out a mode's streaks and totals anew, after games have come or gone.
func recount(tx *sql.Tx, m history.Mode) error {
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

func recountStreaks(tx *sql.Tx, m history.Mode) error {
	endings, err := collect(tx, scanEnding, `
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
		if !e.won {
			streak = 0
		} else if e.ranked {
			streak++
		}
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
func recountAll(tx *sql.Tx) error {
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
