package store

import (
	"cmp"
	"database/sql"
	"slices"
	"time"

	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// errDeleted stops the saving of a game that was deleted while it was on the screen.
var errDeleted = i18n.Fail("store.deleted")

// Delete deletes games, all or none. It refuses one that is being played.
func (s *Store) Delete(ids ...int64) error {
	var removed removals
	err := s.db.Change(func(tx *database.Tx) (err error) {
		removed, err = s.deleteIDs(tx, ids)
		return err
	})
	if err == nil {
		s.changeSpare(removed.repeat)
	}
	return err
}

func (s *Store) deleteIDs(tx *database.Tx, ids []int64) (removals, error) {
	removed := removals{}
	modes := map[history.Mode]bool{}
	for _, id := range ids {
		rows, err := readRows(tx, "WHERE id = ?", id)
		if len(rows) == 0 {
			return nil, orNoGame(err, id)
		}
		row := rows[0]
		if row.isAltered { // then its deletion would not be known again
			return nil, database.ErrDamaged
		}
		if s.isBeingPlayed(row) {
			return nil, i18n.Fail("store.being_played", id)
		}
		d := deletionOf(verify(row))
		d.here = true
		if err := remove(tx, id, d); err != nil {
			return nil, err
		}
		removed[id] = d
		modes[history.ModeOf(row.setup)] = true
	}
	for mode := range modes {
		if err := recount(tx, mode); err != nil {
			return nil, err
		}
	}
	return removed, nil
}

// removals are the deletions of games, by the ids that those had.
type removals map[int64]deletion

// repeat removes the same games from a copy of the database. It leaves the totals,
// since a rescue works them out again.
func (removed removals) repeat(tx *database.Tx) error {
	for id, d := range removed {
		found, err := database.Column[int64](tx, "SELECT id FROM games WHERE id = ? AND layout = ?", id, d.layout)
		if err == nil && len(found) > 0 {
			err = remove(tx, id, d)
		}
		if err != nil {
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
	ids, err := read(s, func(db *sql.DB) ([]int64, error) { return database.Column[int64](db, "SELECT id FROM games") })
	if err != nil {
		return Wiped{}, err
	}
	backup, err := s.backupBeforeDeleting(now)
	if err != nil {
		return Wiped{}, err
	}
	var removed removals
	err = s.db.Change(func(tx *database.Tx) error {
		open, err := database.Column[int64](tx, "SELECT id FROM games WHERE open")
		if err != nil {
			return err
		}
		idle := slices.DeleteFunc(slices.Clone(ids), func(id int64) bool { return slices.Contains(open, id) && s.isHeld(id) })
		removed, err = s.deleteIDs(tx, idle)
		return cmp.Or(err, removeAllMistakes(tx))
	})
	if err != nil {
		return Wiped{}, err
	}
	s.changeSpare(func(tx *database.Tx) error { return cmp.Or(removed.repeat(tx), removeAllMistakes(tx)) })
	return Wiped{Backup: backup, Deleted: len(removed), Kept: len(ids) - len(removed)}, nil
}

func (s *Store) isBeingPlayed(row gameRow) bool { return row.open && s.isHeld(row.id) }

// remove takes out a game and its mistakes, and keeps its deletion.
func remove(tx *database.Tx, id int64, d deletion) error {
	if err := d.save(tx); err != nil {
		return err
	}
	if err := removeMistakes(tx, id); err != nil {
		return err
	}
	return deleteRow(tx, id)
}

// checkNotDeleted fails if a game that is about to get a row is one that was deleted here.
func checkNotDeleted(tx *database.Tx, g Game) error {
	onSameBoard, err := readDeletions(tx, "WHERE "+sameBoard, boardArgs(&g.Round)...)
	if slices.ContainsFunc(onSameBoard, func(d deletion) bool { return d.here && d.started == g.Began.UnixMilli() }) {
		return errDeleted
	}
	return err
}

// forget frees the slot of a deleted game, whose id may go to another. The player
// is told once if play goes on, as it can after an undo.
func (s *Store) forget(slot *Slot, g Game) {
	slot.open = false
	slot.release()
	slot.id = noGame
	if g.Open() && !slot.toldDeleted {
		slot.toldDeleted = true
		s.setNotice(errDeleted)
	}
}

// deletion is what is kept of a deleted game: enough to know it again, and whether it ended a streak.
type deletion struct {
	identity
	moveBytes int   // how far it got, or 0 if that is not known
	broke     int64 // when it ended a streak, or 0
	here      bool  // it was deleted in this database, and not only in one that was merged
}

func deletionOf(game Copy) deletion {
	d := deletion{identity: game.identity, moveBytes: len(game.row.moves)}
	row := game.row
	if row.result != round.Won && row.setup.Origin != round.Practice && !row.isImported() {
		d.broke = row.ended
	}
	return d
}

// covers reports whether another computer's deletion may remove a copy of the same
// game here. It may not if the copy got further, or is the original of a deleted replay.
func (d deletion) covers(game Copy) bool {
	if !d.here || d.imported && !game.row.isImported() {
		return false
	}
	samePlay := d.play == game.identity.play
	if d.moveBytes == 0 || game.row.isImported() { // whose moves differ with the format
		return samePlay
	}
	return len(game.row.moves) <= d.moveBytes && (samePlay || !game.row.isDecided())
}

func (d deletion) isDamaged() bool { return len(d.layout) == 0 || !inRange(d.broke) }

const deletionColumns = modeColumns + ", layout, imported, started, updated, play, play_ms, move_bytes, broke, here"

// save merges a deletion with what is stored of it. A row too damaged to have a board leaves none.
func (d deletion) save(tx *database.Tx) error {
	if d.isDamaged() {
		return nil
	}
	_, err := tx.Exec(`
		INSERT INTO deletions (`+deletionColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET here = max(here, excluded.here), broke = max(broke, excluded.broke)`,
		modeArgs(d.mode, d.layout, d.imported, d.started, d.updated, d.play, d.playMS, d.moveBytes, d.broke, d.here)...)
	return err
}

func (d deletion) remove(tx *database.Tx) error {
	_, err := tx.Exec("DELETE FROM deletions WHERE "+sameBoard+" AND started = ? AND play = ?", d.boardArgs(d.started, d.play)...)
	return err
}

func readDeletions(db database.Querier, selection string, args ...any) ([]deletion, error) {
	return database.Collect(db, scanDeletion, "SELECT "+deletionColumns+" FROM deletions "+selection, args...)
}

func scanDeletion(rows *sql.Rows) (deletion, error) {
	var d deletion
	err := rows.Scan(modeFields(&d.mode, &d.layout, &d.imported, &d.started, &d.updated, &d.play, &d.playMS, &d.moveBytes, &d.broke, &d.here)...)
	if err != nil {
		return deletion{}, nil // a damaged row is the deletion of no game
	}
	return d, nil
}

// deletionsOf returns the deletions of a game, at any of its stages. It reads only
// those with the game's start or its play, since one board can have thousands.
func deletionsOf(db database.Querier, id identity) ([]deletion, error) {
	found, err := readDeletions(db, `
		WHERE `+sameBoard+` AND (started, play) IN (
			SELECT started, play FROM deletions WHERE layout = ?1 AND width = ?2 AND started = ?4
			UNION ALL SELECT started, play FROM deletions WHERE layout = ?1 AND play = ?5 AND play_ms BETWEEN ?6 AND ?7
		)`, id.boardArgs(id.started, id.play, id.playMS-playTolerance, id.playMS+playTolerance)...)
	return slices.DeleteFunc(found, func(d deletion) bool { return !d.is(id) }), err
}
