package store

import (
	"database/sql"
	"errors"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// ErrTaken means that another copy of the program has the game.
var ErrTaken = i18n.Fail("store.taken")

// LoadAndUnrank returns a stored game whose mines are about to be shown. If it could
// still be won, it counts as assisted from now on, and unranked is true. That goes
// for an abandoned game too while a copy holds it, since an undo brings it back.
// If that mark cannot be stored, the game is withheld.
func (s *Store) LoadAndUnrank(id int64) (game Game, unranked bool, err error) {
	found, err := read(s, func(db *sql.DB) (*Game, error) {
		g, err := load(db, id)
		if err != nil {
			return nil, err
		}
		// A game is saved as left in view for as long as its clock runs.
		ranking := g.Round.Ranking()
		unranked = s.canGoOn(id, g) && (ranking == round.Rankable || ranking == round.LeftInView)
		return g, nil
	})
	if found == nil {
		return Game{}, false, orNoGame(err, id)
	}
	if !unranked {
		return *found, false, nil
	}
	err = s.db.Change(func(tx *database.Tx) error {
		_, err := tx.Exec("UPDATE games SET assisted = 1 WHERE id = ? AND result != 'won'", id)
		return err
	})
	if err != nil {
		return Game{}, false, i18n.Fail("store.cannot_unrank", id, err)
	}
	return *found, true, nil
}

// Peek returns a stored game and changes nothing. Before any of it is shown, it
// must go through [Store.LoadAndUnrank].
func (s *Store) Peek(id int64) (Game, error) {
	found, err := read(s, func(db *sql.DB) (*Game, error) { return load(db, id) })
	if found == nil {
		return Game{}, orNoGame(err, id)
	}
	return *found, nil
}

// Resume returns an unfinished game to play on, unless another copy has it.
func (s *Store) Resume(id int64) (Game, *Slot, error) {
	slot := &Slot{id: id, open: true}
	found, err := read(s, func(db *sql.DB) (*Game, error) {
		taken := s.tryLock(slot, id)
		if taken {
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
		slot.generation = s.db.Generation()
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

// FinalBoard returns the board as a game ended. It reports false, and
// changes nothing, for one that can still go on.
func (s *Store) FinalBoard(id int64) (board engine.Game, final bool, err error) {
	found, err := read(s, func(db *sql.DB) (*Game, error) {
		g, err := load(db, id)
		final = err == nil && !s.canGoOn(id, g)
		return g, err
	})
	if found == nil {
		return engine.Game{}, false, orNoGame(err, id)
	}
	if !final {
		return engine.Game{}, false, nil
	}
	return found.Round.Game(), true, nil
}

func (s *Store) canGoOn(id int64, g *Game) bool { return g.Open() || g.Abandoned && s.isHeld(id) }
