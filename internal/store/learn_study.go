package store

// Finished games wait in a queue to be analysed. What is found is added to totals.

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/internal/round"
	"minesweeper/internal/topic"
)

// Unstudied is a won or lost game that has not been analysed.
type Unstudied struct {
	ID    int64
	Round *round.Round // nil if it cannot be read

	ended      int64
	generation int // of the database that ID is from
}

// Study is what was found in one game.
type Study struct {
	Mistakes []string // puzzles, as text

	// The rest is empty unless the game is timed, which an assisted one is not.
	Timed   bool
	Thought []Thought
	LostTo  topic.Topic
	Wasted  time.Duration // the game's time, if it was lost by the player's fault
}

// Thought is the time taken over a move, and the easiest step that was open.
type Thought struct {
	Topic topic.Topic
	Time  time.Duration
}

func (s *Store) isClosed() bool {
	select {
	case <-s.stop:
		return true
	default:
		return false
	}
}

// NextUnstudied returns the newest such game whose id is below a bound, or nil.
// A store that is closed has none, so analysis need not be waited for.
func (s *Store) NextUnstudied(below int64) (*Unstudied, error) {
	if s.isClosed() {
		return nil, nil
	}
	return read(s, func(db *sql.DB) (*Unstudied, error) {
		u := &Unstudied{generation: s.generation}
		err := db.QueryRow(`
			SELECT game, coalesce((SELECT ended FROM games WHERE id = game), 0)
			FROM unstudied WHERE game < ? ORDER BY game DESC LIMIT 1`, below).Scan(&u.ID, &u.ended)
		if errors.Is(err, sql.ErrNoRows) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		g, err := load(db, u.ID)
		if sqliteCode(err) != 0 {
			return nil, err
		}
		if err == nil {
			u.Round = &g.Round
		}
		return u, nil
	})
}

// SaveStudy queues what was found in a game. Only the first study of it counts.
func (s *Store) SaveStudy(u *Unstudied, study Study, now time.Time) {
	if s.isClosed() {
		return
	}
	id, generation, due := u.ID, u.generation, min(u.ended, now.UnixMilli())
	s.enqueue(write{do: func(db *sql.DB) error {
		if generation != s.generation {
			return nil
		}
		return transact(db, func(tx *sql.Tx) error { return addStudy(tx, id, study, due) })
	}})
}

func addStudy(tx *sql.Tx, id int64, study Study, due int64) error {
	err := tx.QueryRow("DELETE FROM unstudied WHERE game = ? RETURNING game", id).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	for _, picture := range study.Mistakes {
		if err := addMistake(tx, picture, due); err != nil {
			return err
		}
	}
	if !study.Timed {
		return nil
	}
	if err := addThought(tx, study.Thought); err != nil {
		return err
	}
	if study.LostTo != "" {
		_, err := tx.Exec(`
			INSERT INTO topics (topic, lost, wasted_ms) VALUES (?, 1, ?)
			ON CONFLICT DO UPDATE SET lost = lost + 1, wasted_ms = wasted_ms + excluded.wasted_ms`,
			study.LostTo, study.Wasted.Milliseconds())
		if err != nil {
			return err
		}
	}
	_, err = tx.Exec("UPDATE learner SET timed_games = timed_games + 1")
	return err
}

func addThought(tx *sql.Tx, thought []Thought) error {
	moves := map[Thought]int{}
	for _, t := range thought {
		moves[Thought{t.Topic, roundThought(t.Time)}]++
	}
	add, err := tx.Prepare("INSERT INTO thinking VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET moves = moves + excluded.moves")
	if err != nil {
		return err
	}
	defer func() { _ = add.Close() }() // the transaction's end frees it anyway
	for t, n := range moves {
		if _, err := add.Exec(t.Topic, t.Time.Milliseconds(), n); err != nil {
			return err
		}
	}
	return nil
}

// roundThought leaves a topic about 1,200 different times at most.
func roundThought(d time.Duration) time.Duration {
	if d < 10*time.Second {
		return d.Round(10 * time.Millisecond)
	}
	return min(d.Round(time.Second), 3*time.Minute)
}
