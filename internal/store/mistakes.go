package store

// The player's mistakes, each a puzzle as text, and when they come back.

import (
	"database/sql"
	"errors"
	"hash/fnv"
	"time"

	"minesweeper/internal/game/history"
)

// comesBackAfter is the gap in days for a mistake that was solved 0, 1 or 2 times
// running. Once more retires it.
var comesBackAfter = []int{1, 1, 4}

func mistakeID(picture string) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(picture)) // a hash cannot fail
	return int64(hash.Sum64())
}

// Mistakes returns mistakes that are not retired: first those that are due, the
// latest first, and then the others in the order that they fall due.
func (s *Store) Mistakes(now time.Time, limit int) ([]history.Mistake, error) {
	scan := func(rows *sql.Rows) (history.Mistake, error) {
		var m history.Mistake
		err := rows.Scan(&m.Picture, &m.IsDue)
		return m, err
	}
	return read(s, func(db *sql.DB) ([]history.Mistake, error) {
		// One query for both would sort every mistake. Each of these walks the index.
		const (
			selectDue   = "SELECT picture, TRUE FROM mistakes WHERE due < ? ORDER BY due DESC, id DESC LIMIT ?"
			selectLater = "SELECT picture, FALSE FROM mistakes WHERE due >= ? ORDER BY due, id LIMIT ?"
		)
		due, err := collect(db, scan, selectDue, endOfDay(now), limit)
		if err != nil {
			return nil, err
		}
		later, err := collect(db, scan, selectLater, endOfDay(now), limit-len(due))
		return append(due, later...), err
	})
}

// endOfDay returns the time before which a mistake counts as due now. All that is
// due on a day is due from its start.
func endOfDay(now time.Time) int64 { return history.StartOfDay(now, 1).UnixMilli() }

// storedPicture returns the former picture if that is stored or was dismissed, and else the current one.
func (m Mistake) storedPicture(tx *sql.Tx) (string, error) {
	if m.Former == "" {
		return m.Picture, nil
	}
	var isKnown bool
	err := tx.QueryRow("SELECT ?1 IN (SELECT id FROM mistakes) OR ?1 IN dismissed", mistakeID(m.Former)).Scan(&isKnown)
	if isKnown {
		return m.Former, err
	}
	return m.Picture, err
}

// addMistake stores a mistake that was made in a game. If it is retired and
// was made again, it comes back. Retiring takes days, so only a recent game can
// have made it again: an older one is just being analysed once more.
func addMistake(tx *sql.Tx, game int64, picture string, made, now time.Time) error {
	isRecent := now.Before(made.AddDate(0, 0, comesBackAfter[len(comesBackAfter)-1]))
	_, err := tx.Exec(`
		INSERT OR IGNORE INTO mistake_games VALUES (?5, ?1);
		UPDATE mistake_progress SET changed = ?2, streak = 0, due = ?2 WHERE mistake = ?1 AND due IS NULL AND ?4;
		INSERT OR IGNORE INTO mistakes SELECT mistake, streak, due, ?3 FROM mistake_progress WHERE mistake = ?1;
		INSERT INTO mistakes VALUES (?1, 0, ?2, ?3)
		ON CONFLICT DO UPDATE SET streak = 0, due = excluded.due WHERE due IS NULL AND ?4`,
		mistakeID(picture), min(made.UnixMilli(), now.UnixMilli()), picture, isRecent, game)
	return err
}

// SolveMistake queues that a mistake was solved, whether or not it is stored yet.
// Solving it before it is due changes nothing.
func (s *Store) SolveMistake(picture string, now time.Time) {
	s.enqueue(write{do: func(db *sql.DB) error {
		return transact(db, func(tx *sql.Tx) error {
			streak, isDue := 0, true
			err := tx.QueryRow("SELECT streak, coalesce(due < ?, 0) FROM mistakes WHERE id = ?",
				endOfDay(now), mistakeID(picture)).Scan(&streak, &isDue)
			if err != nil && !errors.Is(err, sql.ErrNoRows) {
				return err
			}
			if !isDue {
				return nil
			}
			return schedule(tx, picture, streak+1, now)
		})
	}})
}

// MissMistake queues that a mistake was not solved.
func (s *Store) MissMistake(picture string, now time.Time) {
	s.enqueue(write{do: func(db *sql.DB) error {
		return transact(db, func(tx *sql.Tx) error { return schedule(tx, picture, 0, now) })
	}})
}

// DismissMistake queues that a mistake is never to be asked again.
func (s *Store) DismissMistake(picture string) {
	s.enqueueStatement("INSERT OR IGNORE INTO dismissed VALUES (?1); DELETE FROM mistakes WHERE id = ?1", mistakeID(picture))
}

func schedule(tx *sql.Tx, picture string, streak int, now time.Time) error {
	var due sql.NullInt64
	if streak < len(comesBackAfter) {
		due = sql.NullInt64{Int64: history.StartOfDay(now, comesBackAfter[streak]).UnixMilli(), Valid: true}
	}
	_, err := tx.Exec(`
		REPLACE INTO mistakes VALUES (?1, ?2, ?3, ?4);
		REPLACE INTO mistake_progress VALUES (?1, ?5, ?2, ?3)`,
		mistakeID(picture), streak, due, picture, now.UnixMilli())
	return err
}
