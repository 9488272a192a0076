package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"slices"
	"time"

	"minesweeper/internal/text/i18n"
)

// Writes wait in a queue, so that play never waits on the disk. One that fails
// for a reason that can pass, such as a full disk, is tried again. One that the
// database refuses is dropped, or it would hold back all those after it.

const (
	// lockTimeout is how long a write waits for another program's hold on the
	// database before it counts as failed.
	lockTimeout = 5 * time.Second
	// busyTimeout is how long SQLite waits for that hold at one go. It is short,
	// since no read can run meanwhile.
	busyTimeout = 100 * time.Millisecond
	// retryAfter is how long a failed write waits before it is tried again.
	retryAfter = 2 * time.Second
)

var errKeepsNothing = i18n.Fail("store.keeps_nothing")

// write is a queued change. One with a slot makes that slot's earlier ones needless.
type write struct {
	slot *Slot
	do   func(*sql.DB) error
}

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
	notify(s.wake)
}

// notify signals a channel that has room for one, unless a signal is waiting there.
func notify(signals chan<- struct{}) {
	select {
	case signals <- struct{}{}:
	default:
	}
}

func (s *Store) enqueueStatement(statement string, args ...any) {
	s.enqueue(write{do: func(db *sql.DB) error {
		_, err := db.Exec(statement, args...)
		return err
	}})
}

// retry runs a write until no other program holds the database, or for lockTimeout.
func (s *Store) retry(write func() error) error {
	deadline := time.Now().Add(lockTimeout)
	for {
		s.dbMu.Lock()
		err := write()
		s.dbMu.Unlock()
		if !errors.Is(err, errBusy) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(time.Millisecond) // lets a waiting read go first
	}
}

// Flush writes all that is queued. What may yet succeed stays queued.
func (s *Store) Flush() error {
	err := s.retry(s.drain)
	s.setFailure(err)
	return err
}

// transactNow makes a change after the queued ones, and waits until it is on the
// disk. It may run the change again, if another program held the database.
func (s *Store) transactNow(change func(*sql.Tx) error) error {
	if s.dir == "" {
		return errKeepsNothing
	}
	if err := s.Flush(); err != nil {
		return err
	}
	return s.retry(func() error {
		if s.isClosed() {
			return fs.ErrClosed
		}
		return s.use(func(db *sql.DB) error { return transact(db, change) })
	})
}

// drain makes the queued writes, until one fails that may yet succeed.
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
			return err // Flush calls it a failure only after lockTimeout
		}
		if errors.As(err, new(refusedError)) {
			s.reportDropped(next, err)
			err = nil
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

// reportDropped tells the player of a write that was refused, but only once for a game.
func (s *Store) reportDropped(w write, err error) {
	if w.slot == nil || !w.slot.refused {
		s.setNotice(i18n.Fail("store.dropped", err))
	}
	if w.slot != nil {
		w.slot.refused = true
	}
}
