package store

// The player's mistakes, each a puzzle as text, and when they come back. A mistake is
// known by its game and move, since a new version of the coach may cut its diagram differently.
// The column of the diagram is called "picture".

import (
	"cmp"
	"database/sql"
	"hash/fnv"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
)

// mistakeID goes by the diagram, so two mistakes of a kind that give the same puzzle are one.
func mistakeID(diagram string) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(diagram)) // a hash cannot fail
	return int64(hash.Sum64())
}

// Mistakes returns mistakes that are not retired: first those that are due, and then
// the others in the order that they fall due. Of those that are due, the ones from the
// player's own level come first, those from other custom boards last, and otherwise the latest first.
func (s *Store) Mistakes(now time.Time, limit int) ([]history.Mistake, error) {
	return read(s, func(db *sql.DB) ([]history.Mistake, error) {
		due, err := dueMistakes(db, now, limit)
		if err != nil {
			return nil, err
		}
		// One query for both would sort every mistake. Each of the two walks the index.
		later, err := database.Column[string](db,
			"SELECT picture FROM mistakes WHERE picture NOT NULL AND due >= ? ORDER BY due, id LIMIT ?", dueBefore(now), limit-len(due))
		for _, diagram := range later {
			due = append(due, history.Mistake{Diagram: diagram})
		}
		return due, err
	})
}

// dueMistakes sorts only the latest few hundred by their level.
func dueMistakes(db *sql.DB, now time.Time, limit int) ([]history.Mistake, error) {
	const sorted = 500
	own, err := ownMode(db)
	if err != nil {
		return nil, err
	}
	scan := func(rows *sql.Rows) (history.Mistake, error) {
		m := history.Mistake{IsDue: true}
		var size engine.Size
		err := rows.Scan(&m.Diagram, &size.Width, &size.Height, &size.Mines)
		switch {
		case size == engine.Size{}: // it is from Learn
		case size == own.Size:
			m.Source = history.OwnLevel
		case size.Level() == engine.Custom:
			m.Source = history.OtherCustomBoard
		}
		return m, err
	}
	due, err := database.Collect(db, scan, `
		SELECT picture, coalesce(width, 0), coalesce(height, 0), coalesce(mines, 0)
		FROM mistakes LEFT JOIN games ON games.id = (SELECT max(game) FROM mistake_moves WHERE mistake = mistakes.id)
		WHERE picture NOT NULL AND due < ? ORDER BY due DESC, mistakes.id DESC LIMIT ?`, dueBefore(now), max(limit, sorted))
	slices.SortStableFunc(due, func(a, b history.Mistake) int { return cmp.Compare(a.Source, b.Source) })
	return due[:min(len(due), limit)], err
}

func dueBefore(now time.Time) int64 { return history.DueBefore(now).UnixMilli() }

// SolveMistake queues that a mistake was solved. Solving it before it is due changes nothing.
func (s *Store) SolveMistake(diagram string, now time.Time) {
	s.changeMistake(diagram, now, func(tx *database.Tx, id int64) error {
		streaks, err := database.Column[int](tx, "SELECT streak FROM mistakes WHERE id = ? AND due < ?", id, dueBefore(now))
		if len(streaks) == 0 {
			return err
		}
		return schedule(tx, id, streaks[0]+1, now)
	})
}

// MissMistake queues that a mistake was not solved.
func (s *Store) MissMistake(diagram string, now time.Time) {
	s.changeMistake(diagram, now, func(tx *database.Tx, id int64) error { return schedule(tx, id, 0, now) })
}

// DismissMistake queues that a mistake is never to be asked again.
func (s *Store) DismissMistake(diagram string) {
	s.changeMistake(diagram, time.Now(), func(tx *database.Tx, id int64) error {
		_, err := tx.Exec("UPDATE mistakes SET dismissed = 1, due = NULL WHERE id = ?", id)
		return err
	})
}

// changeMistake queues a change to the mistake that has a diagram. If none has, as
// before its game is analysed, it is stored first.
func (s *Store) changeMistake(diagram string, now time.Time, change func(tx *database.Tx, id int64) error) {
	s.enqueueChange(func(tx *database.Tx) error {
		ids, err := database.Column[int64](tx, "SELECT id FROM mistakes WHERE picture = ?", diagram)
		if err == nil && len(ids) == 0 {
			ids, err = database.Column[int64](tx, `
					INSERT INTO mistakes (id, picture, due) VALUES (?, ?, ?)
					ON CONFLICT DO UPDATE SET picture = excluded.picture
					RETURNING id`, mistakeID(diagram), diagram, now.UnixMilli())
		}
		if err != nil {
			return err
		}
		for _, id := range ids {
			if err := change(tx, id); err != nil {
				return err
			}
		}
		return nil
	})
}

func schedule(tx *database.Tx, id int64, streak int, now time.Time) error {
	next, comesBack := history.NextDue(streak, now)
	due := sql.NullInt64{Int64: next.UnixMilli(), Valid: comesBack}
	_, err := tx.Exec("UPDATE mistakes SET changed = ?, streak = ?, due = ? WHERE id = ? AND NOT dismissed",
		now.UnixMilli(), streak, due, id)
	return err
}

// Mistake is the puzzle for a move, as text.
type Mistake struct {
	Move    int
	Diagram string
	// IsMinor says that the mistake is not worth a new puzzle. It only updates one that is stored.
	IsMinor bool
	// Shows reports whether some other diagram is a part of the position before the move.
	Shows func(diagram string) bool
}

// mistakeMove is a row of mistake_moves, with what its mistake looks like.
type mistakeMove struct {
	game, id  int64
	move      int
	diagram   string
	dismissed bool
	claimed   bool // by one of the mistakes that are being saved
}

func scanMistakeMove(rows *sql.Rows) (mistakeMove, error) {
	var m mistakeMove
	err := rows.Scan(&m.game, &m.id, &m.move, &m.diagram, &m.dismissed)
	return m, err
}

// saveMistakes stores the mistakes of a game that ended at a time. Those that are
// stored already get their new diagrams, and keep their schedules.
func saveMistakes(tx *database.Tx, game int64, mistakes []Mistake, ended, now time.Time) error {
	if len(mistakes) == 0 {
		return nil
	}
	stored, err := database.Collect(tx, scanMistakeMove, `
		SELECT game, id, move, coalesce(picture, ''), dismissed FROM mistake_moves JOIN mistakes ON id = mistake
		WHERE game IN (?, 0) ORDER BY game DESC`, game)
	if err != nil {
		return err
	}
	ids := map[string]int64{} // of the stored mistakes, by their new diagrams
	claim(ids, mistakes, stored, func(m Mistake, stored mistakeMove) bool { return stored.move == m.Move })
	if err := claimUnplaced(tx, game, ids, mistakes, stored); err != nil {
		return err
	}
	due := min(ended.UnixMilli(), now.UnixMilli())
	for _, m := range mistakes {
		id, isStored := ids[m.Diagram]
		if !isStored && m.IsMinor {
			continue
		}
		if !isStored {
			id = mistakeID(m.Diagram)
		}
		comesBack := !m.IsMinor && history.BringsBackRetired(ended, now)
		err := tx.ExecEach([]string{
			"INSERT INTO mistakes (id, picture, due) VALUES (:id, :picture, :due) ON CONFLICT DO UPDATE SET picture = :picture",
			"UPDATE mistakes SET changed = :due, streak = 0, due = :due WHERE id = :id AND due IS NULL AND NOT dismissed AND :back",
			"DELETE FROM mistake_moves WHERE mistake = :id AND game IN (:game, 0) AND move < 0",
			"INSERT OR IGNORE INTO mistake_moves VALUES (:game, :move, :id)",
		}, sql.Named("id", id), sql.Named("picture", m.Diagram), sql.Named("due", due),
			sql.Named("back", comesBack), sql.Named("game", game), sql.Named("move", m.Move))
		if err != nil {
			return err
		}
	}
	return nil
}

// claim adds to ids each mistake that it lacks and that is the same as a stored one.
func claim(ids map[string]int64, mistakes []Mistake, stored []mistakeMove, isSame func(Mistake, mistakeMove) bool) {
	for _, m := range mistakes {
		if _, found := ids[m.Diagram]; found {
			continue
		}
		i := slices.IndexFunc(stored, func(candidate mistakeMove) bool { return isSame(m, candidate) })
		if i >= 0 {
			ids[m.Diagram] = stored[i].id
			stored[i].claimed = true
		}
	}
}

// removeMistakes takes away the puzzles that were made in a game and in no other.
func removeMistakes(tx *database.Tx, game int64) error {
	return tx.ExecEach([]string{
		`UPDATE mistakes SET picture = NULL WHERE id IN (SELECT mistake FROM mistake_moves WHERE game = ?1)
			AND NOT EXISTS (SELECT 1 FROM mistake_moves WHERE mistake = id AND game != ?1)`,
		"DELETE FROM mistake_moves WHERE game = ?",
	}, game)
}

func removeAllMistakes(tx *database.Tx) error {
	_, err := tx.Exec("UPDATE mistakes SET picture = NULL")
	return err
}
