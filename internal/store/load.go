package store

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/i18n"
	"minesweeper/internal/round"
)

// ErrTaken means that another copy of the program has the game.
var ErrTaken = i18n.Fail("store.taken")

// Disclose returns a stored game whose mines are about to be shown. If it could
// still be won, it counts as assisted from now on, and spoiled is true. That goes
// for an abandoned game too while a copy holds it, since an undo brings it back.
func (s *Store) Disclose(id int64) (game Game, spoiled bool, err error) {
	found, err := read(s, func(db *sql.DB) (*Game, error) {
		g, err := load(db, id)
		if err != nil {
			return nil, err
		}
		canGoOn := g.Open() || g.Abandoned && s.isHeld(id)
		// Line mode saves a game as left in view even while it is being played.
		ranking := g.Round.Ranking()
		spoiled = canGoOn && (ranking == round.Rankable || ranking == round.LeftInView)
		return g, nil
	})
	if found == nil {
		return Game{}, false, orNoGame(err, id)
	}
	if spoiled {
		s.enqueue(write{do: func(db *sql.DB) error {
			_, err := db.Exec("UPDATE games SET assisted = 1 WHERE id = ? AND result != 'won'", id)
			return err
		}})
	}
	return *found, spoiled, nil
}

// Resume returns an unfinished game to play on, unless another copy has it.
func (s *Store) Resume(id int64) (Game, *Slot, error) {
	slot := &Slot{id: id, open: true}
	found, err := read(s, func(db *sql.DB) (*Game, error) {
		if !s.hold(slot, id) {
			return nil, ErrTaken
		}
		g, err := load(db, id)
		if err == nil && !g.Open() { // another copy has finished it since
			slot.open = false
			err = ErrTaken
		}
		if err != nil {
			slot.release()
			return nil, err
		}
		slot.generation = s.generation
		slot.savedMoves = len(g.Round.Moves())
		return g, nil
	})
	if found == nil {
		return Game{}, nil, orNoGame(err, id)
	}
	return *found, slot, nil
}

// orNoGame says why a game was not found.
func orNoGame(err error, id int64) error {
	if err == nil || errors.Is(err, sql.ErrNoRows) {
		return i18n.Fail("store.no_game", id)
	}
	return err
}

func load(db *sql.DB, id int64) (*Game, error) {
	var setup round.Setup
	var width, height, start, cursor int
	var bits []byte
	var started, ms int64
	var assisted, leftInView, open bool
	err := db.QueryRow(`
		SELECT width, height, no_guess, first_click, origin, day, layout, start,
			started, cursor, time_ms, assisted, left_in_view, open
		FROM games WHERE id = ?`, id).Scan(
		&width, &height, &setup.NoGuess, &setup.First, &setup.Origin, &setup.Day, &bits, &start,
		&started, &cursor, &ms, &assisted, &leftInView, &open)
	if err != nil {
		return nil, err
	}
	parts, err := collect(db, column[[]byte], "SELECT data FROM moves WHERE game = ? ORDER BY part", id)
	if err != nil {
		return nil, err
	}
	setup.Layout, err = round.Unpack(width, height, bits)
	setup.Size = setup.Layout.Size()
	setup.Start = cellAt(setup.Size, start)
	moves, sound := decodeMoves(setup.Size, slices.Concat(parts...))
	if err != nil || !sound {
		return nil, i18n.Fail("store.bad_game", id)
	}

	r := round.Replay(setup, moves)
	r.Assisted = assisted
	r.LeftInView = leftInView
	r.Wait(time.Duration(ms) * time.Millisecond)
	g := &Game{Round: *r, Began: time.UnixMilli(started), Cursor: cellAt(setup.Size, cursor)}
	g.Abandoned = !open && !r.Game().Status().Over()
	if g.Cursor == round.NoCell {
		g.Cursor = engine.Point{}
	}
	return g, nil
}
