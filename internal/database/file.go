package database

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
)

// File is the database in a folder, which several copies of the program can share.
// It opens, and is created, on first use.
type File struct {
	folder  Folder
	rebuild Rebuild
	wake    chan struct{}
	closed  chan struct{}

	mu           sync.Mutex // guards the fields down to dbMu
	queue        []Write
	failure      error
	notice       error
	rescueNotice error
	rescueStatus error
	rescueBegan  time.Time
	rescuing     chan struct{} // closed during a rescue

	dbMu        sync.Mutex // guards the rest
	db          *sql.DB
	info        fs.FileInfo // of the open database
	generation  int
	busy        bool // the last write found another program holding the database
	lastRefused any  // the key of the last write that was dropped
}

// Open returns the database in a folder. It cannot fail: see [File.Failure].
func Open(folder Folder, rebuild Rebuild) *File {
	f := &File{folder: folder, rebuild: rebuild, wake: make(chan struct{}, 1), closed: make(chan struct{}), rescuing: make(chan struct{})}
	go f.writeInBackground()
	return f
}

// Exists implements [DB].
func (f *File) Exists() bool { return exists(f.folder.Database()) || exists(f.folder.rebuilt()) }

// Generation implements [DB].
func (f *File) Generation() int { return f.generation }

// Close implements [DB].
func (f *File) Close() error {
	err := f.Flush()
	f.dbMu.Lock()
	defer f.dbMu.Unlock()
	close(f.closed)
	f.disconnect()
	return err
}

// use runs do on the database. A damaged one is rescued, and do runs again.
func (f *File) use(do func(*sql.DB) error) error {
	select {
	case <-f.closed:
		return fs.ErrClosed
	default:
	}
	err := f.attempt(do)
	if IsDamage(err) {
		if err := f.rescue(); err != nil {
			return err
		}
		err = f.attempt(do)
	}
	switch sqliteCode(err) {
	case codes.SQLITE_FULL:
		return errDiskFull
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_IOERR:
		f.disconnect() // a read-only connection would stay so
		return cannotWrite(string(f.folder))
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED, codes.SQLITE_PROTOCOL:
		return errBusy
	default:
		return err
	}
}

func (f *File) attempt(do func(*sql.DB) error) (err error) {
	defer func() { // a bug in saving must not end the game
		if fault := recover(); fault != nil {
			err = refusedError{fmt.Errorf("%v", fault)}
		}
	}()
	// Whatever was written during another copy's rescue would stay behind in the old file.
	lock := flock.New(f.folder.Lock(rescueLock))
	defer lock.Close()
	if free, err := lock.TryRLock(); !free && err == nil { // where locks cannot be made, nor can a rescue
		f.disconnect() // Windows cannot move a file that is open
		return errRescuing
	}
	if exists(f.folder.rebuilt()) { // a rescue was cut short
		return ErrDamaged
	}
	if err := f.connect(); err != nil {
		return err
	}
	err = do(f.db)
	if isRejection(err) && IsDamage(Check(context.Background(), f.db)) {
		return damaged(err)
	}
	if err != nil {
		return refusedError{err}
	}
	return nil
}

func (f *File) connect() error {
	path := f.folder.Database()
	info, _ := os.Stat(path)
	if !os.SameFile(info, f.info) { // new, or moved or deleted meanwhile
		f.disconnect()
		f.generation++
	}
	if f.db != nil {
		return nil
	}
	f.info = info
	_ = os.MkdirAll(filepath.Dir(f.folder.Lock(setupLock)), 0o700) // a read-only folder can still be read
	if info == nil {
		if err := f.folder.withLock(context.Background(), setupLock, f.startAfresh); err != nil {
			return err
		}
	}
	if err := f.checkHeader(); err != nil {
		return err
	}
	if err := f.checkWritable(); err != nil {
		return err
	}
	// In WAL mode, NORMAL survives a killed process; only a power cut can take the last
	// moves, and it leaves the file sound. On macOS that takes checkpoint_fullfsync.
	db, err := open(path, fmt.Sprintf(
		"_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(NORMAL)&_pragma=checkpoint_fullfsync(ON)",
		busyTimeout.Milliseconds()))
	if err != nil {
		return err
	}
	err = f.upgrade(db)
	f.info, _ = os.Stat(path) // it may be new
	if err != nil {
		return errors.Join(rejectionAsDamage(err), db.Close())
	}
	f.db = db
	f.readRescueNotice()
	return nil
}

// startAfresh keeps the spare copy of a database that was removed from being
// replaced by that of the new one.
func (f *File) startAfresh() error {
	if exists(f.folder.Database()) || !exists(f.folder.Spare()) {
		return nil
	}
	hasGames := true // unless it can be read, and has none
	_ = WithCopy(f.folder.Spare(), func(db *sql.DB) error {
		return QueryRow(db, "SELECT EXISTS (SELECT 1 FROM games)").Scan(&hasGames)
	})
	kept, err := f.folder.SetSpareAside()
	if err != nil {
		return cannotWrite(string(f.folder))
	}
	if hasGames {
		f.setNotice(i18n.Fail("spare.started_afresh", kept, string(f.folder)))
	}
	return nil
}

// upgrade brings the database file to the newest version, and into WAL mode. A
// backup that was copied into its place is not in that mode yet.
func (f *File) upgrade(db *sql.DB) error {
	var version int
	var journal string
	err := QueryRow(db, "SELECT user_version, journal_mode FROM pragma_user_version, pragma_journal_mode").Scan(&version, &journal)
	if err != nil || version == len(migrations) && journal == "wal" {
		return err
	}
	if err := f.folder.checkVersion(version); err != nil {
		return err
	}
	return f.folder.withLock(context.Background(), setupLock, func() error {
		if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
			return err
		}
		return migrate(db, len(migrations))
	})
}

func (f *File) disconnect() {
	if f.db != nil {
		_ = f.db.Close() // all that matters is committed
		f.db = nil
	}
}

// checkHeader looks at the file before SQLite does, which could write to it.
func (f *File) checkHeader() error {
	const (
		writeFormatOffset = 18
		walFormat         = 2 // SQLite only reads a file that claims a later one
		versionOffset     = 60
	)
	file, err := os.Open(f.folder.Database())
	if err != nil {
		return nil // SQLite creates it, or names the cause
	}
	defer file.Close()
	header := make([]byte, 100)
	n, err := io.ReadFull(file, header)
	switch {
	case errors.Is(err, io.EOF) && exists(f.folder.Spare()): // so it has not always been empty
		return ErrDamaged
	case n == 0:
		return nil
	case n < len(header), !strings.HasPrefix(string(header), signature), header[writeFormatOffset] > walFormat:
		return ErrDamaged
	default:
		return f.folder.checkVersion(int(int32(binary.BigEndian.Uint32(header[versionOffset:]))))
	}
}

const ownerMayWrite = 0o200

// checkWritable keeps SQLite from a read-only database. It would give the
// side files the same mode, and they would outlast the cause. Side files that
// were left so are made writable again.
func (f *File) checkWritable() error {
	if isReadOnly(f.folder.Database()) {
		return cannotWrite(f.folder.Database())
	}
	for _, ending := range sideFiles {
		path := f.folder.Database() + ending
		// The database may have become writable only since f.info was taken.
		if isReadOnly(path) && (f.info == nil || os.Chmod(path, f.info.Mode().Perm()|ownerMayWrite) != nil) {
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
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return errors.Is(err, fs.ErrPermission)
	}
	_ = file.Close() // nothing was written
	return false
}
