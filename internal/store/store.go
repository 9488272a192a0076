// Package store keeps games in one SQLite file, which several copies of the
// program can share. Writes are queued and never block the caller; a read first
// waits for the writes before it.
package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Store is the database in one folder. It opens, and is created, on first use.
type Store struct {
	dir       string // empty in a store that keeps nothing
	run       string // tells this run of the program from every other
	isStandIn bool   // the database is a private one, and not the file in dir

	wake  chan struct{}
	stop  chan struct{}
	ended chan struct{}

	mu      sync.Mutex // guards the fields down to dbMu
	queue   []write
	failure error
	notice  error
	played  time.Time // when a game that can go on was last saved

	dbMu       sync.Mutex // guards the rest, and the inside of every Slot
	db         *sql.DB
	file       fs.FileInfo    // of the open database
	generation int            // counts the times that another file took its place
	busy       bool           // the last write found another program holding the database
	locks      []*flock.Flock // those of games that may still be held
}

// Open returns the store in dir. It cannot fail: see [Store.Failure].
func Open(dir string) *Store {
	s := &Store{dir: dir, run: rand.Text(), wake: make(chan struct{}, 1), stop: make(chan struct{}), ended: make(chan struct{}, 1)}
	go s.writeInBackground()
	return s
}

// Discard returns a store that has no games and keeps none. It need not be closed.
func Discard() *Store { return &Store{stop: make(chan struct{})} }

// Prepare opens the database in the background, so that the first move is saved
// at once, and a folder that cannot be written is known before it.
func (s *Store) Prepare() { s.enqueue(write{do: func(*sql.DB) error { return nil }}) }

// read runs a query after the queued writes. Without a database there is
// nothing to read, and none is created.
func read[T any](s *Store, query func(*sql.DB) (T, error)) (T, error) {
	var result T
	run := func(db *sql.DB) (err error) {
		result, err = query(db)
		return err
	}
	s.dbMu.Lock()
	defer s.dbMu.Unlock()
	if !s.busy {
		_ = s.drain() // what was saved earlier can be read even when saving fails
	}
	if !s.exists() {
		return result, nil
	}
	err := s.use(run)
	mayBeReadable := errors.Is(err, errBusy) || errors.As(err, new(unwritableError))
	if mayBeReadable && s.useReadOnly(run) == nil {
		return result, nil
	}
	return result, err
}

func (s *Store) setFailure(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failure = err
}

// Failure returns why games are not being saved, or nil if they are.
func (s *Store) Failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure
}

func (s *Store) setNotice(notice error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notice = notice
}

// TakeNotice returns, once, something that the player must be told, such as that
// a damaged database was set aside.
func (s *Store) TakeNotice() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	notice := s.notice
	s.notice = nil
	return notice
}

// Closed is closed when the store is.
func (s *Store) Closed() <-chan struct{} { return s.stop }

func (s *Store) isClosed() bool {
	select {
	case <-s.stop:
		return true
	default:
		return false
	}
}

// Close writes all that is queued, and returns why if it could not. It frees every game that is still held.
func (s *Store) Close() error {
	close(s.stop)
	err := s.Flush()
	s.dbMu.Lock()
	defer s.dbMu.Unlock()
	s.mu.Lock()
	s.queue = nil
	s.mu.Unlock()
	s.disconnect()
	for _, lock := range s.locks {
		_ = lock.Close() // at worst it lasts until the process ends
	}
	return err
}
