package store

// Reading a game and replaying it are two steps, since only the first needs the database.

import (
	"database/sql"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// gameRow is a game as the database holds it.
type gameRow struct {
	id                         int64
	setup                      round.Setup // without its layout and start
	layout, moves              []byte
	start, cursor              int
	started, ms                int64
	assisted, leftInView, open bool
}

// load returns a stored game, or [sql.ErrNoRows].
func load(db *sql.DB, id int64) (*Game, error) {
	rows, err := readRows(db, id)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, sql.ErrNoRows
	}
	return rows[0].replay()
}

// readRows returns one or more games, oldest first.
func readRows(db *sql.DB, ids ...int64) ([]gameRow, error) {
	var args []any
	for _, id := range ids {
		args = append(args, id)
	}
	among := "IN (?" + strings.Repeat(", ?", len(ids)-1) + ")"
	games, err := collect(db, scanGameRow, `
		SELECT id, width, height, no_guess, grade, strict, first_click, origin, day, layout, start,
			started, cursor, time_ms, assisted, left_in_view, open
		FROM games WHERE id `+among+" ORDER BY id", args...)
	if err != nil {
		return nil, err
	}
	parts, err := collect(db, scanMovesRow, "SELECT game, data FROM moves WHERE game "+among+" ORDER BY game, part", args...)
	moves := map[int64][]byte{}
	for _, part := range parts {
		moves[part.game] = append(moves[part.game], part.data...)
	}
	for i := range games {
		games[i].moves = moves[games[i].id]
	}
	return games, err
}

func scanGameRow(rows *sql.Rows) (gameRow, error) {
	var g gameRow
	s := &g.setup
	err := rows.Scan(&g.id, &s.Size.Width, &s.Size.Height, &s.NoGuess, &s.Grade, &s.Strict, &s.First, &s.Origin, &s.Day,
		&g.layout, &g.start, &g.started, &g.cursor, &g.ms, &g.assisted, &g.leftInView, &g.open)
	return g, err
}

type movesRow struct {
	game int64
	data []byte
}

func scanMovesRow(rows *sql.Rows) (movesRow, error) {
	var m movesRow
	err := rows.Scan(&m.game, &m.data)
	return m, err
}

func (row gameRow) replay() (*Game, error) {
	setup := row.setup
	layout, err := round.Unpack(setup.Size.Width, setup.Size.Height, row.layout)
	setup.Layout = layout
	setup.Size = layout.Size()
	setup.Start = cellAt(setup.Size, row.start)
	moves, sound := decodeMoves(setup.Size, row.moves)
	if err != nil || !sound {
		return nil, i18n.Fail("store.bad_game", row.id)
	}

	r := round.Replay(setup, moves)
	r.Assisted = row.assisted
	r.LeftInView = row.leftInView
	r.Wait(time.Duration(row.ms) * time.Millisecond)
	g := &Game{Round: *r, Began: time.UnixMilli(row.started), Cursor: cellAt(setup.Size, row.cursor)}
	g.Abandoned = !row.open && !r.Game().Status().Over()
	if g.Cursor == round.NoCell {
		g.Cursor = engine.Point{}
	}
	return g, nil
}
