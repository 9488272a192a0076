package store

import (
	"database/sql"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
)

// Mode is a kind of board. Each has its own statistics.
type Mode struct {
	Size    engine.Size
	NoGuess bool
	Grade   grade.Grade // of no-guess boards
}

// ModeOf returns the mode that a game counts in.
func ModeOf(s round.Setup) Mode { return Mode{Size: s.Size, NoGuess: s.NoGuess, Grade: s.Grade} }

const (
	// modeColumns go with [Mode.fields].
	modeColumns = "width, height, mines, no_guess, grade"
	// inMode is the condition that goes with [Mode.args].
	inMode = "width = ? AND height = ? AND mines = ? AND no_guess = ? AND grade = ?"
)

// args returns the mode's values for a query, and then the others.
func (m Mode) args(others ...any) []any {
	return append([]any{m.Size.Width, m.Size.Height, m.Size.Mines, m.NoGuess, m.Grade}, others...)
}

// fields returns where to scan a mode to, and then the others.
func (m *Mode) fields(others ...any) []any {
	return append([]any{&m.Size.Width, &m.Size.Height, &m.Size.Mines, &m.NoGuess, &m.Grade}, others...)
}

// Picked returns the picker's last choice, or else Beginner.
func (s *Store) Picked() Mode {
	picked, err := read(s, func(db *sql.DB) (m Mode, err error) {
		err = db.QueryRow("SELECT " + modeColumns + " FROM picker, picked_grade").Scan(m.fields()...)
		return m, err
	})
	if err != nil || picked.Size.Validate() != nil {
		return Mode{Size: engine.Beginner.Size()}
	}
	picked.Grade, _ = grade.Parse(string(picked.Grade)) // an unknown one is any
	if !picked.NoGuess {
		picked.Grade = grade.Any
	}
	return picked
}

// Pick queues the picker's choice.
func (s *Store) Pick(m Mode) {
	s.enqueueStatement("REPLACE INTO picker VALUES (1, ?, ?, ?, ?)", m.Size.Width, m.Size.Height, m.Size.Mines, m.NoGuess)
	s.enqueueStatement("UPDATE picked_grade SET grade = ?", m.Grade)
}
