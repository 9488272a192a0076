package store

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// ClockInterval is how often a game is saved while only its clock changes. Saving
// every second would be a quarter of what an idle game costs.
const ClockInterval = 5 * time.Second

// Save queues the game as it is now.
func (s *Store) Save(slot *Slot, g Game, now time.Time) {
	s.enqueue(write{slot, func(db *sql.DB) error { return s.save(db, slot, g, now) }})
	s.mu.Lock()
	defer s.mu.Unlock()
	s.played = now
	if !g.Open() {
		s.played = time.Time{}
		notify(s.ended)
	}
}

// GameEnded signals after a game has ended. It is for one listener.
func (s *Store) GameEnded() <-chan struct{} { return s.ended }

// LastPlayed returns when a game was last saved, or the zero time if that game is over.
func (s *Store) LastPlayed() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.played
}

func (s *Store) save(db *sql.DB, slot *Slot, g Game, now time.Time) error {
	id, savedMoves := slot.id, slot.savedMoves
	sameFile := slot.generation == s.generation
	figures := figuresOf(&g.Round, g.Round.Score())
	var found bool
	err := transact(db, func(tx *sql.Tx) (err error) {
		found, err = isStored(tx, id, g)
		if err == nil && !found {
			err = checkDeletions(tx, slot, &g)
		}
		if err == nil && !found {
			id, err = insert(tx, slot, g, figures)
		}
		if err != nil {
			return err
		}
		if !found || !sameFile {
			savedMoves = 0
			s.tryLock(slot, id) // before any other copy can see the game
		}
		if err := saveMoves(tx, id, g.Round.Size, g.Round.Moves(), savedMoves); err != nil {
			return err
		}
		return update(tx, slot, id, g, figures, now)
	})
	if errors.Is(err, errDeleted) {
		s.forget(slot, g)
		return nil
	}
	if err != nil {
		return err
	}
	if sameFile && slot.id != 0 && !found {
		s.setNotice(i18n.Fail("store.saved_anew"))
	}
	slot.id = id
	slot.generation = s.generation
	slot.savedMoves = len(g.Round.Moves())
	slot.open = g.Open()
	return nil
}

// isStored reports whether the row with an id still holds this game. The row may
// have been deleted, or the whole file replaced by a backup.
func isStored(tx *sql.Tx, id int64, g Game) (bool, error) {
	var found bool
	err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM games WHERE id = ? AND started = ? AND layout = ?)",
		id, g.Began.UnixMilli(), round.Pack(g.Round.Layout)).Scan(&found)
	return found, err
}

func insert(tx *sql.Tx, slot *Slot, g Game, f figures) (int64, error) {
	r := &g.Round
	if r.Origin == round.Daily {
		repeated, err := wasSeen(tx, r)
		if err != nil {
			return 0, err
		}
		slot.repeated.Store(repeated)
		slot.Unrank(r)
	}
	if r.Origin != round.Fresh && r.Origin != round.Daily {
		if err := unrankDaily(tx, r); err != nil {
			return 0, err
		}
	}
	id, err := insertRow(tx, rowOf(&g, g.Began), f)
	if err != nil {
		return 0, err
	}
	return id, clearID(tx, id)
}

// update writes the game's state and figures, and its result if that is new. A ranked
// win adds to the streak, another win leaves it, and a lost or abandoned game ends it.
func update(tx *sql.Tx, slot *Slot, id int64, g Game, f figures, now time.Time) error {
	row := rowOf(&g, now)
	row.id = id
	found, err := updateRow(tx, row, f)
	if err != nil {
		return err
	}
	slot.assisted.Store(found.assisted)
	if found.result == row.result {
		return nil
	}
	slot.Unrank(&g.Round)
	row.ranked = g.Round.Ranked()
	streak := 0
	if row.result == round.Won {
		streak, err = currentStreak(tx, history.ModeOf(row.setup))
		if err != nil {
			return err
		}
	}
	if row.ranked {
		streak++
	}
	return saveResult(tx, row, f, streak)
}
