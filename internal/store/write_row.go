package store

// Writing a game's row, for play and for imports alike.

import (
	"database/sql"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

// rowOf returns a game's row as of a time, without an id and without its moves.
func rowOf(g *Game, now time.Time) gameRow {
	r := &g.Round
	row := gameRow{
		setup:     r.Setup,
		layout:    round.Pack(r.Layout),
		start:     cellIndex(r.Size, r.Start),
		cursor:    cellIndex(r.Size, g.Cursor),
		started:   g.Began.UnixMilli(),
		updated:   now.UnixMilli(),
		ms:        r.Time().Milliseconds(),
		utcOffset: utcOffset(g.Began),
		result:    g.Result(),
		open:      g.Open(),
		ranked:    r.Ranked(),
		marks:     marks{assisted: r.Assisted, leftInView: r.LeftInView, knownBoard: g.KnownBoard, forgiving: r.Forgiving},
	}
	row.setup.Layout = engine.Layout{}
	if row.result != round.Unfinished {
		row.ended = row.updated
	}
	return row
}

// insertRow stores what never changes of a game, and returns its id. A row without an id gets a new one.
func insertRow(tx *sql.Tx, row gameRow, f figures) (id int64, err error) {
	s := row.setup
	err = tx.QueryRow(`
		INSERT INTO games (id, width, height, mines, no_guess, grade, strict, first_click, origin, day,
			layout, start, bbbv, started, utc_offset, known_board, forgiving)
		VALUES (nullif(:id, 0), :width, :height, :mines, :no_guess, :grade, :strict, :first_click, :origin, :day,
			:layout, :start, :bbbv, :started, :utc_offset, :known_board, :forgiving)
		RETURNING id`,
		sql.Named("id", row.id),
		sql.Named("width", s.Size.Width),
		sql.Named("height", s.Size.Height),
		sql.Named("mines", s.Size.Mines),
		sql.Named("no_guess", s.NoGuess),
		sql.Named("grade", s.Grade),
		sql.Named("strict", s.Strict),
		sql.Named("first_click", s.First),
		sql.Named("origin", s.Origin),
		sql.Named("day", s.Day),
		sql.Named("layout", row.layout),
		sql.Named("start", row.start),
		sql.Named("bbbv", f.BBBV),
		sql.Named("started", row.started),
		sql.Named("utc_offset", row.utcOffset),
		sql.Named("known_board", row.knownBoard),
		sql.Named("forgiving", row.forgiving),
	).Scan(&id)
	return id, err
}

// updated is what [updateRow] finds in the database.
type updated struct {
	result   round.Result
	assisted bool // also if another copy of the program has shown the mines
}

// updateRow stores what changes with each move.
func updateRow(tx *sql.Tx, row gameRow, f figures) (updated, error) {
	var found updated
	err := tx.QueryRow(`
		UPDATE games SET updated = :updated, cursor = :cursor, time_ms = :time_ms, open = :open,
			assisted = assisted OR :assisted, left_in_view = :left_in_view, play = NULL
		WHERE id = :id
		RETURNING result, assisted`,
		sql.Named("id", row.id),
		sql.Named("updated", row.updated),
		sql.Named("cursor", row.cursor),
		sql.Named("time_ms", row.ms),
		sql.Named("open", row.open),
		sql.Named("assisted", row.assisted),
		sql.Named("left_in_view", row.leftInView),
	).Scan(&found.result, &found.assisted)
	if err != nil {
		return found, err
	}
	return found, saveFigures(tx, row.id, f)
}

// saveResult stores a new result. It is a statement of its own because the totals count updates.
func saveResult(tx *sql.Tx, row gameRow, f figures, streak int) error {
	var efficiency float64
	if row.result == round.Won {
		efficiency = f.Efficiency()
	}
	ended := sql.NullInt64{Int64: row.ended, Valid: row.result != round.Unfinished}
	_, err := tx.Exec("UPDATE games SET result = ?, ranked = ?, efficiency = ?, ended = ?, streak = ? WHERE id = ?",
		row.result, row.ranked, efficiency, ended, streak, row.id)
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

// deleteRow takes out a game with its moves and its report.
func deleteRow(tx *sql.Tx, id int64) error {
	_, err := tx.Exec(`
		DELETE FROM games WHERE id = ?1;
		DELETE FROM moves WHERE game = ?1;
		DELETE FROM reports WHERE game = ?1`, id)
	return err
}

// clearID removes what other tables hold under a new game's id. SQLite gives a
// deleted game's id out again, and another program that deleted it may have left these.
func clearID(tx *sql.Tx, id int64) error {
	_, err := tx.Exec(`
		DELETE FROM moves WHERE game = ?1;
		DELETE FROM reports WHERE game = ?1;
		DELETE FROM mistake_moves WHERE game = ?1`, id)
	return err
}
