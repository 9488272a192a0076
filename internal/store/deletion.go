package store

import (
	"database/sql"
	"slices"

	"minesweeper/internal/game/round"
)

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
func (d deletion) save(tx *sql.Tx) error {
	if d.isDamaged() {
		return nil
	}
	_, err := tx.Exec(`
		INSERT INTO deletions (`+deletionColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET here = max(here, excluded.here), broke = max(broke, excluded.broke)`,
		modeArgs(d.mode, d.layout, d.imported, d.started, d.updated, d.play, d.playMS, d.moveBytes, d.broke, d.here)...)
	return err
}

func (d deletion) remove(tx *sql.Tx) error {
	_, err := tx.Exec("DELETE FROM deletions WHERE "+sameBoard+" AND started = ? AND play = ?", d.boardArgs(d.started, d.play)...)
	return err
}

func readDeletions(db querier, selection string, args ...any) ([]deletion, error) {
	return collect(db, scanDeletion, "SELECT "+deletionColumns+" FROM deletions "+selection, args...)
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
func deletionsOf(db querier, id identity) ([]deletion, error) {
	found, err := readDeletions(db, `
		WHERE `+sameBoard+` AND (started, play) IN (
			SELECT started, play FROM deletions WHERE layout = ?1 AND width = ?2 AND started = ?4
			UNION ALL SELECT started, play FROM deletions WHERE layout = ?1 AND play = ?5 AND play_ms BETWEEN ?6 AND ?7
		)`, id.boardArgs(id.started, id.play, id.playMS-playTolerance, id.playMS+playTolerance)...)
	return slices.DeleteFunc(found, func(d deletion) bool { return !d.is(id) }), err
}
