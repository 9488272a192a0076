package database

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
)

// ErrDamaged starts a rescue, if a function that a [File] runs returns it.
var ErrDamaged = i18n.Fail("merge.damaged")

var (
	errDiskFull error = unwritableError{i18n.Fail("error.disk_full")}
	errBusy           = i18n.Fail("store.busy")
	errRescuing       = i18n.Fail("rescue.elsewhere")
)

// unwritableError is the error of a file or folder that cannot be written to.
type unwritableError struct{ error }

func (e unwritableError) Unwrap() error { return e.error }

func cannotWrite(path string) error { return unwritableError{i18n.Fail("store.unwritable", path)} }

// refusedError is the error of a statement on a database that is open and sound.
// Running the statement again would fail the same way.
type refusedError struct{ error }

func (e refusedError) Unwrap() error { return e.error }

func damaged(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// IsDamage reports whether an error shows that a database is damaged.
func IsDamage(err error) bool {
	code := sqliteCode(err)
	return errors.Is(err, ErrDamaged) || code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB
}

// isRejection reports whether SQLite found fault with a statement. That comes from
// a bug, or from damage such as a changed letter in the name of a column.
func isRejection(err error) bool {
	switch sqliteCode(err) {
	case codes.SQLITE_ERROR, codes.SQLITE_CONSTRAINT, codes.SQLITE_MISMATCH, codes.SQLITE_TOOBIG:
		return true
	default:
		return false
	}
}

// rejectionAsDamage is for the error of a statement that no sound database rejects.
func rejectionAsDamage(err error) error {
	if isRejection(err) {
		return damaged(err)
	}
	return err
}

// sqliteCode returns an error's primary result code, or 0.
func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}
