package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/game/round"
)

// Entry is a game as a list shows it.
type Entry struct {
	ID int64
	Mode
	round.Score
	Began    time.Time
	Played   time.Time // last
	Origin   round.Origin
	Result   round.Result
	Cause    Cause // of a loss
	Open     bool  // play can go on
	Ranked   bool
	Assisted bool
	Strict   bool

	// Hidden says that the 3BV and the solved 3BV are left at 0, since they
	// would give away a board that can still be played on.
	Hidden bool
	// Measured says that the score has more than the time and the 3BV. In a list
	// that is "with figures", only a damaged game lacks them.
	Measured bool

	opened int // safe cells
	ended  int64
	day    string
	streak int
}

// Opened returns the share of the safe cells that are open, which gives nothing away.
func (e Entry) Opened() float64 {
	return float64(e.opened) / float64(max(e.Size.Cells()-e.Size.Mines, 1))
}

// entries lists the games that the end of a query selects, with what figures they have.
func (s *Store) entries(db *sql.DB, selection string, args ...any) ([]Entry, error) {
	return collect(db, s.scanEntry, `
		SELECT `+modeColumns+`, id, started, updated, coalesce(ended, 0), origin, day, result, cause, poor_guess,
			open, ranked, assisted, strict, streak, time_ms, bbbv,
			measured, solved, opened, left_clicks, right_clicks, chords, wasted_clicks, no_flags
		FROM games `+selection, args...)
}

func (s *Store) scanEntry(rows *sql.Rows) (Entry, error) {
	var e Entry
	var began, played, ms int64
	err := rows.Scan(e.fields(
		&e.ID, &began, &played, &e.ended, &e.Origin, &e.day, &e.Result, &e.Cause.Mark, &e.Cause.PoorGuess,
		&e.Open, &e.Ranked, &e.Assisted, &e.Strict, &e.streak, &ms, &e.BBBV,
		&e.Measured, &e.Solved, &e.opened, &e.Left, &e.Right, &e.Chord, &e.Wasted, &e.NoFlags)...)
	e.Began = time.UnixMilli(began)
	e.Played = time.UnixMilli(played)
	e.Time = time.Duration(ms) * time.Millisecond
	if e.Result == round.Won {
		e.Solved = e.BBBV // even before it is measured
	}
	e.Hidden = e.Open || e.Result == round.Abandoned && s.isHeld(e.ID)
	e.hideBoard()
	return e, err
}

func (e *Entry) hideBoard() {
	if e.Hidden {
		e.BBBV = 0
		e.Solved = 0
	}
}

// entriesWithFigures is [Store.entries], and measures the games that need it.
func (s *Store) entriesWithFigures(db *sql.DB, selection string, args ...any) ([]Entry, error) {
	games, err := s.entries(db, selection, args...)
	if err != nil {
		return nil, err
	}
	return games, fillIn(db, games, Entry.lacksFigures)
}
