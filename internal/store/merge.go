package store

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"
)

// Merged is what [Store.Merge] did.
type Merged struct {
	Counts
	Backup string // the path of the backup that was made before any game was removed
}

// RefusedError says why a database was not merged. Nothing has changed.
type RefusedError struct{ Cause error }

func (e RefusedError) Error() string { return e.Cause.Error() }
func (e RefusedError) Unwrap() error { return e.Cause }

// Merge brings in the games, deletions and progress of another database, of this
// version or an earlier one. The order of merges does not matter, and a repeated
// one changes nothing, so one that was cut short is finished by the next.
func (s *Store) Merge(ctx context.Context, path string, o ImportOptions) (Merged, error) {
	src, err := s.openSource(ctx, path)
	if err != nil {
		return Merged{}, cmp.Or[error](ctx.Err(), RefusedError{err})
	}
	defer src.close()
	differing, present, err := s.survey(ctx, src, o)
	if err != nil {
		return Merged{}, err
	}

	merged, err := s.mergeDeletions(src.deletions)
	if err != nil {
		return merged, err
	}
	merged.Present = present
	counts, err := s.mergeGames(ctx, src, differing, o)
	merged.Add(counts)
	// The streaks are put right for the games that came in, even if not all did.
	return merged, cmp.Or(err, s.transactNow(func(tx *sql.Tx) error {
		if err := recountAll(tx); err != nil {
			return err
		}
		return src.learning.mergeInto(tx)
	}))
}

// survey checks every game that is not here just as it is there, before anything
// changes. It returns their ids, and the number of the others.
func (s *Store) survey(ctx context.Context, src *source, o ImportOptions) (differing []int64, present int, err error) {
	ids, err := collect(src.db, column[int64], "SELECT id FROM games ORDER BY id")
	if err != nil {
		return nil, 0, RefusedError{errSourceDamaged}
	}
	for batch := range slices.Chunk(ids, gamesPerWrite) {
		o.report(present+len(differing), len(ids))
		rows, err := src.games(batch)
		if err != nil {
			return nil, 0, RefusedError{err}
		}
		rows, err = s.withoutStored(rows)
		if err != nil || ctx.Err() != nil {
			return nil, 0, cmp.Or(err, ctx.Err())
		}
		if _, err := verifyAll(rows); err != nil {
			return nil, 0, RefusedError{err}
		}
		present += len(batch) - len(rows)
		for _, row := range rows {
			differing = append(differing, row.id)
		}
	}
	return differing, present, nil
}

// withoutStored leaves out the rows that this database has too, at the same stage.
func (s *Store) withoutStored(rows []gameRow) ([]gameRow, error) {
	if !s.exists() {
		return rows, nil
	}
	return read(s, func(db *sql.DB) (others []gameRow, err error) {
		for _, row := range rows {
			stored, err := readRows(db, "WHERE started = ? AND layout = ?", row.started, row.layout)
			if err != nil {
				return nil, err
			}
			if !slices.ContainsFunc(stored, func(own gameRow) bool { return compareStages(own, row) == 0 }) {
				others = append(others, row)
			}
		}
		return others, nil
	})
}

func (s *Store) mergeGames(ctx context.Context, src *source, ids []int64, o ImportOptions) (Counts, error) {
	var counts Counts
	done := 0
	for batch := range slices.Chunk(ids, gamesPerWrite) {
		o.report(done, len(ids))
		rows, err := src.games(batch)
		if err != nil {
			return counts, err
		}
		games, err := verifyAll(rows)
		if err != nil {
			return counts, err
		}
		added, err := s.admitAll(ctx, games, admission{restore: o.Restore, merge: true})
		if err != nil {
			return counts, err
		}
		counts.Add(added)
		done += len(batch)
	}
	return counts, nil
}

// mergeDeletions takes over another database's deletions. If they remove games
// here, it first makes a backup.
func (s *Store) mergeDeletions(deletions []deletion) (merged Merged, err error) {
	var affected []int64
	err = s.transactNow(func(tx *sql.Tx) (err error) {
		affected, err = s.affectedBy(tx, deletions)
		return err
	})
	if err == nil && len(affected) > 0 {
		merged.Backup, err = s.backupBeforeDeleting(time.Now())
	}
	if err != nil {
		return merged, err
	}
	err = s.transactNow(func(tx *sql.Tx) (err error) {
		affected, err = s.affectedBy(tx, deletions) // ids may have changed hands meanwhile
		if err != nil {
			return err
		}
		for _, d := range deletions {
			if err := d.save(tx); err != nil {
				return err
			}
		}
		return s.deleteIDs(tx, affected)
	})
	if err == nil {
		merged.Removed = len(affected)
	}
	return merged, err
}

// affectedBy returns the games that some deletions would remove. One that is being
// played is left for a later merge.
func (s *Store) affectedBy(tx *sql.Tx, deletions []deletion) ([]int64, error) {
	if err := indexBoards(tx); err != nil {
		return nil, err
	}
	affected := map[int64]bool{}
	for _, d := range deletions {
		changes, err := d.storedChanges(tx)
		if err != nil {
			return nil, err
		}
		if !d.holds() || changes > d.changes {
			continue
		}
		same, err := findSame(tx, d.identity)
		if err != nil {
			return nil, err
		}
		for _, row := range slices.DeleteFunc(same, s.isBeingPlayed) {
			affected[row.id] = true
		}
	}
	return slices.Collect(maps.Keys(affected)), nil
}
