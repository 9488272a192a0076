package store

import (
	"database/sql"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/round"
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

func (o Order) clause() string {
	switch o {
	case Fastest:
		return " ORDER BY result != 'won', time_ms, id"
	case BestRate:
		return " ORDER BY result != 'won', rate DESC, id"
	default:
		return " ORDER BY id DESC"
	}
}

// History returns games with figures, after skipping some. A negative limit means all.
func (s *Store) History(filter Filter, order Order, skip, limit int) ([]Entry, error) {
	where, args := filter.where()
	// Sorting the ids alone is faster than sorting whole rows.
	page := "SELECT id FROM games " + where + order.clause() + " LIMIT ? OFFSET ?"
	return s.listWithFigures("WHERE id IN ("+page+")"+order.clause(), append(args, limit, skip)...)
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

// Resumable is [Store.Unfinished] without the wait for figures.
func (s *Store) Resumable(limit int) ([]Entry, error) { return s.list(lastUnfinished, limit) }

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
