package store

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// ClockInterval is how often a game is saved while only its clock changes. Saving
// every second would be a quarter of what an idle game costs.
const ClockInterval = 5 * time.Second

// Game is a round, and what else resuming it needs.
type Game struct {
	Round     round.Round
	Began     time.Time
	Cursor    engine.Point
	Abandoned bool
	// KnownBoard says of an imported game that its board could be known beforehand.
	KnownBoard bool
}

// Result returns how the game counts.
func (g Game) Result() round.Result {
	if g.Abandoned && g.Round.Result() == round.Unfinished {
		return round.Abandoned
	}
	return g.Round.Result()
}

// Open reports whether play can go on.
func (g Game) Open() bool { return !g.Abandoned && !g.Round.Game().Status().Over() }

// Save queues the game as it is now.
func (s *Store) Save(slot *Slot, g Game, now time.Time) {
	s.db.Enqueue(database.Write{Key: slot, Do: func(db *sql.DB) error { return s.save(db, slot, g, now) }})
	s.mu.Lock()
	defer s.mu.Unlock()
	if g.Open() {
		s.played = now
		s.stopCopy()
	} else {
		s.played = time.Time{}
		s.signalEnded()
	}
}

func (s *Store) signalEnded() {
	select {
	case s.ended <- struct{}{}:
	default: // a signal is already waiting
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
	var id int64
	savedMoves := slot.savedMoves
	sameFile := slot.generation == s.db.Generation()
	figures := figuresOf(&g.Round, g.Round.Score())
	var found bool
	err := database.Transact(db, func(tx *database.Tx) (err error) {
		id, err = storedID(tx, slot, g)
		found = id != noGame
		if err == nil && !found {
			err = checkNotDeleted(tx, g)
		}
		if err == nil && !found {
			id, err = insert(tx, slot, g, figures)
		}
		if err != nil {
			return err
		}
		if !found || !sameFile || id != slot.id {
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
	slot.generation = s.db.Generation()
	slot.savedMoves = len(g.Round.Moves())
	slot.open = g.Open()
	return nil
}

// storedID returns the id of the slot's game, or noGame. Its row may have been deleted,
// or have another id in a backup or a rebuilt file that took the database's place.
func storedID(tx *database.Tx, slot *Slot, g Game) (id int64, err error) {
	if slot.id == noGame {
		return noGame, nil
	}
	err = database.QueryRow(tx, `
		SELECT coalesce(
			(SELECT id FROM games WHERE id = ?1 AND started = ?2 AND layout = ?3),
			(SELECT id FROM games WHERE started = ?2 AND +layout = ?3 AND open),
			0)`, slot.id, g.Began.UnixMilli(), round.Pack(g.Round.Layout)).Scan(&id)
	return id, err
}

func insert(tx *database.Tx, slot *Slot, g Game, f figures) (int64, error) {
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

// update writes the game's state and figures, and its result if that is new.
func update(tx *database.Tx, slot *Slot, id int64, g Game, f figures, now time.Time) error {
	row := rowOf(&g, now)
	row.id = id
	found, err := updateRow(tx, row, f)
	if err != nil {
		return err
	}
	slot.assisted.Store(found.assisted)
	if g.Round.Origin == round.Daily && found.origin == round.Known {
		slot.repeated.Store(true)
	}
	if found.result == row.result {
		return nil
	}
	slot.Unrank(&g.Round)
	row.ranked = g.Round.Ranked()
	streak, err := currentStreak(tx, history.ModeOf(row.setup))
	if err != nil {
		return err
	}
	return saveResult(tx, row, f, history.NextStreak(streak, row.result == round.Won, row.ranked))
}
