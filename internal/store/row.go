package store

// Reading a game and replaying it are two steps, since only the first needs the database.

import (
	"database/sql"
	"time"

	"minesweeper/engine"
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
func load(db querier, id int64) (*Game, error) {
	rows, err := readRows(db, "WHERE id = ?", id)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, sql.ErrNoRows
	}
	return rows[0].replay()
}

// readRows returns the games that the end of a query selects.
func readRows(db querier, selection string, args ...any) ([]gameRow, error) {
	return collect(db, scanGameRow, `
		SELECT id, width, height, mines, no_guess, grade, strict, first_click, origin, day, layout, start,
			started, cursor, time_ms, assisted, left_in_view, open,
			updated, coalesce(ended, 0), utc_offset, result, ranked, known_board, forgiving,
			(SELECT unhex(group_concat(hex(data), '' ORDER BY part)) FROM moves WHERE game = id)
		FROM games `+selection, args...)
}

func scanGameRow(rows *sql.Rows) (gameRow, error) {
	var g gameRow
	s := &g.setup
	err := rows.Scan(&g.id, &s.Size.Width, &s.Size.Height, &s.Size.Mines, &s.NoGuess, &s.Grade, &s.Strict, &s.First, &s.Origin, &s.Day,
		&g.layout, &g.start, &g.started, &g.cursor, &g.ms, &g.assisted, &g.leftInView, &g.open,
		&g.updated, &g.ended, &g.utcOffset, &g.result, &g.ranked, &g.knownBoard, &g.forgiving, &g.moves)
	if err != nil {
		return gameRow{id: g.id}, nil // one damaged row must not cost the others; it fails when it is replayed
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
	if err != nil || !valid {
		return setup, nil, i18n.Fail("store.bad_game", row.id)
	}
	return setup, moves, nil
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
