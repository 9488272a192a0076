package store

import (
	"database/sql"
	"slices"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// Deleting games, and remembering that they were deleted: see schema5.sql.

// errDeleted stops the saving of a game that was deleted while it was on the screen.
var errDeleted = i18n.Fail("store.deleted")

// deletion is what is kept of a deleted game.
type deletion struct {
	identity
	broke   int64 // when it ended a streak, or 0
	changes int64 // odd while it is deleted
}

func (d deletion) holds() bool { return d.changes%2 == 1 }

// Delete deletes games, all or none. It refuses one that is being played.
func (s *Store) Delete(ids ...int64) error {
	return s.transactNow(func(tx *sql.Tx) error { return s.deleteIDs(tx, ids) })
}

func (s *Store) deleteIDs(tx *sql.Tx, ids []int64) error {
	modes := map[history.Mode]bool{}
	for _, id := range ids {
		rows, err := readRows(tx, "WHERE id = ?", id)
		if len(rows) == 0 {
			return orNoGame(err, id)
		}
		row := rows[0]
		if s.isBeingPlayed(row) {
			return i18n.Fail("store.being_played", id)
		}
		if err := noteDeletion(tx, row, row.identity()); err != nil {
			return err
		}
		if err := remove(tx, id); err != nil {
			return err
		}
		modes[history.ModeOf(row.setup)] = true
	}
	for mode := range modes {
		if err := recount(tx, mode); err != nil {
			return err
		}
	}
	return nil
}

// Wiped is what [Store.DeleteAll] did.
type Wiped struct {
	Backup  string // the path of the backup that it made first
	Deleted int
	Kept    int // because they are being played
}

// DeleteAll makes a backup, and then deletes the games in it and all mistakes.
func (s *Store) DeleteAll(now time.Time) (Wiped, error) {
	ids, err := read(s, func(db *sql.DB) ([]int64, error) { return collect(db, column[int64], "SELECT id FROM games") })
	if err != nil {
		return Wiped{}, err
	}
	backup, err := s.backupBeforeDeleting(now)
	if err != nil {
		return Wiped{}, err
	}
	var idle []int64
	err = s.transactNow(func(tx *sql.Tx) error {
		open, err := collect(tx, column[int64], "SELECT id FROM games WHERE open")
		if err != nil {
			return err
		}
		idle = slices.DeleteFunc(slices.Clone(ids), func(id int64) bool { return slices.Contains(open, id) && s.isHeld(id) })
		if _, err := tx.Exec("DELETE FROM mistakes"); err != nil {
			return err
		}
		return s.deleteIDs(tx, idle)
	})
	return Wiped{Backup: backup, Deleted: len(idle), Kept: len(ids) - len(idle)}, err
}

func (s *Store) isBeingPlayed(row gameRow) bool { return row.open && s.isHeld(row.id) }

// remove takes out a game, and the mistakes that were made in no other.
func remove(tx *sql.Tx, id int64) error {
	_, err := tx.Exec(`
		DELETE FROM mistakes WHERE id IN (SELECT mistake FROM mistake_games WHERE game = ?1)
			AND NOT EXISTS (SELECT 1 FROM mistake_games WHERE mistake = id AND game != ?1);
		DELETE FROM games WHERE id = ?1`, id)
	if err != nil {
		return err
	}
	return clearID(tx, id)
}

func noteDeletion(tx *sql.Tx, row gameRow, id identity) error {
	d := deletion{identity: id}
	if row.result != round.Won && row.setup.Origin != round.Practice && !id.imported {
		d.broke = row.ended
	}
	changes, err := d.storedChanges(tx)
	if err != nil {
		return err
	}
	d.changes = changes | 1 // the next odd number, unless it is odd
	return d.save(tx)
}

// storedChanges returns the count that this database has for a deletion, or 0.
func (d deletion) storedChanges(db querier) (changes int64, err error) {
	err = db.QueryRow("SELECT coalesce(max(changes), 0) FROM deletions WHERE "+sameBoard+" AND started = ? AND play = ?",
		d.boardArgs(d.started, d.play)...).Scan(&changes)
	return changes, err
}

const deletionColumns = modeColumns + ", layout, imported, started, updated, play, play_ms, broke, changes"

// save merges a deletion with what is stored of it.
func (d deletion) save(tx *sql.Tx) error {
	_, err := tx.Exec(`
		INSERT INTO deletions (`+deletionColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET changes = max(changes, excluded.changes), broke = max(broke, excluded.broke)`,
		modeArgs(d.mode, d.layout, d.imported, d.started, d.updated, d.play, d.playMS, d.broke, d.changes)...)
	return err
}

func readDeletions(db querier, selection string, args ...any) ([]deletion, error) {
	return collect(db, scanDeletion, "SELECT "+deletionColumns+" FROM deletions "+selection, args...)
}

func scanDeletion(rows *sql.Rows) (deletion, error) {
	var d deletion
	err := rows.Scan(modeFields(&d.mode, &d.layout, &d.imported, &d.started, &d.updated, &d.play, &d.playMS, &d.broke, &d.changes)...)
	return d, err
}

// deletionsOf returns the deletions that hold for a game.
func deletionsOf(db querier, id identity) ([]deletion, error) {
	found, err := readDeletions(db, "WHERE "+sameBoard, id.boardArgs()...)
	return slices.DeleteFunc(found, func(d deletion) bool { return !d.holds() || !d.is(id) }), err
}

// checkDeletions looks at a game that is about to get a row. It must not be a
// deleted one, and deleting an attempt at a daily board gives no new first attempt.
func checkDeletions(tx *sql.Tx, slot *Slot, g *Game) error {
	r := &g.Round
	onSameBoard, err := readDeletions(tx, "WHERE changes % 2 AND "+sameBoard, boardArgs(r)...)
	if slices.ContainsFunc(onSameBoard, func(d deletion) bool { return d.started == g.Began.UnixMilli() }) {
		return errDeleted
	}
	if r.Origin == round.Daily && len(onSameBoard) > 0 {
		slot.repeated.Store(true)
		slot.Amend(r)
	}
	return err
}

// forget frees the slot of a deleted game, whose id may go to another. The player
// is told once if play goes on, as it can after an undo.
func (s *Store) forget(slot *Slot, g Game) {
	slot.open = false
	slot.release()
	slot.id = noGame
	if g.Open() && !slot.refused {
		slot.refused = true
		s.setNotice(errDeleted)
	}
}
