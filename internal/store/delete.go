package store

import (
	"database/sql"
	"slices"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// errDeleted stops the saving of a game that was deleted while it was on the screen.
var errDeleted = i18n.Fail("store.deleted")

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
		if err := remove(tx, row); err != nil {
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
		if _, err := tx.Exec("UPDATE mistakes SET picture = NULL"); err != nil {
			return err
		}
		return s.deleteIDs(tx, idle)
	})
	return Wiped{Backup: backup, Deleted: len(idle), Kept: len(ids) - len(idle)}, err
}

func (s *Store) isBeingPlayed(row gameRow) bool { return row.open && s.isHeld(row.id) }

// remove takes out a game and its mistakes, and notes that it was deleted here.
func remove(tx *sql.Tx, row gameRow) error {
	d := deletionOf(verify(row))
	d.here = true
	if err := d.save(tx); err != nil {
		return err
	}
	if err := removeMistakes(tx, row.id); err != nil {
		return err
	}
	return deleteRow(tx, row.id)
}

// checkDeletions looks at a game that is about to get a row. It must not be a
// deleted one, and deleting an attempt at a daily board gives no new first attempt.
func checkDeletions(tx *sql.Tx, slot *Slot, g *Game) error {
	r := &g.Round
	onSameBoard, err := readDeletions(tx, "WHERE "+sameBoard, boardArgs(r)...)
	if slices.ContainsFunc(onSameBoard, func(d deletion) bool { return d.here && d.started == g.Began.UnixMilli() }) {
		return errDeleted
	}
	if r.Origin == round.Daily && len(onSameBoard) > 0 {
		slot.repeated.Store(true)
		slot.Unrank(r)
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
