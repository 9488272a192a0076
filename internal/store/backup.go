package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"minesweeper/internal/database"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

// Backup writes the whole database to one file, as it is at one moment. Other
// copies of the program can go on saving meanwhile. The file appears whole or not
// at all. It takes the place of another only if replace is set, and never of a
// backup that has something that this database lacks.
func (s *Store) Backup(path string, replace bool) error {
	if !s.db.Exists() { // the backup is then an empty database
		if err := s.db.Change(func(*database.Tx) error { return nil }); err != nil {
			return err
		}
	}
	if s.folder.IsInUse(path) {
		return i18n.Fail("backup.in_use")
	}
	if database.HasLog(path) { // SQLite would apply it to the new file
		return i18n.Fail("backup.has_log", filepath.Base(path)+"-wal")
	}
	err := wholefile.Build(path, replace, func(temporary string) error {
		// Copying comes first because it finds any damage, and so what is left to compare.
		err := s.rescueAndRetry(func() error {
			if err := os.Truncate(temporary, 0); err != nil { // an earlier try may have filled it
				return err
			}
			return s.copyTo(context.Background(), temporary)
		})
		if err != nil {
			return err
		}
		return s.checkReplaceable(path)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return i18n.Fail("backup.no_folder")
	}
	return err
}

// copyTo copies the database into an empty file, and fails unless the copy is sound.
func (s *Store) copyTo(ctx context.Context, path string) error {
	if err := s.db.ReadAsItIs(func(db *sql.DB) error { return database.CopyToFile(ctx, db, path) }); err != nil {
		return err
	}
	return database.WithCopy(path, func(db *sql.DB) error { return check(ctx, db) })
}

// checkReplaceable fails if the file at a path holds anything that an import would bring in.
func (s *Store) checkReplaceable(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Size() == 0 {
		return nil
	}
	return s.Rehearse(func(copied *Store) error {
		before, err := read(copied, takeStock)
		if err != nil {
			return err
		}
		merged, err := copied.Merge(context.Background(), path, ImportOptions{})
		if database.IsUnreadable(err) && before.games == 0 {
			return i18n.Fail("backup.is_damaged")
		}
		if database.IsUnreadable(err) {
			return nil
		}
		if err != nil {
			return err
		}
		after, err := read(copied, takeStock)
		switch missing := merged.Added + merged.Updated + merged.Busy; {
		case err != nil:
			return err
		case missing > 0:
			return i18n.Fail("backup.has_games", missing)
		case after.learning != before.learning:
			return i18n.Fail("backup.has_progress")
		case merged.Present+merged.Skipped+len(merged.Damaged) > before.games: // so some of the damaged ones are not here
			return i18n.Fail("backup.is_damaged")
		default:
			return nil
		}
	})
}

// stock sums up a database.
type stock struct {
	games     int     // the deleted ones too
	unchecked int     // games without a checksum
	checksums float64 // the sum of the others
	learning  string  // changes with any progress in Learn
	picked    string
}

func takeStock(db *sql.DB) (s stock, err error) {
	err = database.QueryRow(db, `
		SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM deletions WHERE here),
			(SELECT count(*) FROM games WHERE checksum IS NULL), (SELECT total(checksum) FROM games), concat_ws(' ',
			(SELECT total(done) FROM topics),
			(SELECT total(solved) FROM solved_shares),
			(SELECT best_sprint FROM learner),
			(SELECT count(*) FROM drills),
			(SELECT concat_ws(' ', coalesce(sum(changed), 0), total(streak), total(dismissed)) FROM mistakes)),
			coalesce((SELECT concat_ws(' ', `+modeColumns+`) FROM picker), '')`,
	).Scan(&s.games, &s.unchecked, &s.checksums, &s.learning, &s.picked)
	return s, err
}

// backupBeforeDeleting leaves a backup beside the database, and returns its path.
// The names of such backups sort by time.
func (s *Store) backupBeforeDeleting(now time.Time) (string, error) {
	path := filepath.Join(string(s.folder), fmt.Sprintf("backup-%s-%d.db", now.Format("2006-01-02-150405"), rand.Uint32()))
	if err := s.Backup(path, false); err != nil {
		return "", err
	}
	return path, nil
}

// Rehearse runs f on a copy of the store, which is then thrown away. It changes no
// file, so it only rehearses the rescue of a damaged database too.
func (s *Store) Rehearse(f func(*Store) error) error {
	_ = s.Flush() // what is already stored can be copied all the same
	memory, err := s.copyToMemory()
	if err != nil {
		return err
	}
	defer memory.SQL.Close()
	return f(s.standIn(memory))
}

func (s *Store) copyToMemory() (memory *database.Memory, err error) {
	if !s.db.Exists() {
		return database.NewMemory()
	}
	err = s.db.ReadAsItIs(func(db *sql.DB) (err error) {
		if err := check(context.Background(), db); err != nil {
			return err
		}
		memory, err = database.CopyToMemory(db)
		return err
	})
	if !database.IsDamage(err) {
		return memory, err
	}
	s.setNotice(i18n.Fail("rescue.needed"))
	memory, err = database.NewMemory()
	if err != nil {
		return nil, err
	}
	if _, err := s.rebuild(memory, nil); err != nil {
		return nil, errors.Join(err, memory.Close())
	}
	return memory, nil
}
