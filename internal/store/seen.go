package store

import (
	"database/sql"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/round"
)

// A daily board is the only ranked one that can be had in advance: every other
// is dealt at its first click, from a seed that nobody has seen.

// sameBoard is the condition that goes with [boardArgs].
const sameBoard = "layout = ? AND width = ? AND height = ?"

func boardArgs(r *round.Round, others ...any) []any {
	return append([]any{round.Pack(r.Layout), r.Size.Width, r.Size.Height}, others...)
}

// MarkShown queues that a replay file has shown a round's mines. It creates no database for that.
func (s *Store) MarkShown(r *round.Round) {
	if !s.db.Exists() || r.Size.Level() == engine.Custom {
		return
	}
	s.enqueueChange(func(tx *database.Tx) error {
		if _, err := tx.Exec("INSERT OR IGNORE INTO shown_boards VALUES (?, ?, ?)", boardArgs(r)...); err != nil {
			return err
		}
		return unrankDaily(tx, r)
	})
}

// wasSeen reports whether a daily round's board is known: from an earlier attempt, even a deleted one,
// from a game that came as a code, a link or a file, or from a replay that was watched.
func wasSeen(db database.Querier, r *round.Round) (bool, error) {
	var seen bool
	err := database.QueryRow(db, `
		SELECT EXISTS (SELECT 1 FROM shown_boards WHERE `+sameBoard+`)
			OR EXISTS (SELECT 1 FROM deletions WHERE `+sameBoard+`)
			OR EXISTS (SELECT 1 FROM games WHERE day = '' AND `+sameBoard+" OR day = ? AND mines = ?)",
		slices.Concat(boardArgs(r), boardArgs(r), boardArgs(r, r.Day, r.Size.Mines))...).Scan(&seen)
	return seen, err
}

// WasSeen reports whether a daily round that is not stored yet would be on a board that the player knows.
func (s *Store) WasSeen(r *round.Round) (bool, error) {
	return read(s, func(db *sql.DB) (bool, error) { return wasSeen(db, r) })
}

// unrankDaily marks as assisted a first attempt at a daily board that could still
// be won, when a round of the same board begins beside it.
func unrankDaily(tx *database.Tx, r *round.Round) error {
	_, err := tx.Exec("UPDATE games SET assisted = 1 WHERE origin = 'daily' AND result IN ('unfinished', 'abandoned') AND "+sameBoard,
		boardArgs(r)...)
	return err
}

// unrankOpenDaily marks as assisted a first attempt that can go on, once an import
// has brought it together with a game of its board that is over.
func unrankOpenDaily(tx *database.Tx, board identity) error {
	_, err := tx.Exec(`
		UPDATE games SET assisted = 1 WHERE origin = 'daily' AND open AND `+sameBoard+`
		AND EXISTS (SELECT 1 FROM games WHERE NOT open AND `+sameBoard+")",
		board.boardArgs(board.boardArgs()...)...)
	return err
}

// keepFirstAttempts makes every attempt at a daily board but the one that began first a
// game on a known board. Each computer took its own for the first, until a merge.
func keepFirstAttempts(tx *database.Tx) error {
	_, err := tx.Exec(`
		UPDATE games SET origin = 'known', ranked = 0
		FROM (SELECT day, mines, min(started) AS started FROM games WHERE day != '' GROUP BY day, mines) AS first
		WHERE games.origin = 'daily' AND (games.day, games.mines) = (first.day, first.mines)
		AND (games.started > first.started OR EXISTS (
			SELECT 1 FROM deletions WHERE (layout, width) = (games.layout, games.width) AND started < games.started AND NOT imported))`)
	return err
}
