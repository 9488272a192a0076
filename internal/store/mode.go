package store

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/history"
)

const (
	// modeColumns go with [modeFields].
	modeColumns = "width, height, mines, no_guess, grade"
	// inMode is the condition that goes with [modeArgs].
	inMode = "width = ? AND height = ? AND mines = ? AND no_guess = ? AND grade = ?"
)

// modeArgs returns the mode's values for a query, and then the others.
func modeArgs(m history.Mode, others ...any) []any {
	return append([]any{m.Size.Width, m.Size.Height, m.Size.Mines, m.NoGuess, m.Grade}, others...)
}

// modeFields returns where to scan a mode to, and then the others.
func modeFields(m *history.Mode, others ...any) []any {
	return append([]any{&m.Size.Width, &m.Size.Height, &m.Size.Mines, &m.NoGuess, &m.Grade}, others...)
}

// Picked returns the picker's last choice, or else Beginner.
func (s *Store) Picked() history.Mode {
	picked, err := read(s, pickedMode)
	if err != nil || picked.Size.Validate() != nil {
		return history.Mode{Size: engine.Beginner.Size()}
	}
	picked.Grade, _ = grade.Parse(string(picked.Grade)) // an unknown one is any
	if !picked.NoGuess {
		picked.Grade = grade.Any
	}
	return picked
}

func pickedMode(db *sql.DB) (history.Mode, error) {
	return firstMode(db, "SELECT "+modeColumns+" FROM picker")
}

// ownMode returns the mode that the player plays: the one picked last if it has games,
// and otherwise the one with most cells among the last games. It is zero without games.
func ownMode(db *sql.DB) (history.Mode, error) {
	return firstMode(db, `
		SELECT `+modeColumns+` FROM (
			SELECT `+modeColumns+`, 1 AS is_picked FROM picker
			WHERE (`+modeColumns+`) IN (SELECT `+modeColumns+` FROM totals WHERE games > 0)
			UNION ALL
			SELECT * FROM (
				SELECT `+modeColumns+`, 0 FROM games
				WHERE ended NOT NULL AND origin != 'practice' ORDER BY started DESC LIMIT 50)
		) GROUP BY `+modeColumns+` ORDER BY max(is_picked) DESC, count(*) * width * height DESC LIMIT 1`)
}

// firstMode returns the mode in a query's first row, or the zero mode without one.
func firstMode(db *sql.DB, query string, args ...any) (m history.Mode, err error) {
	err = database.QueryRow(db, query, args...).Scan(modeFields(&m)...)
	if errors.Is(err, sql.ErrNoRows) {
		return m, nil
	}
	return m, err
}

// Pick queues the picker's choice.
func (s *Store) Pick(m history.Mode) {
	s.enqueueStatement("REPLACE INTO picker VALUES (1, ?, ?, ?, ?, ?)", modeArgs(m)...)
}

// LastMode returns the mode of the game that was finished last, or the zero mode without one.
func (s *Store) LastMode() (history.Mode, error) {
	return read(s, func(db *sql.DB) (history.Mode, error) {
		return firstMode(db, "SELECT "+modeColumns+` FROM games
			WHERE ended NOT NULL AND origin != 'practice' ORDER BY `+isFromTheFuture+", ended DESC, id DESC LIMIT 1", time.Now().UnixMilli())
	})
}
