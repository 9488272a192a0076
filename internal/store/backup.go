package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

// Backup writes the whole database to one file, as it is at one moment. Other
// copies of the program can go on saving meanwhile. The file appears whole or not
// at all. It takes the place of another only if replace is set, and never of a
// backup that has something that this database lacks.
func (s *Store) Backup(path string, replace bool) error {
	if s.dir == "" {
		return errKeepsNothing
	}
	if !s.exists() {
		s.Prepare() // the backup is then an empty database
	}
	_ = s.Flush() // what cannot be written can still be backed up
	if !s.exists() {
		return cannotWrite(s.dir)
	}
	for _, ending := range append([]string{""}, sideFiles...) {
		if isSameFile(path, s.path()+ending) {
			return i18n.Fail("backup.in_use")
		}
	}
	if hasLog(path) { // SQLite would apply it to the new file
		return i18n.Fail("backup.has_log", filepath.Base(path)+"-wal")
	}
	err := wholefile.Build(path, replace, func(temporary string) error {
		// Copying comes first because it finds any damage, and so what is left to compare.
		if err := s.copyWith(func(db *sql.DB) error { return vacuumInto(db, temporary) }); err != nil {
			return err
		}
		return s.checkReplaceable(path)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return i18n.Fail("backup.no_folder")
	}
	return err
}

// copyWith runs a function that copies the database. Of its errors, only damage is
// blamed on the database, and then it runs again on the rescued one.
func (s *Store) copyWith(copyAll func(*sql.DB) error) error {
	var copyErr error
	_, err := read(s, func(db *sql.DB) (struct{}, error) {
		copyErr = copyAll(db)
		if isDamage(copyErr) {
			return struct{}{}, copyErr
		}
		return struct{}{}, nil
	})
	return cmp.Or(err, copyErr)
}

// vacuumInto copies a database into a file that is empty or missing.
func vacuumInto(db *sql.DB, path string) error {
	// Without the name of the usual file system, a database in memory would be copied to memory.
	uri, err := address(path, "vfs="+systemVFS())
	if err != nil {
		return err
	}
	_, err = db.Exec("VACUUM INTO ?", uri)
	if err != nil {
		_ = os.Truncate(path, 0) // for another try
	}
	if sqliteCode(err) == codes.SQLITE_FULL {
		return errDiskFull
	}
	return err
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
		if isUnreadable(err) && before.games == 0 {
			return i18n.Fail("backup.is_damaged")
		}
		if isUnreadable(err) {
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
	games    int    // the deleted ones too
	learning string // changes with any progress in Learn
}

func takeStock(db *sql.DB) (s stock, err error) {
	err = db.QueryRow(`
		SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM deletions WHERE here), concat_ws(' ',
			(SELECT total(done) FROM topics),
			(SELECT total(solved) FROM solved_shares),
			(SELECT best_sprint FROM learner),
			(SELECT count(*) FROM drills),
			(SELECT concat_ws(' ', coalesce(sum(changed), 0), total(streak), total(dismissed)) FROM mistakes))`,
	).Scan(&s.games, &s.learning)
	return s, err
}

// backupBeforeDeleting leaves a backup beside the database, and returns its path.
// The names of such backups sort by time.
func (s *Store) backupBeforeDeleting(now time.Time) (string, error) {
	path := unusedName(s.dir, "backup-"+now.Format("2006-01-02-150405"))
	if err := s.Backup(path, false); err != nil {
		return "", err
	}
	return path, nil
}

// unusedName returns a path for a new database whose name begins with a prefix.
func unusedName(dir, prefix string) string {
	return filepath.Join(dir, fmt.Sprintf("%s-%d.db", prefix, rand.Uint32()))
}

// Rehearse runs f on a copy of the store, which is then thrown away.
func (s *Store) Rehearse(f func(*Store) error) error {
	memory, err := openInMemory()
	if err != nil {
		return err
	}
	defer memory.Close()
	if err := s.copyWith(memory.fill); err != nil {
		return err
	}
	if err := migrate(memory.DB, len(migrations)); err != nil { // there may have been nothing to copy
		return err
	}
	return f(s.standIn(memory))
}

// standIn returns a store that keeps its games in a private database. It sees which
// games are being played, and queues nothing.
func (s *Store) standIn(db memoryDB) *Store { return &Store{dir: s.dir, db: db.DB, isStandIn: true} }

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
