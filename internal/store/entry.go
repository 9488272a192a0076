package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// entries lists the games that the end of a query selects.
func (s *Store) entries(db *sql.DB, selection string, args ...any) ([]history.Entry, error) {
	games, err := collect(db, scanEntry, `
		SELECT `+modeColumns+`, id, started, updated, origin, day, result, iif(poor_guess, 'poor_guess', cause),
			coalesce((SELECT failure FROM reports WHERE game = id), ''),
			open, ranked, assisted, known_board, strict, streak, time_ms, bbbv,
			measured, solved, opened, left_clicks, right_clicks, chords, wasted_clicks, no_flags
		FROM games `+selection, args...)
	for i := range games {
		e := &games[i]
		if !e.Measured {
			measure(db, e)
		}
		e.Hidden = e.Open || e.Result == round.Abandoned && s.isHeld(e.ID)
		if e.Hidden {
			e.BBBV, e.Solved = 0, 0
		}
	}
	return games, err
}

func scanEntry(rows *sql.Rows) (history.Entry, error) {
	var e history.Entry
	var began, played, ms int64
	err := rows.Scan(modeFields(&e.Mode,
		&e.ID, &began, &played, &e.Origin, &e.Day, &e.Result, &e.Cause, &e.Failure,
		&e.Open, &e.Ranked, &e.Assisted, &e.KnownBoard, &e.Strict, &e.Streak, &ms, &e.BBBV,
		&e.Measured, &e.Solved, &e.Opened, &e.Left, &e.Right, &e.Chord, &e.Wasted, &e.NoFlags)...)
	e.Safe = e.Size.Cells() - e.Size.Mines
	e.Began = time.UnixMilli(began)
	e.Played = time.UnixMilli(played)
	e.Time = time.Duration(ms) * time.Millisecond
	return e, err
}
