package database

import (
	"cmp"
	"database/sql"
)

// Querier is a database or a transaction.
type Querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// Collect runs a query and returns what scan makes of each row. If it fails, it
// returns the rows before the failure. A row that cannot be scanned counts as damage.
func Collect[T any](db Querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return all, damaged(err)
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// Column returns the values of a query that has one column, as [Collect] does.
func Column[T any](db Querier, query string, args ...any) ([]T, error) {
	scan := func(rows *sql.Rows) (value T, err error) {
		err = rows.Scan(&value)
		return value, err
	}
	return Collect(db, scan, query, args...)
}

// ScanValues scans a row whose columns may hold anything.
func ScanValues(rows *sql.Rows, columns int) ([]any, error) {
	values := make([]any, columns)
	fields := make([]any, columns)
	for i := range values {
		fields[i] = &values[i]
	}
	return values, rows.Scan(fields...)
}

// Row is like [sql.Row], but a row that cannot be scanned counts as damage.
type Row struct {
	db    Querier
	query string
	args  []any
}

// QueryRow returns the first row of a query.
func QueryRow(db Querier, query string, args ...any) Row { return Row{db, query, args} }

// Scan runs the query. Without a row it returns [sql.ErrNoRows].
func (r Row) Scan(fields ...any) error {
	rows, err := r.db.Query(r.query, r.args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	if !rows.Next() {
		return cmp.Or(rows.Err(), sql.ErrNoRows)
	}
	if err := rows.Scan(fields...); err != nil {
		return damaged(err)
	}
	return nil
}

// Tx is a transaction that compiles each statement only once. In an import,
// compiling one takes longer than running it.
type Tx struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt // the transaction closes them
}

// Transact runs change in one transaction.
func Transact(db *sql.DB, change func(*Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	// Deferred, so that a panic too frees the one connection. After a commit it does nothing.
	defer func() { _ = tx.Rollback() }()
	if err := change(&Tx{tx, map[string]*sql.Stmt{}}); err != nil {
		return err
	}
	return tx.Commit()
}

func (t *Tx) prepare(query string) error {
	if t.prepared[query] != nil {
		return nil
	}
	var err error
	t.prepared[query], err = t.tx.Prepare(query) //nolint:sqlclosecheck // the transaction closes it
	return err
}

// Exec is [sql.Tx.Exec].
func (t *Tx) Exec(statement string, args ...any) (sql.Result, error) {
	if err := t.prepare(statement); err != nil {
		return nil, err
	}
	return t.prepared[statement].Exec(args...)
}

// ExecEach runs statements with the same arguments. Unlike a script, they are compiled only once.
func (t *Tx) ExecEach(statements []string, args ...any) error {
	for _, statement := range statements {
		if _, err := t.Exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// Query is [sql.Tx.Query]. The rows must be closed before the same query runs again.
func (t *Tx) Query(query string, args ...any) (*sql.Rows, error) {
	if err := t.prepare(query); err != nil {
		return nil, err
	}
	return t.prepared[query].Query(args...)
}
