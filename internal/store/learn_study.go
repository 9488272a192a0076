package store

// Finished games wait in a queue to be analysed. Those from before there was a
// queue are all up to an id, which falls as they are done. What is found is
// added to totals.

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

// isStudiable is the condition on a game for which it is analysed.
const isStudiable = "result IN ('won', 'lost') AND origin IN ('fresh', 'daily', 'known')"

// Unstudied is a won or lost game that has not been analysed.
type Unstudied struct {
	ID    int64
	Round *round.Round // nil if it cannot be read

	ended      int64
	lacksBlame bool // a loss that was never judged
	generation int  // of the database that ID is from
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

// NextUnstudied returns the newest such game whose id is below a bound, or nil.
// A store that is closed has none, so analysis need not be waited for.
func (s *Store) NextUnstudied(below int64) (*Unstudied, error) {
	if s.isClosed() {
		return nil, nil
	}
	return read(s, func(db *sql.DB) (*Unstudied, error) {
		id, err := newestUnstudied(db, below)
		if err != nil || id == 0 {
			return nil, err
		}
		u := &Unstudied{ID: id, generation: s.generation}
		err = db.QueryRow("SELECT coalesce(ended, 0), result = 'lost' AND blame = '' FROM games WHERE id = ?", id).Scan(&u.ended, &u.lacksBlame)
		if err != nil && !errors.Is(err, sql.ErrNoRows) { // a game that is gone is passed over as unreadable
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

// newestUnstudied returns the id of the newest waiting game below a bound, or 0.
func newestUnstudied(db *sql.DB, below int64) (int64, error) {
	var id int64
	err := db.QueryRow("SELECT coalesce(max(game), 0) FROM unstudied WHERE game < ?", below).Scan(&id)
	if err != nil || id != 0 {
		return id, err
	}
	err = db.QueryRow(`
		SELECT id FROM games WHERE id <= min(? - 1, (SELECT unstudied_up_to FROM learner)) AND `+isStudiable+`
		ORDER BY id DESC LIMIT 1`, below).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return id, err
}

// SaveStudy queues what was found in a game. Only the first study of it counts.
// A loss that has no blame yet is judged first, which can take a while.
func (s *Store) SaveStudy(u *Unstudied, study Study, now time.Time) {
	if s.isClosed() {
		return
	}
	var cause Cause
	if u.lacksBlame && u.Round != nil {
		cause = CauseOf(u.Round)
	}
	id, generation, due := u.ID, u.generation, min(u.ended, now.UnixMilli())
	s.enqueue(write{do: func(db *sql.DB) error {
		if generation != s.generation {
			return nil
		}
		return transact(db, func(tx *sql.Tx) error {
			if cause != (Cause{}) {
				if _, err := tx.Exec(setCause, cause.args(id)...); err != nil {
					return err
				}
			}
			return addStudy(tx, id, study, due)
		})
	}})
}

// markStudied takes a game out of those that wait, and reports whether it was among them.
func markStudied(tx *sql.Tx, id int64) (bool, error) {
	var upTo int64
	if err := tx.QueryRow("SELECT unstudied_up_to FROM learner").Scan(&upTo); err != nil {
		return false, err
	}
	if id > upTo {
		err := tx.QueryRow("DELETE FROM unstudied WHERE game = ? RETURNING game", id).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return false, nil
		}
		return true, err
	}
	// A game that is passed over may have ended since this one was picked.
	_, err := tx.Exec("INSERT INTO unstudied SELECT id FROM games WHERE id > ? AND id <= ? AND "+isStudiable, id, upTo)
	if err != nil {
		return false, err
	}
	_, err = tx.Exec("UPDATE learner SET unstudied_up_to = ?", id-1)
	return true, err
}

func addStudy(tx *sql.Tx, id int64, study Study, due int64) error {
	wasWaiting, err := markStudied(tx, id)
	if err != nil || !wasWaiting {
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
