// Package database looks after the SQLite file in which package store keeps its
// rows. It opens and migrates the file, queues writes to it, reads it when it cannot
// be written, and puts a new one in its place when it is damaged.
package database

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"

	"minesweeper/internal/text/i18n"
)

// DB is where rows are kept: in a [File], in [Memory] or [Nowhere]. It runs the
// functions that it is given one at a time, and may run one again if it failed.
type DB interface {
	// Exists reports whether there is anything to read yet.
	Exists() bool
	// Generation changes when another file takes this one's place, in which ids may
	// differ. Only a function that the DB is running may call it.
	Generation() int

	// Read runs a query after the queued writes. It does nothing unless the DB exists.
	Read(query func(*sql.DB) error) error
	// ReadAsItIs is Read without the queued writes, and never migrates or rescues the file.
	ReadAsItIs(query func(*sql.DB) error) error

	// Enqueue queues a write, and never blocks.
	Enqueue(w Write)
	// Flush makes the queued writes. Those that may yet succeed stay queued.
	Flush() error
	// Change runs a transaction after the queued writes.
	Change(change func(*Tx) error) error
	// TryChange runs a transaction at once, and does not wait for another program.
	TryChange(change func(*Tx) error) error

	// Failure returns why writes are not being made, or nil.
	Failure() error
	// Rescue rebuilds a database in which damage was found, unless another has taken
	// its place since a generation.
	Rescue(generation int) error
	// Rescuing returns how far a long rescue has come, or nil if none is under way.
	Rescuing() error
	// AwaitRescue returns true every few seconds during a rescue, and once after it. It
	// returns false when the context ends or the DB is closed.
	AwaitRescue(ctx context.Context) bool
	// TakeNotice returns, once, something that the player must be told.
	TakeNotice() error

	// Close makes the queued writes, and returns why if it could not.
	Close() error
}

var errKeepsNothing = i18n.Fail("store.keeps_nothing")

// Nowhere returns a DB that has no rows and keeps none. It need not be closed.
func Nowhere() DB { return nowhere{} }

type nowhere struct{}

func (nowhere) Exists() bool                         { return false }
func (nowhere) Generation() int                      { return 0 }
func (nowhere) Read(func(*sql.DB) error) error       { return nil }
func (nowhere) ReadAsItIs(func(*sql.DB) error) error { return nil }
func (nowhere) Enqueue(Write)                        {}
func (nowhere) Flush() error                         { return nil }
func (nowhere) Change(func(*Tx) error) error         { return errKeepsNothing }
func (nowhere) TryChange(func(*Tx) error) error      { return errKeepsNothing }
func (nowhere) Failure() error                       { return nil }
func (nowhere) Rescue(int) error                     { return ErrDamaged }
func (nowhere) Rescuing() error                      { return nil }
func (nowhere) AwaitRescue(context.Context) bool     { return false }
func (nowhere) TakeNotice() error                    { return nil }
func (nowhere) Close() error                         { return nil }

// Memory is a private database, for one goroutine. It needs no temporary folder, and
// leaves nothing behind after a kill. It has only Read and Change: other writes go nowhere.
type Memory struct {
	nowhere
	SQL     *sql.DB
	address string
}

// NewMemory returns a database of the newest version, without games.
func NewMemory() (*Memory, error) {
	return newMemory(func(*Memory) error { return nil })
}

// CopyToMemory returns a copy of a database, in the newest version.
func CopyToMemory(from *sql.DB) (*Memory, error) {
	return newMemory(func(m *Memory) error {
		_, err := from.Exec("VACUUM INTO ?", m.address)
		return err
	})
}

// newMemory has fill write to an empty database, and then migrates that.
func newMemory(fill func(*Memory) error) (*Memory, error) {
	address := "file:/" + rand.Text() + "?vfs=memdb"
	db, err := sql.Open("sqlite", address+"&_pragma=temp_store(MEMORY)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	m := &Memory{SQL: db, address: address}
	err = db.Ping() // the database lasts while a connection has it
	if err == nil {
		err = fill(m)
	}
	if err == nil {
		err = migrate(db, len(migrations))
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return m, nil
}

// Exists implements [DB].
func (m *Memory) Exists() bool { return true }

// Read implements [DB].
func (m *Memory) Read(query func(*sql.DB) error) error { return query(m.SQL) }

// Change implements [DB].
func (m *Memory) Change(change func(*Tx) error) error { return Transact(m.SQL, change) }

// Close implements [DB].
func (m *Memory) Close() error { return m.SQL.Close() }
