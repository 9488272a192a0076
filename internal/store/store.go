// Package store keeps games in one SQLite file, which several copies of the
// program can share. Writes are queued and never block the caller; a read first
// waits for the writes before it.
package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"slices"
	"sync"
	"time"

	"minesweeper/engine"
)

const (
	// patience is how long a write waits for another program's hold on the
	// database before it counts as failed.
	patience = 5 * time.Second
	// busyWait is one spell of that waiting. Reads get their turn between spells.
	busyWait = 100 * time.Millisecond
	// retryAfter is how long a failed write waits before it is tried again.
	retryAfter = 2 * time.Second
)

// Store is the database in one folder. It opens, and is created, on first use.
type Store struct {
	dir  string // empty in a store that keeps nothing
	wake chan struct{}
	stop chan struct{}

	startMeasuring sync.Once

	mu      sync.Mutex // guards the three below
	queue   []write
	failure error
	notice  error

	dbMu       sync.Mutex // guards the rest, and the inside of every Slot
	db         *sql.DB
	file       fs.FileInfo // of the open database
	generation int         // counts the times that another file took its place
	busy       bool        // the last write found another program holding the database
}

// Reader is the part of a [Store] that changes no game. Its methods wait on the
// disk, and may run on any goroutine.
type Reader interface {
	Count(filter Filter) (int, error)
	History(filter Filter, order Order, skip, limit int) ([]Entry, error)
	FinalBoard(id int64) (board engine.Game, final bool, err error)
	StreakAt(e Entry) (int, error)
	Unfinished(limit int) ([]Entry, error)
	NextToResume() (game Entry, found bool, err error)
	Dailies(day string) ([]Entry, error)
	DailyStreak(now time.Time) (int, error)
	Modes() ([]Mode, error)
	Progress(m Mode, now time.Time) (Progress, error)
	BestTimes(m Mode, wins Wins) ([]Entry, error)
	BestOfEach() (map[Mode]time.Duration, error)
}

// write is a queued change. One with a slot makes that slot's earlier ones needless.
type write struct {
	slot *Slot
	do   func(*sql.DB) error
}

// Open returns the store in dir. It cannot fail: see [Store.Failure].
func Open(dir string) *Store {
	s := &Store{dir: dir, wake: make(chan struct{}, 1), stop: make(chan struct{})}
	go s.writeInBackground()
	return s
}

// Discard returns a store that has no games and keeps none. It need not be closed.
func Discard() *Store { return &Store{stop: make(chan struct{})} }

func (s *Store) writeInBackground() {
	var retry <-chan time.Time
	for {
		select {
		case <-s.stop:
			return
		case <-s.wake:
		case <-retry:
		}
		retry = nil
		if s.Flush() != nil {
			retry = time.After(retryAfter)
		}
	}
}

// Prepare opens the database in the background, so that the first move is saved
// at once, and a folder that cannot be written is known before it. Then it
// measures the games that have no figures yet.
func (s *Store) Prepare() {
	s.enqueue(write{do: func(*sql.DB) error {
		s.startMeasuring.Do(func() { go s.workOffBacklog() })
		return nil
	}})
}

func (s *Store) enqueue(w write) {
	if s.dir == "" {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.queue) - 1
	if w.slot != nil && last > 0 && s.queue[last].slot == w.slot {
		s.queue = s.queue[:last] // the first may be under way, so it stays
	}
	s.queue = append(s.queue, w)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Store) enqueueStatement(statement string, args ...any) {
	s.enqueue(write{do: func(db *sql.DB) error {
		_, err := db.Exec(statement, args...)
		return err
	}})
}

// Flush writes all that is queued. What fails stays queued.
func (s *Store) Flush() error {
	deadline := time.Now().Add(patience)
	for {
		s.dbMu.Lock()
		err := s.drain()
		s.dbMu.Unlock()
		if !errors.Is(err, errBusy) || time.Now().After(deadline) {
			s.setFailure(err)
			return err
		}
		time.Sleep(time.Millisecond) // lets a waiting read go first
	}
}

// drain makes the queued writes until one fails.
func (s *Store) drain() error {
	for {
		s.mu.Lock()
		if len(s.queue) == 0 {
			s.failure = nil
			s.mu.Unlock()
			return nil
		}
		next := s.queue[0]
		s.mu.Unlock()

		err := s.use(next.do)
		s.busy = errors.Is(err, errBusy)
		if s.busy {
			return err // not a failure until patience runs out
		}
		s.setFailure(err)
		if err != nil {
			return err
		}
		s.mu.Lock()
		s.queue = slices.Delete(s.queue, 0, 1)
		s.mu.Unlock()
	}
}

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
	var readOnlyErr error
	switch {
	case errors.Is(err, errBusy), errors.As(err, new(unwritable)) && s.hasLog():
		readOnlyErr = s.useReadOnly(withLog, run)
	case errors.As(err, new(unwritable)):
		readOnlyErr = s.useReadOnly(fileAlone, run)
	default:
		return result, err
	}
	if readOnlyErr != nil {
		return result, err // the first names the cause
	}
	return result, nil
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

// TakeNotice returns, once, something the player must be told: that a damaged
// database was set aside.
func (s *Store) TakeNotice() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	notice := s.notice
	s.notice = nil
	return notice
}

func (s *Store) isClosed() bool {
	select {
	case <-s.stop:
		return true
	default:
		return false
	}
}

// Close writes all that is queued, and returns why if it could not.
func (s *Store) Close() error {
	close(s.stop)
	err := s.Flush()
	s.dbMu.Lock()
	defer s.dbMu.Unlock()
	s.mu.Lock()
	s.queue = nil
	s.mu.Unlock()
	s.disconnect()
	return err
}
