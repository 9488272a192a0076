package store

import (
	"database/sql"
	_ "embed"
	"fmt"

	"minesweeper/internal/text/i18n"
)

var (
	//go:embed schema1.sql
	schema1 string
	//go:embed schema2.sql
	schema2 string
	//go:embed schema3.sql
	schema3 string
	//go:embed schema4.sql
	schema4 string
	//go:embed schema5.sql
	schema5 string
	//go:embed schema6.sql
	schema6 string
)

// migrations[n] takes a database from version n to n+1. Released entries never
// change: a new version is a new entry, and a new file in testdata/.
var migrations = []string{schema1, schema2, schema3, schema4, schema5, schema6}

// upgrade brings the database file to the newest version.
func (s *Store) upgrade(db *sql.DB) error {
	version, err := s.version(db)
	if err != nil || version == len(migrations) {
		return err
	}
	return s.exclusively(func() error {
		if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
			return err
		}
		return s.migrate(db)
	})
}

// migrate runs the steps that a database lacks, all in one transaction.
func (s *Store) migrate(db *sql.DB) error {
	return transact(db, func(tx *sql.Tx) error {
		version, err := s.version(tx)
		if err != nil {
			return err
		}
		for _, step := range migrations[version:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(migrations)))
		return err
	})
}

// version returns the database's version, if it is one that we can read.
func (s *Store) version(db querier) (int, error) {
	var version int
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	return version, s.checkVersion(version)
}

func (s *Store) checkVersion(version int) error {
	switch {
	case version > len(migrations):
		return i18n.Fail("store.newer", s.path())
	case version < 0:
		return errDamaged
	default:
		return nil
	}
}
