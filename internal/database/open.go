package database

// Opening and copying any database file, apart from the queue.

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
	"minesweeper/internal/wholefile"
)

// How every database begins, and every log of one.
const (
	signature    = "SQLite format 3\x00"
	logSignature = "\x37\x7f\x06"
)

// open returns one connection to the database at path.
func open(path, options string) (*sql.DB, error) {
	uri, err := address(path, options)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", uri)
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

func address(path, options string) (string, error) {
	path, err := filepath.Abs(path)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	return uri.String(), err
}

// systemVFS is SQLite's name for this system's files.
func systemVFS() string {
	if runtime.GOOS == "windows" {
		return "win32"
	}
	return "unix"
}

// WithCopy runs f on a copy that [CopyToFile] made, in the newest version. What f
// deletes is overwritten.
func WithCopy(path string, f func(*sql.DB) error) error {
	db, err := open(path, "mode=rw&_pragma=busy_timeout(5000)&_pragma=secure_delete(ON)&_pragma=fullfsync(ON)")
	if err != nil {
		return err
	}
	defer db.Close()
	version, err := versionOf(db)
	if version > len(migrations) {
		err = i18n.Fail("store.newer", path)
	}
	if err == nil {
		err = migrate(db, len(migrations))
	}
	if err == nil {
		err = f(db)
	}
	return rejectionAsDamage(err)
}

// CopyToFile copies a database into a file that is empty or missing.
func CopyToFile(ctx context.Context, db *sql.DB, path string) error {
	// Without the name of the usual file system, a database in memory would be copied to memory.
	uri, err := address(path, "vfs="+systemVFS())
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", uri)
	if sqliteCode(err) == codes.SQLITE_FULL {
		return errDiskFull
	}
	return rejectionAsDamage(err)
}

// openReadOnly opens a database together with its log, where the latest saves may be.
// It creates no file beside it.
func openReadOnly(path string) (*sql.DB, error) {
	const options = "mode=ro&_pragma=trusted_schema(OFF)&_pragma=busy_timeout(5000)&_pragma=fullfsync(ON)"
	path, err := filepath.EvalSymlinks(path) // the log lies beside the real file
	if err != nil {
		return nil, err
	}
	if wholefile.IsFile(path+"-wal") && wholefile.IsFile(path+"-shm") { // a program may have it open
		db, err := open(path, options)
		if err != nil {
			return nil, err
		}
		// On a full disk, the log's index cannot be set up. Then no program has it open.
		if _, err := versionOf(db); sqliteCode(err) != codes.SQLITE_IOERR {
			return db, nil
		}
		db.Close()
	}
	if HasLog(path) {
		// Without locks and in exclusive mode, SQLite keeps the log's index in memory.
		return open(path, options+"&_pragma=locking_mode(EXCLUSIVE)&vfs="+systemVFS()+"-none")
	}
	return open(path, options+"&immutable=1")
}

// ReadAsItIs implements [DB]. It has a connection of its own, and so holds up no
// write. A file of an earlier version is read through a copy, which can be migrated.
func (f *File) ReadAsItIs(query func(*sql.DB) error) error {
	path := f.folder.Database()
	if exists(f.folder.rebuilt()) {
		path = f.folder.rebuilt()
	}
	db, err := openReadOnly(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer db.Close()
	version, err := versionOf(db)
	if err != nil {
		return err
	}
	if version == 0 && exists(f.folder.Spare()) { // so it has not always been empty
		return ErrDamaged
	}
	if err := f.folder.checkVersion(version); err != nil {
		return err
	}
	if version == len(migrations) {
		return query(db)
	}
	memory, err := CopyToMemory(db)
	if err != nil {
		return err
	}
	defer memory.SQL.Close()
	return query(memory.SQL)
}

// HasSignature reports whether a file begins as a database does.
func HasSignature(path string) bool { return beginsWith(path, signature) }

// HasLog reports whether a database's log has anything in it.
func HasLog(path string) bool { return beginsWith(path+"-wal", logSignature) }

func beginsWith(path, prefix string) bool {
	if !wholefile.IsFile(path) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(prefix))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == prefix
}
