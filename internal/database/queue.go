package database

// Writes wait in a queue, so that play never waits on the disk. One that fails
// for a reason that can pass, such as a full disk, is tried again. One that the
// database refuses is dropped, or it would hold back all those after it.

import (
	"cmp"
	"database/sql"
	"errors"
	"os"
	"slices"
	"time"

	"minesweeper/internal/text/i18n"
)

const (
	// lockTimeout is how long a write waits for another program's hold on the
	// database before it counts as failed.
	lockTimeout = 5 * time.Second
	// busyTimeout is how long SQLite waits for that hold at one go. It is short,
	// since no read can run meanwhile.
	busyTimeout = 100 * time.Millisecond
	// rescueTimeout is how long anything waits for another copy of the program to
	// rescue the database, which takes minutes for the longest histories.
	rescueTimeout = 15 * time.Minute
	// retryAfter is how long a failed write waits before it is tried again.
	retryAfter = 2 * time.Second
)

// Write is a queued change.
type Write struct {
	// Key, unless it is nil, says that this write makes the earlier ones with that key needless.
	Key any
	Do  func(*sql.DB) error
}

func (f *File) writeInBackground() {
	var retry <-chan time.Time
	for {
		select {
		case <-f.closed:
			return
		case <-f.wake:
		case <-retry:
		}
		retry = nil
		if f.Flush() != nil {
			retry = time.After(retryAfter)
		}
	}
}

// Enqueue implements [DB].
func (f *File) Enqueue(w Write) {
	f.mu.Lock()
	defer f.mu.Unlock()
	last := len(f.queue) - 1
	if w.Key != nil && last > 0 && f.queue[last].Key == w.Key {
		f.queue = f.queue[:last] // the first may be under way, so it stays
	}
	f.queue = append(f.queue, w)
	select {
	case f.wake <- struct{}{}:
	default: // a signal is already waiting
	}
}

// Flush implements [DB].
func (f *File) Flush() error {
	err := f.retry(lockTimeout, f.drain)
	f.setFailure(err)
	return err
}

// Change implements [DB].
func (f *File) Change(change func(*Tx) error) error {
	if err := f.Flush(); err != nil {
		return err
	}
	return f.retry(lockTimeout, func() error { return f.transact(change) })
}

// TryChange implements [DB].
func (f *File) TryChange(change func(*Tx) error) error {
	return f.retry(0, func() error { return f.transact(change) })
}

func (f *File) transact(change func(*Tx) error) error {
	return f.use(func(db *sql.DB) error { return Transact(db, change) })
}

// Read implements [DB].
func (f *File) Read(query func(*sql.DB) error) error {
	return f.retry(0, func() error {
		// What was saved earlier can be read even when saving fails.
		if !f.busy && errors.Is(f.drain(), errRescuing) {
			return errRescuing
		}
		if !f.Exists() {
			return nil
		}
		err := f.use(query)
		mayBeReadable := errors.Is(err, errBusy) || errors.As(err, new(unwritableError))
		if mayBeReadable && f.ReadAsItIs(query) == nil {
			return nil
		}
		return err
	})
}

// retry runs try under dbMu, and again while another program holds the database, up
// to a timeout. The time of another copy's rescue does not count towards that.
func (f *File) retry(timeout time.Duration, try func() error) error {
	began := time.Now()
	deadline := began.Add(timeout)
	for {
		f.dbMu.Lock()
		err := try()
		isWaiting := errors.Is(err, errRescuing) && time.Since(began) < rescueTimeout
		if isWaiting {
			f.setRescueStatus(errRescuing)
		} else {
			f.setRescueStatus(nil)
		}
		f.dbMu.Unlock()
		switch {
		case isWaiting:
			time.Sleep(busyTimeout)
			deadline = time.Now().Add(timeout)
		case errors.Is(err, errBusy) && time.Now().Before(deadline):
			time.Sleep(time.Millisecond) // lets a waiting read go first
		default:
			return err
		}
	}
}

// drain makes the queued writes, until one fails that may yet succeed.
func (f *File) drain() error {
	for {
		f.mu.Lock()
		if len(f.queue) == 0 {
			f.failure = nil
			f.mu.Unlock()
			return nil
		}
		next := f.queue[0]
		f.mu.Unlock()

		err := f.use(next.Do)
		f.busy = errors.Is(err, errBusy)
		if f.busy || errors.Is(err, errRescuing) {
			return err // Flush calls it a failure only after a timeout
		}
		if errors.As(err, new(refusedError)) {
			f.reportDropped(next, err)
			err = nil
		}
		f.setFailure(err)
		if err != nil {
			return err
		}
		f.mu.Lock()
		f.queue = slices.Delete(f.queue, 0, 1)
		f.mu.Unlock()
	}
}

// reportDropped tells the player of a write that was refused, but not of each move of one game.
func (f *File) reportDropped(w Write, err error) {
	if w.Key == nil || w.Key != f.lastRefused {
		f.setNotice(i18n.Fail("store.dropped", err))
	}
	f.lastRefused = w.Key
}

func (f *File) setFailure(err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.failure = err
}

// Failure implements [DB].
func (f *File) Failure() error {
	status := f.Rescuing()
	f.mu.Lock()
	defer f.mu.Unlock()
	return cmp.Or(status, f.failure)
}

func (f *File) setNotice(notice error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.notice = notice
}

// TakeNotice implements [DB].
func (f *File) TakeNotice() (notice error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.rescueNotice != nil {
		os.Remove(f.folder.rescueReport())
		notice, f.rescueNotice = f.rescueNotice, nil
		return notice
	}
	notice, f.notice = f.notice, nil
	return notice
}
