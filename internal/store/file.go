package store

// Opening the database file, and naming what is wrong when that fails.

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
)

const (
	fileName      = "games.db"
	ownerMayWrite = 0o200
	signature     = "SQLite format 3\x00" // how every database begins
)

// sideFiles are the endings of the files that SQLite keeps beside a database:
// its log, and the log's index.
var sideFiles = []string{"-wal", "-shm"}

var (
	errDamaged  = errors.New("not a sound database")
	errDiskFull = i18n.Fail("error.disk_full")
	errBusy     = i18n.Fail("store.busy")
)

// unwritableError is the error of a file or folder that cannot be written to.
type unwritableError struct{ error }

func (e unwritableError) Unwrap() error { return e.error }

func cannotWrite(path string) error { return unwritableError{i18n.Fail("store.unwritable", path)} }

// refusedError is the error of a statement on a database that is open and sound.
// Running the statement again would fail the same way.
type refusedError struct{ error }

func (e refusedError) Unwrap() error { return e.error }

func (s *Store) path() string { return filepath.Join(s.dir, fileName) }

func (s *Store) exists() bool {
	_, err := os.Stat(s.path())
	return s.isStandIn || s.dir != "" && err == nil
}

// use runs f on the database. A damaged one is rescued, and f runs again.
func (s *Store) use(f func(*sql.DB) error) error {
	err := s.attempt(f)
	if isDamage(err) && !s.isStandIn {
		if err := s.rescue(); err != nil {
			return i18n.Fail("store.not_rescued", err)
		}
		err = s.attempt(f)
	}
	switch sqliteCode(err) {
	case codes.SQLITE_FULL:
		return errDiskFull
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_IOERR:
		s.disconnect() // a read-only connection would stay so
		return cannotWrite(s.dir)
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED, codes.SQLITE_PROTOCOL:
		return errBusy
	default:
		return err
	}
}

func (s *Store) attempt(f func(*sql.DB) error) (err error) {
	defer func() { // a bug in saving must not end the game
		if fault := recover(); fault != nil {
			err = refusedError{fmt.Errorf("%v", fault)}
		}
	}()
	if err := s.connect(); err != nil {
		return err
	}
	if err := f(s.db); err != nil {
		return refusedError{err}
	}
	return nil
}

func isDamage(err error) bool {
	code := sqliteCode(err)
	return errors.Is(err, errDamaged) || code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB
}

// sqliteCode returns an error's primary result code, or 0.
func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

func (s *Store) connect() error {
	if s.isStandIn {
		return nil
	}
	info, _ := os.Stat(s.path())
	if !os.SameFile(info, s.file) { // new, or moved or deleted meanwhile
		s.disconnect()
		s.generation++
	}
	if s.db != nil {
		return nil
	}
	s.file = info
	err := os.MkdirAll(filepath.Join(s.dir, "locks"), 0o700)
	if err != nil && info == nil {
		return cannotWrite(s.dir)
	}
	if info == nil { // another copy may be about to put a rescued database there
		if err := s.exclusively(func() error { return nil }); err != nil {
			return err
		}
	}
	if err := s.checkHeader(); err != nil {
		return err
	}
	if err := s.checkWritable(); err != nil {
		return err
	}
	// In WAL mode, NORMAL survives a killed process; only a power cut can take
	// the last moves, and it leaves the file sound.
	db, err := open(s.path(), fmt.Sprintf("_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(NORMAL)", busyTimeout.Milliseconds()))
	if err != nil {
		return err
	}
	err = s.upgrade(db)
	s.file, _ = os.Stat(s.path()) // it may be new
	if err != nil {
		return errors.Join(err, db.Close())
	}
	s.db = db
	return nil
}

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

func (s *Store) disconnect() {
	if s.db != nil {
		_ = s.db.Close() // all that matters is committed
		s.db = nil
	}
}

// checkHeader looks at the file before SQLite does, which could write to it.
func (s *Store) checkHeader() error {
	const versionOffset = 60
	f, err := os.Open(s.path())
	if err != nil {
		return nil // SQLite creates it, or names the cause
	}
	defer f.Close()
	header := make([]byte, 100)
	n, _ := io.ReadFull(f, header)
	switch {
	case n == 0:
		return nil
	case n < len(header) || !strings.HasPrefix(string(header), signature):
		return errDamaged
	default:
		return s.checkVersion(int(int32(binary.BigEndian.Uint32(header[versionOffset:]))))
	}
}

// checkWritable keeps SQLite from a read-only database. It would give the
// side files the same mode, and they would outlast the cause. Side files that
// were left so are made writable again.
func (s *Store) checkWritable() error {
	if isReadOnly(s.path()) {
		return cannotWrite(s.path())
	}
	for _, ending := range sideFiles {
		path := s.path() + ending
		if isReadOnly(path) && (s.file == nil || os.Chmod(path, s.file.Mode().Perm()) != nil) {
			return cannotWrite(path)
		}
	}
	return nil
}

// isReadOnly reports whether there is a file at path that we may not write.
func isReadOnly(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return false
	}
	if info.Mode()&ownerMayWrite == 0 {
		return true
	}
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return errors.Is(err, fs.ErrPermission)
	}
	_ = f.Close() // nothing was written
	return false
}

// exclusively runs f while no other copy creates, migrates or moves the database.
func (s *Store) exclusively(f func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, "locks", "database"))
	defer lock.Close()
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	switch {
	case ctx.Err() != nil:
		return errBusy
	case err != nil:
		return cannotWrite(s.dir)
	default:
		return f()
	}
}
