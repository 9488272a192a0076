package store

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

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
	var found bool
	err := transact(db, func(tx *sql.Tx) (err error) {
		found, err = isStored(tx, id, g)
		if err == nil && !found {
			err = checkDeletions(tx, slot, &g)
		}
		if err == nil && !found {
			id, err = insert(tx, slot, g)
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
		return update(tx, slot, id, g, now)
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

func insert(tx *sql.Tx, slot *Slot, g Game) (int64, error) {
	r := &g.Round
	if r.Origin == round.Daily {
		repeated, err := wasSeen(tx, r)
		if err != nil {
			return 0, err
		}
		slot.repeated.Store(repeated)
		slot.Amend(r)
	}
	if r.Origin != round.Fresh && r.Origin != round.Daily {
		if err := spoilDaily(tx, r); err != nil {
			return 0, err
		}
	}
	var id int64
	err := tx.QueryRow(`
		INSERT INTO games (width, height, mines, no_guess, grade, strict, first_click, origin, day, started, layout, start, bbbv, utc_offset)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		RETURNING id`,
		r.Size.Width, r.Size.Height, r.Size.Mines, r.NoGuess, r.Grade, r.Strict, r.First, r.Origin, r.Day,
		g.Began.UnixMilli(), round.Pack(r.Layout), cellIndex(r.Size, r.Start), r.Layout.Figures().BBBV, utcOffset(g.Began)).Scan(&id)
	if err != nil {
		return 0, err
	}
	return id, clearID(tx, id)
}

// clearID removes what other tables hold of a game. SQLite gives a deleted game's
// id out again, and another program that deleted it may have left these.
func clearID(tx *sql.Tx, id int64) error {
	_, err := tx.Exec(`
		DELETE FROM moves WHERE game = ?1;
		DELETE FROM reports WHERE game = ?1;
		DELETE FROM mistake_games WHERE game = ?1`, id)
	return err
}

// saveMoves writes the rows that hold the moves after the saved ones.
func saveMoves(tx *sql.Tx, id int64, size engine.Size, moves []round.Move, saved int) error {
	for saved < len(moves) {
		part := saved / movesPerRow
		saved = min((part+1)*movesPerRow, len(moves))
		data := encodeMoves(size, moves[part*movesPerRow:saved])
		if _, err := tx.Exec("REPLACE INTO moves VALUES (?, ?, ?)", id, part, data); err != nil {
			return err
		}
	}
	return nil
}

// update writes the game's state and figures, and its result if that is new.
func update(tx *sql.Tx, slot *Slot, id int64, g Game, now time.Time) error {
	r := &g.Round
	var storedResult round.Result
	var assisted bool
	err := tx.QueryRow(`
		UPDATE games SET updated = ?, cursor = ?, time_ms = ?, assisted = assisted OR ?, left_in_view = ?, open = ?
		WHERE id = ?
		RETURNING result, assisted`,
		now.UnixMilli(), cellIndex(r.Size, g.Cursor), r.Time().Milliseconds(), r.Assisted, r.LeftInView, g.Open(), id,
	).Scan(&storedResult, &assisted)
	if err != nil {
		return err
	}
	slot.assisted.Store(assisted)
	slot.Amend(r)
	score := r.Score()
	if err := saveFigures(tx, id, r, score); err != nil {
		return err
	}
	if storedResult == g.Result() {
		return nil
	}
	return saveResult(tx, id, g, score, now)
}

// saveResult stores a new result. A ranked win adds to the streak, another win
// leaves it, and a lost or abandoned game ends it.
func saveResult(tx *sql.Tx, id int64, g Game, score round.Score, now time.Time) error {
	r := &g.Round
	var efficiency float64
	var streak int
	if g.Result() == round.Won {
		efficiency = score.Efficiency()
		var err error
		streak, err = currentStreak(tx, history.ModeOf(r.Setup))
		if err != nil {
			return err
		}
	}
	if r.Ranked() {
		streak++
	}
	ended := sql.NullInt64{Int64: now.UnixMilli(), Valid: g.Result() != round.Unfinished}
	_, err := tx.Exec("UPDATE games SET result = ?, ranked = ?, efficiency = ?, ended = ?, streak = ? WHERE id = ?",
		g.Result(), r.Ranked(), efficiency, ended, streak, id)
	return err
}
