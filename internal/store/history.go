package store

import (
	"database/sql"
	"slices"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// Filter narrows the history. A field that is left zero lets every game through.
type Filter struct {
	Result round.Result
	Size   engine.Size
	Starts Starts
}

// Starts says what a filter does with games that were lost while looking for an opening.
type Starts uint8

// The choices.
const (
	WithStarts Starts = iota
	NoStarts
	OnlyStarts
)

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
	if f.Starts != WithStarts {
		conditions = append(conditions, "(cause = 'start') = ?")
		args = append(args, f.Starts == OnlyStarts)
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
	// tell, or if it has no saved figures yet.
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
		return " ORDER BY started DESC, id DESC", " ORDER BY started, id"
	}
}

// History returns games, after skipping some. A negative limit means all.
func (s *Store) History(filter Filter, order Order, skip, limit int) ([]history.Entry, error) {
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
	return s.list("WHERE id IN ("+page+")"+forward, append(args, limit, skip)...)
}

// Count returns the number of games that pass a filter.
func (s *Store) Count(filter Filter) (int, error) {
	where, args := filter.where()
	return read(s, func(db *sql.DB) (count int, err error) {
		err = database.QueryRow(db, "SELECT count(*) FROM games "+where, args...).Scan(&count)
		return count, err
	})
}

// Unfinished returns the games that can go on, the last one played first.
func (s *Store) Unfinished(limit int) ([]history.Entry, error) {
	return s.list("WHERE open ORDER BY updated DESC, id DESC LIMIT ?", limit)
}

// Resumable returns the last unfinished games that no copy of the program is playing.
func (s *Store) Resumable() ([]history.Entry, error) {
	const maxCopies = 20 // that may each be playing one
	games, err := s.Unfinished(maxCopies)
	return slices.DeleteFunc(games, func(e history.Entry) bool { return s.isHeld(e.ID) }), err
}

// Last returns the game that was played last, if there is any.
func (s *Store) Last() ([]history.Entry, error) {
	return s.list("WHERE id = (SELECT id FROM games ORDER BY "+isFromTheFuture+", updated DESC, id DESC LIMIT 1)", time.Now().UnixMilli())
}

// Entry returns the game with an id.
func (s *Store) Entry(id int64) (history.Entry, error) {
	games, err := s.list("WHERE id = ?", id)
	if len(games) == 0 {
		return history.Entry{}, orNoGame(err, id)
	}
	return games[0], err
}

// Calendar returns how every daily board has gone. Today is that of now's time zone.
func (s *Store) Calendar(now time.Time) (history.Calendar, error) {
	games, err := s.list("WHERE day != '' AND origin != 'practice' ORDER BY day, started")
	if err != nil {
		return history.Calendar{}, err
	}
	streaks, err := s.DailyStreaks(now)
	return history.NewCalendar(games, streaks), err
}

// Dailies returns the first attempts at a day's boards.
func (s *Store) Dailies(day string) ([]history.Entry, error) {
	return s.list("WHERE origin = 'daily' AND day = ?", day)
}

func (s *Store) list(selection string, args ...any) ([]history.Entry, error) {
	return read(s, func(db *sql.DB) ([]history.Entry, error) { return s.entries(db, selection, args...) })
}

// entries lists the games that the end of a query selects.
func (s *Store) entries(db *sql.DB, selection string, args ...any) ([]history.Entry, error) {
	games, err := database.Collect(db, scanEntry, `
		SELECT `+modeColumns+`, id, started, updated, origin, day, result, iif(poor_guess, 'poor_guess', cause),
			coalesce((SELECT failure FROM reports WHERE game = id), ''),
			open, ranked, assisted, known_board, strict, streak, time_ms, bbbv,
			measured, solved, opened, left_clicks, right_clicks, chords, wasted_clicks, no_flags
		FROM games `+selection, args...)
	for i := range games {
		e := &games[i]
		if !e.Measured {
			measure(db, e)
		}
		e.Hidden = e.Open || e.Result == round.Abandoned && s.isHeld(e.ID)
		if e.Hidden {
			e.BBBV, e.Solved = 0, 0
		}
	}
	return games, err
}

func scanEntry(rows *sql.Rows) (history.Entry, error) {
	var e history.Entry
	var began, played, ms int64
	err := rows.Scan(modeFields(&e.Mode,
		&e.ID, &began, &played, &e.Origin, &e.Day, &e.Result, &e.Cause, &e.Failure,
		&e.Open, &e.Ranked, &e.Assisted, &e.KnownBoard, &e.Strict, &e.Streak, &ms, &e.BBBV,
		&e.Measured, &e.Solved, &e.Opened, &e.Left, &e.Right, &e.Chord, &e.Wasted, &e.NoFlags)...)
	e.Safe = e.Size.Cells() - e.Size.Mines
	e.Began = time.UnixMilli(began)
	e.Played = time.UnixMilli(played)
	e.Time = time.Duration(ms) * time.Millisecond
	return e, err
}
