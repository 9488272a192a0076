package store

// The player's mistakes, each a puzzle as text, and when they come back.

import (
	"database/sql"
	"errors"
	"hash/fnv"
	"time"
)

// comesBackAfter is the gap for a mistake that was solved 0, 1 or 2 times
// running. Once more retires it.
var comesBackAfter = []time.Duration{24 * time.Hour, 24 * time.Hour, 4 * 24 * time.Hour}

func mistakeID(picture string) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(picture)) // a hash cannot fail
	return int64(hash.Sum64())
}

// DueMistakes returns mistakes that are due, the latest first.
func (s *Store) DueMistakes(now time.Time, limit int) ([]string, error) {
	return read(s, func(db *sql.DB) ([]string, error) {
		return collect(db, column[string],
			"SELECT picture FROM mistakes WHERE due <= ? ORDER BY due DESC LIMIT ?", now.UnixMilli(), limit)
	})
}

// Mistakes returns mistakes that are not retired, in the order that they fall due.
func (s *Store) Mistakes(limit int) ([]string, error) {
	return read(s, func(db *sql.DB) ([]string, error) {
		return collect(db, column[string], "SELECT picture FROM mistakes WHERE due NOT NULL ORDER BY due LIMIT ?", limit)
	})
}

// addMistake stores a mistake that was made in a game. If it is retired and
// was made again, it comes back. Retiring takes days, so only a recent game can
// have made it again: an older one is just being analysed once more.
func addMistake(tx *sql.Tx, game int64, picture string, made, now time.Time) error {
	isRecent := now.Sub(made) < comesBackAfter[len(comesBackAfter)-1]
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
			err := tx.QueryRow("SELECT streak, coalesce(due <= ?, 0) FROM mistakes WHERE id = ?",
				now.UnixMilli(), mistakeID(picture)).Scan(&streak, &isDue)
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
		due = sql.NullInt64{Int64: now.Add(comesBackAfter[streak]).UnixMilli(), Valid: true}
	}
	_, err := tx.Exec(`
		REPLACE INTO mistakes VALUES (?1, ?2, ?3, ?4);
		REPLACE INTO mistake_progress VALUES (?1, ?5, ?2, ?3)`,
		mistakeID(picture), streak, due, picture, now.UnixMilli())
	return err
}
