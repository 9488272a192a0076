package store

// Measuring the games of version 1 in the background, newest first. The
// database is held only to read a small batch and to write its figures.

import (
	"database/sql"
	"errors"
	"io/fs"
	"time"
)

const (
	backlogBatch = 25
	// backlogRest between batches leaves the database and the processor to the game.
	backlogRest = 10 * time.Millisecond
)

// workOffBacklog returns when there is none, or it cannot be worked on. The
// next run goes on from there.
func (s *Store) workOffBacklog() {
	rest := backlogRest
	for {
		select {
		case <-s.stop:
			return
		case <-time.After(rest):
		}
		more, err := s.measureBatch()
		switch {
		case errors.Is(err, errBusy):
			rest = retryAfter
		case err != nil || !more:
			return
		default:
			rest = backlogRest
		}
	}
}

// measureBatch measures the newest games of the backlog, and reports whether there were any.
func (s *Store) measureBatch() (bool, error) {
	var rows []gameRow
	var generation int
	err := s.useUnlessClosed(func(db *sql.DB) (err error) {
		generation = s.generation
		rows, err = nextBatch(db)
		return err
	})
	if err != nil || len(rows) == 0 {
		return false, err
	}
	measured := measure(rows)
	oldest := rows[0].id
	return true, s.useUnlessClosed(func(db *sql.DB) error {
		if generation != s.generation {
			return nil
		}
		return transact(db, func(tx *sql.Tx) error {
			if err := saveMeasurements(tx, measured); err != nil {
				return err
			}
			_, err := tx.Exec("UPDATE backlog SET newest = min(newest, ?)", oldest-1)
			return err
		})
	})
}

// nextBatch reads the newest games that lack figures, and ends the backlog if there are none.
func nextBatch(db *sql.DB) ([]gameRow, error) {
	newest, err := collect(db, column[int64], "SELECT newest FROM backlog")
	if err != nil || len(newest) == 0 {
		return nil, err
	}
	ids, err := collect(db, column[int64], "SELECT id FROM games WHERE id <= ? AND "+lacksFigures+" ORDER BY id DESC LIMIT ?",
		newest[0], backlogBatch)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		_, err = db.Exec("DELETE FROM backlog")
		return nil, err
	}
	return readRows(db, ids...)
}

// useUnlessClosed is [Store.use] for work that must not open a closed store again.
func (s *Store) useUnlessClosed(f func(*sql.DB) error) error {
	s.dbMu.Lock()
	defer s.dbMu.Unlock()
	if s.isClosed() {
		return fs.ErrClosed
	}
	if !s.exists() {
		return fs.ErrNotExist
	}
	return s.use(f)
}
