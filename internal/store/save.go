package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/round"
)

// Save queues the game as it is now.
func (s *Store) Save(slot *Slot, g Game, now time.Time) {
	s.enqueue(write{slot, func(db *sql.DB) error { return s.save(db, slot, g, now) }})
}

func (s *Store) save(db *sql.DB, slot *Slot, g Game, now time.Time) error {
	id, savedMoves := slot.id, slot.savedMoves
	err := transact(db, func(tx *sql.Tx) (err error) {
		if slot.generation != s.generation {
			id, err = insert(tx, slot, g)
			if err != nil {
				return err
			}
			savedMoves = 0
			s.hold(slot, id) // before any other copy can see the game
		}
		if err := saveMoves(tx, id, &g.Round, savedMoves); err != nil {
			return err
		}
		return update(tx, slot, id, g, now)
	})
	if err != nil {
		return err
	}
	slot.id = id
	slot.generation = s.generation
	slot.savedMoves = len(g.Round.Moves())
	slot.open = g.Open()
	return nil
}

func insert(tx *sql.Tx, slot *Slot, g Game) (int64, error) {
	r := &g.Round
	if r.Origin == round.Daily {
		var repeated bool
		err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM games WHERE origin = 'daily' AND day = ? AND mines = ?)",
			r.Day, r.Size.Mines).Scan(&repeated)
		if err != nil {
			return 0, err
		}
		slot.repeated.Store(repeated)
		slot.Amend(r)
	}
	var id int64
	err := tx.QueryRow(`
		INSERT INTO games (width, height, mines, no_guess, first_click, origin, day, started, layout, start, bbbv)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		RETURNING id`,
		r.Size.Width, r.Size.Height, r.Size.Mines, r.NoGuess, r.First, r.Origin, r.Day,
		g.Began.UnixMilli(), round.Pack(r.Layout), cellIndex(r.Size, r.Start), r.Layout.Figures().BBBV).Scan(&id)
	return id, err
}

// saveMoves writes the rows that hold the moves after the saved ones.
func saveMoves(tx *sql.Tx, id int64, r *round.Round, saved int) error {
	moves := r.Moves()
	for saved < len(moves) {
		part := saved / movesPerRow
		saved = min((part+1)*movesPerRow, len(moves))
		data := encodeMoves(r.Size, moves[part*movesPerRow:saved])
		if _, err := tx.Exec("REPLACE INTO moves VALUES (?, ?, ?)", id, part, data); err != nil {
			return err
		}
	}
	return nil
}

// update writes the game's state, and its result if that is new.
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
	slot.disclosed.Store(assisted)
	slot.Amend(r)
	if storedResult == g.Result() {
		return nil
	}
	return conclude(tx, id, g, now)
}

// conclude stores a new result. A ranked win adds to the streak, another win
// leaves it, and a lost or abandoned game ends it.
func conclude(tx *sql.Tx, id int64, g Game, now time.Time) error {
	r := &g.Round
	var score round.Score
	var streak int
	if g.Result() == round.Won {
		score = r.Score()
		var err error
		streak, err = currentStreak(tx, Mode{r.Size, r.NoGuess})
		if err != nil {
			return err
		}
	}
	if r.Ranked() {
		streak++
	}
	ended := sql.NullInt64{Int64: now.UnixMilli(), Valid: g.Result() != round.Unfinished}
	_, err := tx.Exec("UPDATE games SET result = ?, ranked = ?, rate = ?, efficiency = ?, ended = ?, streak = ? WHERE id = ?",
		g.Result(), r.Ranked(), score.Rate(), score.Efficiency(), ended, streak, id)
	return err
}

// SetBlame queues the verdict on a lost game. Only the first one counts.
func (s *Store) SetBlame(slot *Slot, blame Blame) {
	s.enqueue(write{do: func(db *sql.DB) error {
		if slot.generation != s.generation {
			return nil
		}
		_, err := db.Exec("UPDATE games SET blame = ? WHERE id = ? AND result = 'lost' AND blame = ''", blame, slot.id)
		return err
	}})
}
