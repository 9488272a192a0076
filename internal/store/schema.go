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
	//go:embed schema7.sql
	schema7 string
)

// migrations[n] takes a database from version n to n+1. Released entries never
// change: a new version is a new entry, and a new file in testdata/.
var migrations = []string{schema1, schema2, schema3, schema4, schema5, schema6, schema7}

// upgrade brings the database file to the newest version, and into WAL mode. A
// backup that was copied into its place is not in that mode yet.
func (s *Store) upgrade(db *sql.DB) error {
	var version int
	var journal string
	err := db.QueryRow("SELECT user_version, journal_mode FROM pragma_user_version, pragma_journal_mode").Scan(&version, &journal)
	if err != nil || version == len(migrations) && journal == "wal" {
		return err
	}
	if err := s.checkVersion(version); err != nil {
		return err
	}
	return s.exclusively(func() error {
		if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
			return err
		}
		return migrate(db, len(migrations))
	})
}

// migrate runs the steps that a database lacks up to a version, all in one transaction.
func migrate(db *sql.DB, to int) error {
	return transact(db, func(tx *sql.Tx) error {
		from, err := versionOf(tx)
		if err != nil || from >= to {
			return err
		}
		for _, step := range migrations[from:to] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", to))
		return err
	})
}

func versionOf(db querier) (version int, err error) {
	err = db.QueryRow("PRAGMA user_version").Scan(&version)
	return version, err
}

// checkVersion fails unless we can read a version of the player's own database.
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
