package store

// The player's mistakes, each a puzzle as text, and when they come back.

import (
	"cmp"
	"database/sql"
	"hash/fnv"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/history"
)

// comesBackAfter is the gap in days for a mistake that was solved 0, 1 or 2 times
// running. Once more retires it.
var comesBackAfter = []int{1, 1, 4}

// mistakeID goes by the picture, so two mistakes of a kind that give the same puzzle are one.
func mistakeID(picture string) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(picture)) // a hash cannot fail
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
		later, err := collect(db, column[string],
			"SELECT picture FROM mistakes WHERE picture NOT NULL AND due >= ? ORDER BY due, id LIMIT ?", endOfDay(now), limit-len(due))
		for _, picture := range later {
			due = append(due, history.Mistake{Picture: picture})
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
		err := rows.Scan(&m.Picture, &size.Width, &size.Height, &size.Mines)
		switch {
		case size == engine.Size{}: // it is from Learn
		case size == own.Size:
			m.Source = history.OwnLevel
		case size.Level() == engine.Custom:
			m.Source = history.OtherCustomBoard
		}
		return m, err
	}
	due, err := collect(db, scan, `
		SELECT picture, coalesce(width, 0), coalesce(height, 0), coalesce(mines, 0)
		FROM mistakes LEFT JOIN games ON games.id = (SELECT max(game) FROM mistake_moves WHERE mistake = mistakes.id)
		WHERE picture NOT NULL AND due < ? ORDER BY due DESC, mistakes.id DESC LIMIT ?`, endOfDay(now), max(limit, sorted))
	slices.SortStableFunc(due, func(a, b history.Mistake) int { return cmp.Compare(a.Source, b.Source) })
	return due[:min(len(due), limit)], err
}

// endOfDay returns the time before which a mistake counts as due now. All that is
// due on a day is due from its start.
func endOfDay(now time.Time) int64 { return history.StartOfDay(now, 1).UnixMilli() }

// SolveMistake queues that a mistake was solved. Solving it before it is due changes nothing.
func (s *Store) SolveMistake(picture string, now time.Time) {
	s.changeMistake(picture, now, func(tx *sql.Tx, id int64) error {
		streaks, err := collect(tx, column[int], "SELECT streak FROM mistakes WHERE id = ? AND due < ?", id, endOfDay(now))
		if len(streaks) == 0 {
			return err
		}
		return schedule(tx, id, streaks[0]+1, now)
	})
}

// MissMistake queues that a mistake was not solved.
func (s *Store) MissMistake(picture string, now time.Time) {
	s.changeMistake(picture, now, func(tx *sql.Tx, id int64) error { return schedule(tx, id, 0, now) })
}

// DismissMistake queues that a mistake is never to be asked again.
func (s *Store) DismissMistake(picture string) {
	s.changeMistake(picture, time.Now(), func(tx *sql.Tx, id int64) error {
		_, err := tx.Exec("UPDATE mistakes SET dismissed = 1, due = NULL WHERE id = ?", id)
		return err
	})
}

// changeMistake queues a change to the mistake that has a picture. If none has, as
// before its game is analysed, it is stored first.
func (s *Store) changeMistake(picture string, now time.Time, change func(tx *sql.Tx, id int64) error) {
	s.enqueue(write{do: func(db *sql.DB) error {
		return transact(db, func(tx *sql.Tx) error {
			ids, err := collect(tx, column[int64], "SELECT id FROM mistakes WHERE picture = ?", picture)
			if err == nil && len(ids) == 0 {
				ids, err = collect(tx, column[int64], `
					INSERT INTO mistakes (id, picture, due) VALUES (?, ?, ?)
					ON CONFLICT DO UPDATE SET picture = excluded.picture
					RETURNING id`, mistakeID(picture), picture, now.UnixMilli())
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
	}})
}

func schedule(tx *sql.Tx, id int64, streak int, now time.Time) error {
	var due sql.NullInt64
	if streak < len(comesBackAfter) {
		due = sql.NullInt64{Int64: history.StartOfDay(now, comesBackAfter[streak]).UnixMilli(), Valid: true}
	}
	_, err := tx.Exec("UPDATE mistakes SET changed = ?, streak = ?, due = ? WHERE id = ? AND NOT dismissed",
		now.UnixMilli(), streak, due, id)
	return err
}
