package store

import (
	"database/sql"
	"time"
)

// querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// collect runs a query and returns what scan makes of each row. If it fails, it
// returns the rows before the failure.
func collect[T any](db querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return all, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// column scans a row that has one column.
func column[T any](rows *sql.Rows) (T, error) {
	var value T
	err := rows.Scan(&value)
	return value, err
}

// scanValues scans a row whose columns may hold anything.
func scanValues(rows *sql.Rows, columns int) ([]any, error) {
	values := make([]any, columns)
	fields := make([]any, columns)
	for i := range values {
		fields[i] = &values[i]
	}
	return values, rows.Scan(fields...)
}

// scanDuration scans a row that has one column, of milliseconds.
func scanDuration(rows *sql.Rows) (time.Duration, error) {
	ms, err := column[int64](rows)
	return time.Duration(ms) * time.Millisecond, err
}

// transact runs change in one transaction.
func transact(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	// Deferred, so that a panic too frees the one connection. After a commit it does nothing.
	defer func() { _ = tx.Rollback() }()
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}
