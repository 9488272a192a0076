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
	"slices"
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
	s.Prepare()   // without games, the backup is an empty database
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

// checkReplaceable fails if the file at a path holds games or progress that would be lost with it.
func (s *Store) checkReplaceable(path string) error {
	src, err := openSource(context.Background(), path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNotOurs) || errors.Is(err, errSourceDamaged) {
		return nil
	}
	if err != nil {
		return err
	}
	defer src.close()
	missing, err := s.countMissing(src)
	if err != nil {
		return err
	}
	if missing > 0 {
		return i18n.Fail("backup.has_games", missing)
	}
	theirs, err := readTopics(src.db.DB)
	if err != nil {
		return nil // nothing can be imported from it either
	}
	ours, err := read(s, readTopics)
	for name, progress := range theirs {
		if progress.Solved > ours[name].Solved || progress.Done && !ours[name].Done {
			return cmp.Or(err, i18n.Fail("backup.has_progress"))
		}
	}
	return err
}

// countMissing returns how many of a source's games this database neither has nor has deleted.
func (s *Store) countMissing(src *source) (int, error) {
	missing := 0
	for ids := range slices.Chunk(src.ids, gamesPerWrite) {
		_, others, err := s.compareWith(src, ids)
		if err != nil {
			return 0, err
		}
		for _, game := range others {
			known, err := read(s, func(db *sql.DB) (bool, error) { return hasOrDeleted(db, game) })
			if err != nil {
				return 0, err
			}
			if !known && !game.damaged {
				missing++
			}
		}
	}
	return missing, nil
}

// hasOrDeleted reports whether a game is stored or was deleted, at that stage or a later one.
func hasOrDeleted(db querier, game Copy) (bool, error) {
	stored, err := findSame(db, game.identity)
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(stored, func(own Copy) bool { return !game.replaces(own) && !game.endedAnotherWay(own) }) {
		return true, nil
	}
	deletions, err := deletionsOf(db, game.identity)
	return slices.ContainsFunc(deletions, func(d deletion) bool { return d.covers(game) }), err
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
