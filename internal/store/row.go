package store

// Reading a game and replaying it are two steps, since only the first needs the database.

import (
	"database/sql"
	"encoding/json"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// gameRow is a game as the database holds it.
type gameRow struct {
	id                   int64
	setup                round.Setup // without its layout and start
	layout, moves        []byte
	start, cursor        int
	started, updated, ms int64
	ended                int64 // 0 if unfinished
	utcOffset            int
	result               round.Result
	open, ranked         bool
	marks
	isAltered bool // it does not match its checksum
}

// marks are what keeps a game from being ranked, or out of the averages.
type marks struct{ assisted, leftInView, knownBoard, forgiving bool }

func (row gameRow) isImported() bool { return row.setup.Origin == round.Imported }

func (row gameRow) isDecided() bool { return row.result == round.Won || row.result == round.Lost }

func (row gameRow) facts() round.Facts {
	return round.Facts{
		Result:     row.result,
		Origin:     row.setup.Origin,
		Assisted:   row.assisted,
		LeftInView: row.leftInView,
		KnownBoard: row.knownBoard,
	}
}

// load returns a stored game, or [sql.ErrNoRows].
func load(db database.Querier, id int64) (*Game, error) {
	rows, err := readRows(db, "WHERE id = ?", id)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, sql.ErrNoRows
	}
	if rows[0].isAltered {
		return nil, database.ErrDamaged
	}
	return rows[0].replay()
}

// readRows returns the games that the end of a query selects. One that lacks a part of its moves has none.
func readRows(db database.Querier, selection string, args ...any) ([]gameRow, error) {
	return database.Collect(db, scanGameRow, `
		SELECT id, width, height, mines, no_guess, grade, strict, first_click, origin, day, layout, start,
			started, cursor, time_ms, assisted, left_in_view, open,
			updated, coalesce(ended, 0), utc_offset, result, ranked, known_board, forgiving, `+isAltered+`,
			(SELECT unhex(group_concat(hex(data), '' ORDER BY part)) FROM moves WHERE game = id HAVING count(*) = max(part) + 1)
		FROM games `+selection, args...)
}

// rowsWithIDs returns some games, the lowest id first.
func rowsWithIDs(db database.Querier, ids []int64) ([]gameRow, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	return readRows(db, "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", string(list))
}

func scanGameRow(rows *sql.Rows) (gameRow, error) {
	var g gameRow
	s := &g.setup
	err := rows.Scan(&g.id, &s.Size.Width, &s.Size.Height, &s.Size.Mines, &s.NoGuess, &s.Grade, &s.Strict, &s.First, &s.Origin, &s.Day,
		&g.layout, &g.start, &g.started, &g.cursor, &g.ms, &g.assisted, &g.leftInView, &g.open,
		&g.updated, &g.ended, &g.utcOffset, &g.result, &g.ranked, &g.knownBoard, &g.forgiving, &g.isAltered, &g.moves)
	if err != nil || g.isAltered { // one damaged row must not cost the others; it fails when it is replayed
		return gameRow{id: g.id, isAltered: g.isAltered}, nil
	}
	return g, nil
}

func (row gameRow) decode() (round.Setup, []round.Move, error) {
	setup := row.setup
	layout, err := round.Unpack(setup.Size.Width, setup.Size.Height, row.layout)
	setup.Layout = layout
	setup.Size = layout.Size()
	setup.Start = cellAt(setup.Size, row.start)
	moves, valid := decodeMoves(setup.Size, row.moves)
	if err != nil || !valid || len(moves) == 0 {
		return setup, nil, i18n.Fail("store.bad_game", row.id)
	}
	return setup, moves, nil
}

// mayHaveMoreMoves reports whether the last part of the moves is full, so that another may follow it.
func (row gameRow) mayHaveMoreMoves() bool {
	moves, _ := decodeMoves(row.setup.Size, row.moves) // damaged moves count as none
	return len(moves)%movesPerRow == 0
}

func (row gameRow) replay() (*Game, error) {
	setup, moves, err := row.decode()
	if err != nil {
		return nil, err
	}

	r := round.Replay(setup, moves)
	r.Assisted = row.assisted
	r.Forgiving = row.forgiving
	r.LeftInView = row.leftInView
	r.Wait(time.Duration(row.ms) * time.Millisecond)
	g := &Game{Round: *r, Began: time.UnixMilli(row.started), Cursor: cellAt(setup.Size, row.cursor)}
	g.KnownBoard = row.knownBoard
	g.Abandoned = !row.open && !r.Game().Status().Over()
	if g.Result() != row.result { // some of its moves are missing
		return nil, i18n.Fail("store.bad_game", row.id)
	}
	if g.Cursor == round.NoCell {
		g.Cursor = engine.Point{}
	}
	return g, nil
}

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
		utcOffset: history.UTCOffset(g.Began),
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
func insertRow(tx *database.Tx, row gameRow, f figures) (id int64, err error) {
	s := row.setup
	err = database.QueryRow(tx, `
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
	origin   round.Origin // which a merge may have changed
	assisted bool         // also if another copy of the program has shown the mines
}

// updateRow stores what changes with each move.
func updateRow(tx *database.Tx, row gameRow, f figures) (updated, error) {
	var found updated
	err := database.QueryRow(tx, `
		UPDATE games SET updated = :updated, cursor = :cursor, time_ms = :time_ms, open = :open,
			assisted = assisted OR :assisted, left_in_view = :left_in_view, play = NULL
		WHERE id = :id
		RETURNING result, origin, assisted`,
		sql.Named("id", row.id),
		sql.Named("updated", row.updated),
		sql.Named("cursor", row.cursor),
		sql.Named("time_ms", row.ms),
		sql.Named("open", row.open),
		sql.Named("assisted", row.assisted),
		sql.Named("left_in_view", row.leftInView),
	).Scan(&found.result, &found.origin, &found.assisted)
	if err != nil {
		return found, err
	}
	return found, saveFigures(tx, row.id, f)
}

// saveResult stores a new result. It is a statement of its own because the totals count updates.
func saveResult(tx *database.Tx, row gameRow, f figures, streak int) error {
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
func saveMoves(tx *database.Tx, id int64, size engine.Size, moves []round.Move, saved int) error {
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
func deleteRow(tx *database.Tx, id int64) error {
	return tx.ExecEach([]string{
		"DELETE FROM games WHERE id = ?",
		"DELETE FROM moves WHERE game = ?",
		"DELETE FROM reports WHERE game = ?",
	}, id)
}

// clearID removes what other tables hold under a new game's id. SQLite gives a
// deleted game's id out again, and another program that deleted it may have left these.
func clearID(tx *database.Tx, id int64) error {
	return tx.ExecEach([]string{
		"DELETE FROM moves WHERE game = ?",
		"DELETE FROM reports WHERE game = ?",
		"DELETE FROM mistake_moves WHERE game = ?",
	}, id)
}
