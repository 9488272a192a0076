package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/gofrs/flock"

	"minesweeper/internal/database"
	"minesweeper/internal/game/round"
)

// Slot is one copy's hold on one stored game. It has a file lock, which the
// system frees if the process dies, so no two copies play the same game. The
// zero Slot is a game not stored yet. Only functions that the database is running use its fields.
type Slot struct {
	id          int64
	generation  int // of the database that id is from
	savedMoves  int
	open        bool // play can go on
	toldDeleted bool // the game was deleted, and the player was told
	lock        *flock.Flock

	// What saving has found that other copies did. Any goroutine may read these.
	assisted atomic.Bool // one may have shown the game's mines
	repeated atomic.Bool // this daily board had been played before
}

// Unrank gives a round the marks that other copies of the program have put on its game.
func (slot *Slot) Unrank(r *round.Round) {
	if slot.assisted.Load() {
		r.Assisted = true
	}
	if slot.repeated.Load() {
		r.Origin = round.Known
	}
}

func (s *Store) lockPath(id int64) string { return s.folder.Lock(strconv.FormatInt(id, 10)) }

// tryLock takes the game's lock, unless another has it.
func (s *Store) tryLock(slot *Slot, id int64) (taken bool) {
	slot.release()
	slot.lock = flock.New(s.lockPath(id))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.locks = append(slices.DeleteFunc(s.locks, func(l *flock.Flock) bool { return !l.Locked() }), slot.lock)
	free, err := slot.lock.TryLock()
	return !free && err == nil // where locks cannot be made, nothing can be saved either
}

// isHeld reports whether a copy of the program, this one too, holds a game.
func (s *Store) isHeld(id int64) bool {
	if _, err := os.Stat(s.lockPath(id)); errors.Is(err, fs.ErrNotExist) {
		return false
	}
	probe := Slot{open: true} // so that it leaves the file
	defer probe.release()
	return s.tryLock(&probe, id)
}

func (slot *Slot) release() {
	if slot.lock == nil {
		return
	}
	held := slot.lock.Locked()
	_ = slot.lock.Close() // at worst it lasts until the process ends
	if held && !slot.open {
		_ = os.Remove(slot.lock.Path()) // at worst an empty file stays
	}
	slot.lock = nil
}

// Release lets other copies take the game, once it is saved.
func (s *Store) Release(slot *Slot) {
	s.db.Enqueue(database.Write{Do: func(*sql.DB) error {
		slot.release()
		return nil
	}})
}
