package database

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"minesweeper/internal/text/i18n"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations[n] names the file that takes a database from version n to n+1. A released
// file never changes: a new version is a new file, and a new database in testdata/.
var migrations, _ = fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is valid

// schema is what the migrations add up to, as SQLite keeps it. A test writes the file.
//
//go:embed schema.sql
var schema string

// statementEnd follows each statement in [schema].
const statementEnd = ";\n\n\n"

// migrate runs the steps that a database lacks up to a version, all in one transaction.
func migrate(db *sql.DB, to int) error {
	err := Transact(db, func(tx *Tx) error {
		from, err := versionOf(tx)
		if err != nil || from >= to {
			return err
		}
		for _, name := range migrations[from:to] {
			step, err := migrationFiles.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(withPlainLineEnds(string(step))); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", to))
		return err
	})
	return rejectionAsDamage(err)
}

// withPlainLineEnds undoes what Git may do to the SQL files on Windows.
func withPlainLineEnds(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// maxVersion is far beyond the version of any release, so a higher one is damage.
const maxVersion = 100

func versionOf(db Querier) (version int, err error) {
	err = QueryRow(db, "PRAGMA user_version").Scan(&version)
	if version < 0 || version > maxVersion {
		return 0, ErrDamaged
	}
	return version, err
}

// checkVersion fails unless we can use a version of the folder's database. A flipped
// bit can look like a newer version, so the error names a spare copy that we can use.
func (d Folder) checkVersion(version int) error {
	switch {
	case version < 0 || version > maxVersion:
		return ErrDamaged
	case version <= len(migrations):
		return nil
	}
	if spare, err := openReadOnly(d.Spare()); err == nil {
		defer spare.Close()
		if _, err := checkSource(spare); err == nil {
			return i18n.Fail("store.newer_or_damaged", d.Database(), d.Spare())
		}
	}
	return i18n.Fail("store.newer", d.Database())
}

// Check reads all of a database of the newest version, and fails if its schema, its
// pages or its indexes are damaged. It cannot tell that a value in a row has changed.
func Check(ctx context.Context, db *sql.DB) error {
	if err := checkSchema(db); err != nil {
		return err
	}
	var verdict string
	err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return damaged(errors.New(verdict))
	}
	return rejectionAsDamage(err)
}

// checkSchema fails unless a database has all of the newest schema.
func checkSchema(db Querier) error {
	stored, err := storedSchema(db)
	if err != nil {
		return rejectionAsDamage(err)
	}
	for statement := range strings.SplitSeq(withPlainLineEnds(schema), statementEnd) {
		if statement != "" && !slices.Contains(stored, statement) { // an import adds indexes of its own
			return damaged(fmt.Errorf("the schema lacks %.40q", statement))
		}
	}
	return nil
}

// storedSchema returns the statement that made each table, and then those of its indexes and triggers.
func storedSchema(db Querier) ([]string, error) {
	return Column[string](db, `
		SELECT replace(sql, char(13), '') FROM sqlite_schema WHERE sql NOT NULL
		ORDER BY tbl_name, type != 'table', type, name`)
}
