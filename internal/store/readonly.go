package store

// Reading a database without writing to it, or beside it.

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"minesweeper/internal/wholefile"
)

// logSignature is how every log of SQLite's begins.
const logSignature = "\x37\x7f\x06"

// openReadOnly opens a database together with its log, where the latest saves may be.
func openReadOnly(path string) (*sql.DB, error) {
	path, err := filepath.EvalSymlinks(path) // the log lies beside the real file
	if err != nil {
		return nil, err
	}
	options := "mode=ro&_pragma=trusted_schema(OFF)&_pragma=busy_timeout(5000)"
	switch {
	case wholefile.IsFile(path+"-wal") && wholefile.IsFile(path+"-shm"): // a program may have it open
	case hasLog(path):
		// Without locks and in exclusive mode, SQLite keeps the log's index in memory.
		options += "&_pragma=locking_mode(EXCLUSIVE)&vfs=" + systemVFS() + "-none"
	default:
		options += "&immutable=1" // which creates no side files
	}
	return open(path, options)
}

// systemVFS is SQLite's name for this system's files.
func systemVFS() string {
	if runtime.GOOS == "windows" {
		return "win32"
	}
	return "unix"
}

// hasLog reports whether a database's log has anything in it.
func hasLog(path string) bool { return beginsWith(path+"-wal", logSignature) }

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

// useReadOnly runs a query on a database that cannot be written. One of an
// earlier version is read through a copy, which can be migrated.
func (s *Store) useReadOnly(query func(*sql.DB) error) error {
	db, err := openReadOnly(s.path())
	if err != nil {
		return err
	}
	defer db.Close()
	version, err := versionOf(db)
	if err != nil {
		return err
	}
	if err := s.checkVersion(version); err != nil {
		return err
	}
	if version == len(migrations) {
		return query(db)
	}
	memory, err := openInMemory()
	if err != nil {
		return err
	}
	defer memory.Close()
	if err := memory.fill(db); err != nil {
		return err
	}
	if err := migrate(memory.DB, len(migrations)); err != nil {
		return err
	}
	return query(memory.DB)
}

// memoryDB is a private database. Being in memory, it needs no temporary folder
// and leaves nothing behind after a kill.
type memoryDB struct {
	*sql.DB
	address string
}

func openInMemory() (memoryDB, error) {
	name := "file:/" + rand.Text() + "?vfs=memdb"
	db, err := sql.Open("sqlite", name+"&_pragma=temp_store(MEMORY)")
	if err != nil {
		return memoryDB{}, err
	}
	db.SetMaxOpenConns(1)
	if err := db.Ping(); err != nil { // the database lasts while a connection has it
		return memoryDB{}, errors.Join(err, db.Close())
	}
	return memoryDB{db, name}, nil
}

// fill copies a sound database into an empty one.
func (m memoryDB) fill(from *sql.DB) error {
	_, err := from.Exec("VACUUM INTO ?", m.address)
	return err
}
