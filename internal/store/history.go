package store

import (
	"database/sql"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

// Filter narrows the history. A field that is left zero lets every game through.
type Filter struct {
	Result round.Result
	Size   engine.Size
}

// where returns the filter as a clause, which may be empty, and its arguments.
func (f Filter) where() (clause string, args []any) {
	var conditions []string
	if f.Result != "" {
		conditions = append(conditions, "result = ?")
		args = append(args, f.Result)
	}
	if f.Size != (engine.Size{}) {
		conditions = append(conditions, "width = ? AND height = ? AND mines = ?")
		args = append(args, f.Size.Width, f.Size.Height, f.Size.Mines)
	}
	if conditions == nil {
		return "", nil
	}
	return "WHERE " + strings.Join(conditions, " AND "), args
}

// Order is how the history is sorted.
type Order uint8

// The orders. The last two put wins first.
const (
	Newest Order = iota
	Fastest
	// BestRate goes by 3BV/s. A loss comes last if too little was cleared to
	// tell, or while the backlog has not reached it.
	BestRate
)

// clauses returns the order in SQL, and its reverse.
func (o Order) clauses() (forward, backward string) {
	switch o {
	case Fastest:
		return " ORDER BY result = 'won' DESC, time_ms, id", " ORDER BY result = 'won', time_ms DESC, id DESC"
	case BestRate:
		return " ORDER BY result = 'won' DESC, rate DESC, time_ms DESC, id", " ORDER BY result = 'won', rate, time_ms, id DESC"
	default:
		return " ORDER BY id DESC", " ORDER BY id"
	}
}

// History returns games with figures, after skipping some. A negative limit means all.
func (s *Store) History(filter Filter, order Order, skip, limit int) ([]Entry, error) {
	forward, backward := order.clauses()
	walk := forward
	if skip > 0 && limit > 0 {
		count, err := s.Count(filter)
		if err != nil || skip >= count {
			return nil, err
		}
		if skip > count/2 { // sorting costs by the games skipped, so start at the nearer end
			walk = backward
			limit = min(limit, count-skip)
			skip = count - skip - limit
		}
	}
	where, args := filter.where()
	// Sorting the ids alone is faster than sorting whole rows.
	page := "SELECT id FROM games " + where + walk + " LIMIT ? OFFSET ?"
	return s.listWithFigures("WHERE id IN ("+page+")"+forward, append(args, limit, skip)...)
}

// Count returns the number of games that pass a filter.
func (s *Store) Count(filter Filter) (int, error) {
	where, args := filter.where()
	return read(s, func(db *sql.DB) (count int, err error) {
		err = db.QueryRow("SELECT count(*) FROM games "+where, args...).Scan(&count)
		return count, err
	})
}

const lastUnfinished = "WHERE open ORDER BY updated DESC, id DESC LIMIT ?"

// Unfinished returns the games that can go on, with figures, the last one played first.
func (s *Store) Unfinished(limit int) ([]Entry, error) {
	return s.listWithFigures(lastUnfinished, limit)
}

// NextToResume returns the last unfinished game that no copy is playing, if there is one.
func (s *Store) NextToResume() (Entry, bool, error) {
	games, err := s.Resumable()
	for _, e := range games {
		if !s.isHeld(e.ID) {
			return e, true, err
		}
	}
	return Entry{}, false, err
}

// Resumable returns the last of [Store.Unfinished], without the wait for figures.
func (s *Store) Resumable() ([]Entry, error) {
	const mostCopies = 20 // that may each be playing one
	return s.list(lastUnfinished, mostCopies)
}

// Last returns the game that was played last, if there is any.
func (s *Store) Last() ([]Entry, error) {
	return s.list("WHERE id = (SELECT id FROM games ORDER BY updated DESC, id DESC LIMIT 1)")
}

// Dailies returns the first attempts at a day's boards, with figures.
func (s *Store) Dailies(day string) ([]Entry, error) {
	return s.listWithFigures("WHERE origin = 'daily' AND day = ?", day)
}

func (s *Store) list(selection string, args ...any) ([]Entry, error) {
	return read(s, func(db *sql.DB) ([]Entry, error) { return s.entries(db, selection, args...) })
}

func (s *Store) listWithFigures(selection string, args ...any) ([]Entry, error) {
	return read(s, func(db *sql.DB) ([]Entry, error) { return s.entriesWithFigures(db, selection, args...) })
}
