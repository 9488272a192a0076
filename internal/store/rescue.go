package store

// What can still be done with a database that cannot be used as it is.

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"time"

	"minesweeper/internal/text/i18n"
)

// readOnlyMode is a way to open a database that cannot be written.
type readOnlyMode string

const (
	withLog   readOnlyMode = "mode=ro"
	fileAlone readOnlyMode = "mode=ro&immutable=1" // which creates no side files
)

// hasLog reports whether the latest saves may be in the log alone, as after a kill.
func hasLog(path string) bool {
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// useReadOnly runs a query on a database that cannot be written. One of an
// earlier version is read through a copy in memory, which can be migrated.
func (s *Store) useReadOnly(mode readOnlyMode, query func(*sql.DB) error) error {
	db, err := open(s.path(), string(mode))
	if err != nil {
		return err
	}
	defer db.Close()
	version, err := s.version(db)
	if err != nil {
		return err
	}
	if version == len(migrations) {
		return query(db)
	}

	const inMemory = "vfs=memdb"
	name := rand.Text()
	memory, err := open(name, inMemory)
	if err != nil {
		return err
	}
	defer memory.Close()
	if err := memory.Ping(); err != nil { // the copy lasts while a connection has it
		return err
	}
	if _, err := db.Exec("VACUUM INTO ?", address(name, inMemory)); err != nil {
		return err
	}
	if err := s.migrate(memory); err != nil {
		return err
	}
	return query(memory)
}

// setAside gives a damaged database another name, so that a new one can start.
func (s *Store) setAside() error {
	defer s.disconnect()
	return s.exclusively(func() error {
		info, err := os.Stat(s.path())
		if err != nil || !os.SameFile(info, s.file) {
			return nil // another copy did it first
		}
		kept, err := os.CreateTemp(s.dir, "games-damaged-"+time.Now().Format("20060102")+"-*.db")
		if err != nil {
			return cannotWrite(s.dir)
		}
		_ = kept.Close() // it only reserves a name that no other file has
		// Moving comes before closing, which would write the log into the
		// file. Windows allows only the other order.
		err = os.Rename(s.path(), kept.Name())
		if err != nil {
			s.disconnect()
			err = os.Rename(s.path(), kept.Name())
		}
		if err != nil {
			return errors.Join(err, os.Remove(kept.Name()))
		}
		for _, ending := range sideFiles {
			_ = os.Rename(s.path()+ending, kept.Name()+ending) // they need not exist
		}
		s.setNotice(i18n.Fail("store.damaged", filepath.Base(kept.Name()), s.dir))
		return nil
	})
}
