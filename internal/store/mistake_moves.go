package store

// A mistake is known by its game and move. Its picture is derived from those, and
// a new version of the coach may cut it differently.

import (
	"database/sql"
	"slices"
	"time"
)

// unknownMove stands for the move of a mistake that an earlier version stored.
const unknownMove = -1

// Mistake is the puzzle for a move, as text.
type Mistake struct {
	Move    int
	Picture string
	// IsMinor says that the move keeps a puzzle that it has, but gets no new one.
	IsMinor bool
	// Shows reports whether some other picture is a part of the position before the move.
	Shows func(picture string) bool
}

// mistakeMove is a row of mistake_moves, with what its mistake looks like.
type mistakeMove struct {
	game, id  int64
	move      int
	picture   string
	dismissed bool
	claimed   bool // by one of the mistakes that are being saved
}

// sameMistake are the ways to recognise a stored mistake, the surest first. All but
// the first are for mistakes whose move was not stored.
var sameMistake = []func(Mistake, mistakeMove) bool{
	func(m Mistake, stored mistakeMove) bool { return stored.move == m.Move },
	func(m Mistake, stored mistakeMove) bool {
		return stored.move == unknownMove && stored.id == mistakeID(m.Picture)
	},
	func(m Mistake, stored mistakeMove) bool {
		return !stored.claimed && stored.isShownBy(m)
	},
	func(_ Mistake, stored mistakeMove) bool { // a dismissed mistake used to lose its picture
		return !stored.claimed && stored.move == unknownMove && stored.game != noGame && stored.dismissed
	},
	func(m Mistake, stored mistakeMove) bool { return stored.isShownBy(m) }, // two moves used to share it
}

func (stored mistakeMove) isShownBy(m Mistake) bool {
	return stored.move == unknownMove && stored.picture != "" && m.Shows(stored.picture)
}

// saveMistakes stores the mistakes of a game that ended at a time. Those that are
// stored already get their new pictures, and keep their schedules.
func saveMistakes(tx *sql.Tx, game int64, mistakes []Mistake, ended, now time.Time) error {
	if len(mistakes) == 0 {
		return nil
	}
	stored, err := collect(tx, scanMistakeMove, `
		SELECT game, id, move, coalesce(picture, ''), dismissed FROM mistake_moves JOIN mistakes ON id = mistake
		WHERE game IN (?, 0) ORDER BY game DESC`, game)
	if err != nil {
		return err
	}
	ids := storedIDs(mistakes, stored)
	// Retiring takes days, so only a recent game can have made a retired mistake
	// again. An older one is just being analysed once more.
	isRecent := now.Before(ended.AddDate(0, 0, comesBackAfter[len(comesBackAfter)-1]))
	for _, m := range mistakes {
		id, isStored := ids[m.Picture]
		if !isStored && m.IsMinor {
			continue
		}
		if !isStored {
			id = mistakeID(m.Picture)
		}
		_, err := tx.Exec(`
			INSERT INTO mistakes (id, picture, due) VALUES (:id, :picture, :due) ON CONFLICT DO UPDATE SET picture = :picture;
			UPDATE mistakes SET changed = :due, streak = 0, due = :due WHERE id = :id AND due IS NULL AND NOT dismissed AND :recent;
			DELETE FROM mistake_moves WHERE mistake = :id AND game IN (:game, 0) AND move < 0;
			INSERT OR IGNORE INTO mistake_moves VALUES (:game, :move, :id)`,
			sql.Named("id", id), sql.Named("picture", m.Picture), sql.Named("due", min(ended.UnixMilli(), now.UnixMilli())),
			sql.Named("recent", isRecent && !m.IsMinor), sql.Named("game", game), sql.Named("move", m.Move))
		if err != nil {
			return err
		}
	}
	// An old puzzle that no move has claimed stays, but must go with its game.
	for _, old := range stored {
		if old.game != noGame || old.claimed || !slices.ContainsFunc(mistakes, old.isShownBy) {
			continue
		}
		if _, err := tx.Exec("UPDATE OR REPLACE mistake_moves SET game = ? WHERE game = 0 AND mistake = ?", game, old.id); err != nil {
			return err
		}
	}
	return nil
}

func scanMistakeMove(rows *sql.Rows) (mistakeMove, error) {
	var m mistakeMove
	err := rows.Scan(&m.game, &m.id, &m.move, &m.picture, &m.dismissed)
	return m, err
}

// storedIDs returns the ids of the mistakes that are stored already, by their new
// pictures. It marks those as claimed.
func storedIDs(mistakes []Mistake, stored []mistakeMove) map[string]int64 {
	ids := map[string]int64{}
	for _, isSame := range sameMistake {
		for _, m := range mistakes {
			if _, found := ids[m.Picture]; found {
				continue
			}
			i := slices.IndexFunc(stored, func(candidate mistakeMove) bool { return isSame(m, candidate) })
			if i >= 0 {
				ids[m.Picture] = stored[i].id
				stored[i].claimed = true
			}
		}
	}
	return ids
}

// removeMistakes takes away the puzzles that were made in a game and in no other.
func removeMistakes(tx *sql.Tx, game int64) error {
	_, err := tx.Exec(`
		UPDATE mistakes SET picture = NULL WHERE id IN (SELECT mistake FROM mistake_moves WHERE game = ?1)
			AND NOT EXISTS (SELECT 1 FROM mistake_moves WHERE mistake = id AND game != ?1);
		DELETE FROM mistake_moves WHERE game = ?1`, game)
	return err
}
