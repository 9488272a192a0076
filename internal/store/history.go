package store

import (
	"database/sql"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/round"
)

// Mode is a board size and whether it needs no guess. Each has its own statistics.
type Mode struct {
	Size    engine.Size
	NoGuess bool
}

func (m Mode) args() []any { return []any{m.Size.Width, m.Size.Height, m.Size.Mines, m.NoGuess} }

// inMode is the condition that goes with [Mode.args].
const inMode = "width = ?1 AND height = ?2 AND mines = ?3 AND no_guess = ?4"

// Entry is a game as a list shows it.
type Entry struct {
	ID int64
	Mode
	Began    time.Time
	Origin   round.Origin
	Result   round.Result
	Time     time.Duration
	BBBV     int
	Rate     float64 // of a win
	Open     bool    // play can go on
	Ranked   bool
	Assisted bool
}

// entries lists the games that the end of a query selects.
func entries(db *sql.DB, selection string, args ...any) ([]Entry, error) {
	return collect(db, scanEntry, `
		SELECT id, width, height, mines, no_guess, started, origin, result, time_ms, bbbv, rate, open, ranked, assisted
		FROM games `+selection, args...)
}

func scanEntry(rows *sql.Rows) (Entry, error) {
	var e Entry
	var began, ms int64
	err := rows.Scan(&e.ID, &e.Size.Width, &e.Size.Height, &e.Size.Mines, &e.NoGuess, &began,
		&e.Origin, &e.Result, &ms, &e.BBBV, &e.Rate, &e.Open, &e.Ranked, &e.Assisted)
	e.Began = time.UnixMilli(began)
	e.Time = time.Duration(ms) * time.Millisecond
	return e, err
}

func (s *Store) list(selection string, args ...any) ([]Entry, error) {
	return read(s, func(db *sql.DB) ([]Entry, error) { return entries(db, selection, args...) })
}

// History returns games newest first, after skipping some. A negative limit means all.
func (s *Store) History(skip, limit int) ([]Entry, error) {
	return s.list("ORDER BY id DESC LIMIT ? OFFSET ?", limit, skip)
}

// Count returns the number of stored games.
func (s *Store) Count() (int, error) {
	return read(s, func(db *sql.DB) (count int, err error) {
		err = db.QueryRow("SELECT count(*) FROM games").Scan(&count)
		return count, err
	})
}

// Unfinished returns the games that can go on, the last one played first.
func (s *Store) Unfinished(limit int) ([]Entry, error) {
	return s.list("WHERE open ORDER BY updated DESC, id DESC LIMIT ?", limit)
}

// Last returns the game that was played last, if there is any.
func (s *Store) Last() ([]Entry, error) {
	return s.list("WHERE id = (SELECT id FROM games ORDER BY updated DESC, id DESC LIMIT 1)")
}

// Dailies returns the first attempts at a day's boards.
func (s *Store) Dailies(day string) ([]Entry, error) {
	return s.list("WHERE origin = 'daily' AND day = ?", day)
}

// Picked returns the picker's last choice, or else Beginner.
func (s *Store) Picked() Mode {
	picked, err := read(s, func(db *sql.DB) (m Mode, err error) {
		err = db.QueryRow("SELECT width, height, mines, no_guess FROM picker").Scan(&m.Size.Width, &m.Size.Height, &m.Size.Mines, &m.NoGuess)
		return m, err
	})
	if err != nil || picked.Size.Validate() != nil {
		return Mode{Size: engine.Beginner.Size()}
	}
	return picked
}

// Pick queues the picker's choice.
func (s *Store) Pick(m Mode) {
	s.enqueue(write{do: func(db *sql.DB) error {
		_, err := db.Exec("REPLACE INTO picker VALUES (1, ?, ?, ?, ?)", m.args()...)
		return err
	}})
}
