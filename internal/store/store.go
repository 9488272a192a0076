// Package store keeps games and progress as rows of a [database.DB], which several
// copies of the program can share. Writes are queued and never block the caller; a
// read first waits for the writes before it.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"minesweeper/internal/database"
)

// noGame is the id of no game.
const noGame = 0

// Store is the player's games.
type Store struct {
	db     database.DB
	folder database.Folder
	run    string // tells this run of the program from every other
	// backUpFirst is called before a merge deletes games, and returns the backup's path.
	backUpFirst func(now time.Time) (string, error)

	ended     chan struct{}
	closed    chan struct{}
	hasWorker atomic.Bool
	lostGames atomic.Bool
	copying   sync.Mutex // held while the spare copy is made

	mu       sync.Mutex // guards the rest
	notice   error
	played   time.Time          // when a game that can go on was last saved
	stopCopy context.CancelFunc // gives up the spare copy that is being made
	locks    []*flock.Flock     // those of games that may still be held
}

func newStore(db database.DB, folder database.Folder) *Store {
	return &Store{
		db:          db,
		folder:      folder,
		run:         rand.Text(),
		backUpFirst: func(time.Time) (string, error) { return "", nil },
		ended:       make(chan struct{}, 1),
		closed:      make(chan struct{}),
		stopCopy:    func() {},
	}
}

// Open returns the store in dir. Its database opens, and is created, on first use,
// so this cannot fail: see [Store.Failure].
func Open(dir string) *Store {
	s := newStore(nil, database.Folder(dir))
	s.db = database.Open(s.folder, s.rebuild)
	s.backUpFirst = s.backupBeforeDeleting
	return s
}

// Discard returns a store that has no games and keeps none. It need not be closed.
func Discard() *Store { return newStore(database.Nowhere(), "") }

// standIn returns a store that keeps its games in a private database. It sees which
// games are being played.
func (s *Store) standIn(memory *database.Memory) *Store { return newStore(memory, s.folder) }

// Prepare opens the database in the background, so that the first move is saved
// at once, and a folder that cannot be written is known before it.
func (s *Store) Prepare() { s.db.Enqueue(database.Write{Do: func(*sql.DB) error { return nil }}) }

// read runs a query after the queued writes. Without a database there is
// nothing to read, and none is created.
func read[T any](s *Store, query func(*sql.DB) (T, error)) (result T, err error) {
	err = s.db.Read(func(db *sql.DB) (err error) {
		result, err = query(db)
		return err
	})
	return result, err
}

func (s *Store) enqueueStatement(statement string, args ...any) {
	s.enqueueChange(func(tx *database.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

func (s *Store) enqueueChange(change func(*database.Tx) error) {
	s.db.Enqueue(database.Write{Do: func(db *sql.DB) error { return database.Transact(db, change) }})
}

// Flush writes all that is queued. What may yet succeed stays queued.
func (s *Store) Flush() error { return s.db.Flush() }

// Failure returns why games are not being saved, or nil if they are.
func (s *Store) Failure() error { return s.db.Failure() }

func (s *Store) setNotice(notice error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notice = notice
}

// TakeNotice returns, once, something that the player must be told, such as that
// a damaged database was rebuilt. There may be more than one.
func (s *Store) TakeNotice() error {
	if notice := s.db.TakeNotice(); notice != nil {
		return notice
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	notice := s.notice
	s.notice = nil
	return notice
}

// Closed is closed when the store is.
func (s *Store) Closed() <-chan struct{} { return s.closed }

// Close writes all that is queued, and returns why if it could not. It frees every game that is still held.
func (s *Store) Close() error {
	close(s.closed)
	// A large spare copy is left to end with the process. Even stopping it would delay quitting.
	if s.IsSmall() {
		s.copying.Lock()
		defer s.copying.Unlock()
	}
	err := s.db.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, lock := range s.locks {
		_ = lock.Close() // at worst it lasts until the process ends
	}
	return err
}
