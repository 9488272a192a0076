package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

// Backup writes the whole database to one file, as it is at one moment. Other
// copies of the program can go on saving meanwhile. The file appears whole or not
// at all, and takes the place of another only if replace is set.
func (s *Store) Backup(path string, replace bool) error {
	if s.dir == "" {
		return errKeepsNothing
	}
	s.Prepare()   // without games, the backup is an empty database
	_ = s.Flush() // what cannot be written can still be backed up
	for _, ending := range append([]string{""}, sideFiles...) {
		if isSameFile(path, s.path()+ending) {
			return i18n.Fail("backup.in_use")
		}
	}
	if err := wholefile.Build(path, replace, s.copyTo); errors.Is(err, fs.ErrNotExist) {
		return i18n.Fail("backup.no_folder")
	} else if err != nil {
		return err
	}
	for _, ending := range sideFiles {
		os.Remove(path + ending) // SQLite would apply a replaced database's log to the new one
	}
	return nil
}

// copyTo copies the database into a file that is empty or missing.
func (s *Store) copyTo(path string) error {
	if !s.exists() {
		return cannotWrite(s.dir)
	}
	var copyErr error // kept from read, which would blame it on the database
	_, err := read(s, func(db *sql.DB) (struct{}, error) {
		copyErr = vacuumInto(context.Background(), db, path)
		return struct{}{}, nil
	})
	return cmp.Or(err, copyErr)
}

func vacuumInto(ctx context.Context, db *sql.DB, path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", address(absolute, ""))
	if sqliteCode(err) == codes.SQLITE_FULL {
		return errDiskFull
	}
	return err
}

// backupBeforeDeleting leaves a backup beside the database, and returns its path.
// The names of such backups sort by time.
func (s *Store) backupBeforeDeleting(now time.Time) (string, error) {
	file, err := os.CreateTemp(s.dir, "backup-"+now.Format("2006-01-02-150405")+"-*.db")
	if err != nil {
		return "", cannotWrite(s.dir)
	}
	_ = file.Close() // it only reserves a name that no other file has
	if err := s.Backup(file.Name(), true); err != nil {
		os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

// Rehearse runs f on a copy of the store, which is then thrown away.
func (s *Store) Rehearse(f func(*Store) error) error {
	dir, err := os.MkdirTemp("", "minesweeper-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	rehearsal := Open(dir)
	if s.exists() {
		err = s.copyTo(rehearsal.path())
	}
	if err == nil {
		err = f(rehearsal)
	}
	return cmp.Or(err, rehearsal.Close())
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
