package store

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"minesweeper/internal/database"
	"minesweeper/internal/game/round"
)

// rebuild imports what can be read of the damaged database into a new one, and then the spare copy.
func (s *Store) rebuild(into *database.Memory, progress func(done, total int)) (database.Rescue, error) {
	ctx := context.Background()
	rebuilt := s.standIn(into)
	options := ImportOptions{Progress: progress, isRescue: true}
	own, err := rebuilt.Merge(ctx, s.folder.Database(), options)
	if err != nil && !database.IsUnreadable(err) {
		return database.Rescue{}, err
	}
	rescue := database.Rescue{MayLackMore: own.untraced || err != nil, LostProgress: own.OtherDamage}
	fromFile, err := readStates(into.SQL, "checksum")
	if err != nil {
		return rescue, err
	}

	if info, err := os.Stat(s.folder.Spare()); err == nil {
		_, err := rebuilt.Merge(ctx, s.folder.Spare(), options)
		if err == nil {
			rescue.SpareMade = info.ModTime()
		} else if !errors.As(err, new(RefusedError)) {
			return rescue, err
		}
	}

	err = into.Change(func(tx *database.Tx) error { return settle(tx, own, fromFile, &rescue) })
	s.lostGames.Store(rescue.Lost > 0 || rescue.MayLackMore)
	return rescue, err
}

// gameState is how far a game had come. It can be read even if the game's moves cannot.
type gameState struct {
	checksum, started, ms int64
	result                round.Result
	open                  bool
	daily                 []any // the arguments of [sameBoard], if it was on a daily board
}

// readStates returns the state of each game by its id. It takes the SQL for a game's checksum.
func readStates(db database.Querier, checksum string) (map[int64]gameState, error) {
	states := map[int64]gameState{}
	_, err := database.Collect(db, func(rows *sql.Rows) (id int64, _ error) {
		var g gameState
		var isDaily bool
		var layout, width, height any
		// A row that is too damaged to be scanned has no state.
		if rows.Scan(&id, &g.checksum, &g.started, &g.ms, &g.result, &g.open, &isDaily, &layout, &width, &height) == nil {
			if isDaily {
				g.daily = []any{layout, width, height}
			}
			states[id] = g
		}
		return id, nil
	}, "SELECT id, coalesce("+checksum+", -1), started, time_ms, result, open, day != '', layout, width, height FROM games")
	return states, err
}

// settle counts the games of a rebuilt database, and keeps those that the player may
// know more of than it does from being ranked.
func settle(tx *database.Tx, own Merged, fromFile map[int64]gameState, rescue *database.Rescue) error {
	rebuilt, err := readStates(tx, checksumOfGame)
	if err != nil {
		return err
	}
	isSame := func(was, is gameState) bool { return was.checksum == is.checksum || was.started == is.started }
	for id, is := range rebuilt {
		was, isKnown := own.states[id]
		read, wasRead := fromFile[id]
		wentOn := isKnown && isSame(was, is) && (was.result != is.result || was.ms != is.ms)
		switch {
		case wasRead && read.ms == is.ms && read.result == is.result:
			rescue.FromFile++
		case was.checksum == is.checksum || !is.open && !wentOn:
			rescue.FromSpare++
		default:
			rescue.RolledBack++
			if _, err := tx.Exec(unrankRolledBack, id); err != nil {
				return err
			}
		}
	}
	rescue.Lost = rescue.RolledBack
	for _, id := range own.Damaged {
		was, isKnown := own.states[id]
		if is, exists := rebuilt[id]; exists && (!isKnown || isSame(was, is)) {
			continue
		}
		rescue.Lost++
		if was.daily != nil { // so that it gives no second first attempt
			if _, err := tx.Exec("INSERT OR IGNORE INTO shown_boards VALUES (?, ?, ?)", was.daily...); err != nil {
				return err
			}
		}
	}
	return nil
}

// unrankRolledBack uses the one mark that a later stage of the game takes away, should
// a backup have that. A daily counts for its streak whatever its marks, so it becomes a known board.
const unrankRolledBack = `
	UPDATE games SET left_in_view = 1, origin = iif(origin = 'daily', 'known', origin) WHERE id = ? AND result = 'unfinished'`

// Rescuing returns how far a long rescue has come, or nil if none is under way.
func (s *Store) Rescuing() error { return s.db.Rescuing() }

// AwaitRescue returns true whenever [Store.Rescuing] is worth showing anew, and false
// when the context ends or the store is closed.
func (s *Store) AwaitRescue(ctx context.Context) bool { return s.db.AwaitRescue(ctx) }

// HasLostGames reports whether a rescue in this run could not save every game, or cannot tell.
func (s *Store) HasLostGames() bool { return s.lostGames.Load() }

// rescueAndRetry runs work that reads the database over a connection of its own. If
// that finds damage, the database is rescued and the work runs again.
func (s *Store) rescueAndRetry(work func() error) error {
	generation, _ := read(s, func(*sql.DB) (int, error) { return s.db.Generation(), nil }) // the work meets any fault itself
	err := work()
	if !database.IsDamage(err) {
		return err
	}
	if err := s.db.Rescue(generation); err != nil {
		return err
	}
	return work()
}
