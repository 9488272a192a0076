package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
)

// Another database is read through a private copy, which can be migrated. Nothing
// in it is taken on trust: its games are played through, and their figures,
// streaks and reports are worked out again.

var (
	errNotOurs       = i18n.Fail("merge.not_ours")
	errSourceDamaged = i18n.Fail("merge.damaged")
)

// isUnreadable reports whether a merge failed because nothing at all could be read of the file.
func isUnreadable(err error) bool {
	return errors.Is(err, errNotOurs) || errors.Is(err, errSourceDamaged)
}

// source is the copy of all that can be read of another database.
type source struct {
	db        memoryDB
	ids       []int64 // of its games, lowest first
	deletions []deletion
	learning  learning
	mistakes  map[int64][]storedMistake // by the id of their game, or under noGame
	lost      losses
}

// IsDatabase reports whether a file is meant as a database, by its name or its first bytes.
func (s *Store) IsDatabase(path string) bool {
	// Our own file is not opened, because closing it would drop SQLite's locks on it.
	return strings.EqualFold(filepath.Ext(path), ".db") || isSameFile(path, s.path()) || beginsWith(path, signature)
}

// openSource copies and migrates a database, and reads all but its games. It never writes to the file.
func openSource(ctx context.Context, path string) (*source, error) {
	db, err := openInMemory()
	if err != nil {
		return nil, err
	}
	src := &source{db: db}
	err = src.copyFile(ctx, path)
	if err == nil && (migrate(db.DB, len(migrations)) != nil || src.read() != nil) {
		err = errSourceDamaged
	}
	if err != nil {
		src.close()
		return nil, cmp.Or(ctx.Err(), explainSourceError(err))
	}
	return src, nil
}

func (src *source) close() { src.db.Close() }

func explainSourceError(err error) error {
	switch sqliteCode(err) {
	case codes.SQLITE_NOTADB:
		return errNotOurs
	case codes.SQLITE_CANTOPEN:
		return fs.ErrPermission
	case codes.SQLITE_BUSY:
		return errBusy
	case codes.SQLITE_CORRUPT, codes.SQLITE_ERROR:
		return errSourceDamaged
	default:
		return err
	}
}

func (src *source) copyFile(ctx context.Context, path string) error {
	file, err := openReadOnly(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// With this, SQLite reads a file whose end or whose list of tables is damaged.
	if _, err := file.Exec("PRAGMA writable_schema = ON"); err != nil {
		return err
	}
	from, err := file.Begin() // so that all tables are read as of one moment
	if err != nil {
		return err
	}
	defer func() { _ = from.Rollback() }() // nothing was written
	version, err := checkSource(from)
	if err != nil {
		return err
	}
	if err := migrate(src.db.DB, version); err != nil {
		return err
	}
	return transact(src.db.DB, func(to *sql.Tx) (err error) {
		src.lost, err = salvager{from, to}.copyAll(ctx)
		return err
	})
}

// checkSource returns the version of a database, if it is one that we can read.
func checkSource(db querier) (int, error) {
	version, err := versionOf(db)
	if err != nil {
		return 0, err
	}
	if version > len(migrations) {
		return 0, i18n.Fail("merge.newer")
	}
	var hasGames, hasViews bool
	// A view in a table's place could run a query without end.
	err = db.QueryRow(`
		SELECT EXISTS (SELECT 1 FROM pragma_table_list WHERE name = 'games'),
			EXISTS (SELECT 1 FROM pragma_table_list WHERE type != 'table')`).Scan(&hasGames, &hasViews)
	if err == nil && (version < 1 || !hasGames || hasViews) {
		return 0, errNotOurs
	}
	return version, err
}

// read leaves out the rows that make no sense.
func (src *source) read() (err error) {
	src.ids, err = collect(src.db, column[int64], "SELECT id FROM games ORDER BY id")
	if err != nil {
		return err
	}
	src.deletions, err = readDeletions(src.db, "")
	if err != nil {
		return err
	}
	src.deletions = slices.DeleteFunc(src.deletions, deletion.isDamaged)
	if err := src.readMistakes(); err != nil {
		return err
	}
	return src.readLearning()
}

// games returns the rows with some ids, lowest first.
func (src *source) games(ids []int64) ([]gameRow, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	return readRows(src.db, "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", string(list))
}
