package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// gamesPerWrite is how many games come in with one transaction. It is few enough
// that a game in another window is saved without delay.
const gamesPerWrite = 100

// Incoming is a game from a replay or another database, ready to be stored. It
// takes little memory, and all its figures follow from its moves.
type Incoming struct {
	row      gameRow
	identity identity
	score    round.Score
	opened   int
}

// Counts say what became of the games that were to come in.
type Counts struct {
	Added   int
	Updated int // replaced by a later stage of the same game
	Present int // already there
	Skipped int // deleted earlier, and left so
	Removed int // because they were deleted in the other database
}

// Add adds other counts to these.
func (c *Counts) Add(other Counts) {
	c.Added += other.Added
	c.Updated += other.Updated
	c.Present += other.Present
	c.Skipped += other.Skipped
	c.Removed += other.Removed
}

// ImportOptions are those of [Store.Import] and [Store.Merge].
type ImportOptions struct {
	Restore  bool                  // deleted games come back
	Progress func(done, total int) // may be nil
}

func (o ImportOptions) report(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// FromReplay returns a replay as an imported game. One that was neither won nor
// lost counts as abandoned.
func FromReplay(r *round.Round, began time.Time, knownBoard bool) Incoming {
	g := Game{Round: *r.Snapshot(), Abandoned: true}
	g.Round.Origin = round.Imported
	ended := began.Add(r.Time()).UnixMilli()
	return newIncoming(&g, gameRow{
		setup:      g.Round.Setup,
		started:    began.UnixMilli(),
		updated:    ended,
		ended:      ended,
		utcOffset:  utcOffset(began),
		assisted:   r.Assisted,
		knownBoard: knownBoard,
	})
}

// newIncoming completes a row with all that follows from its game.
func newIncoming(g *Game, row gameRow) Incoming {
	r := &g.Round
	row.setup.Size = r.Size
	row.setup.Layout = engine.Layout{}
	row.layout = round.Pack(r.Layout)
	row.moves = encodeMoves(r.Size, r.Moves())
	row.start = cellIndex(r.Size, r.Start)
	row.cursor = cellIndex(r.Size, g.Cursor)
	row.ms = r.Time().Milliseconds()
	row.result = g.Result()
	row.open = g.Open()
	row.ranked = row.ranked && r.Ranked()
	return Incoming{row: row, identity: identify(row, r), score: r.Score(), opened: openedCells(r)}
}

// Import stores the games that are not there yet, oldest first, each whole or
// not at all. The counts hold even if it fails half-way.
func (s *Store) Import(ctx context.Context, games []Incoming, o ImportOptions) (Counts, error) {
	slices.SortStableFunc(games, func(a, b Incoming) int { return cmp.Compare(a.row.started, b.row.started) })
	var counts Counts
	done := 0
	for batch := range slices.Chunk(games, gamesPerWrite) {
		o.report(done, len(games))
		added, err := s.admitAll(ctx, batch, admission{restore: o.Restore})
		if err != nil {
			return counts, err
		}
		counts.Add(added)
		done += len(batch)
	}
	return counts, nil
}

// admission is the rules by which a game comes in.
type admission struct {
	restore bool // a deleted game comes back
	merge   bool // the game is from a database, and may be a later stage of a stored one
}

func (s *Store) admitAll(ctx context.Context, games []Incoming, rules admission) (Counts, error) {
	if ctx.Err() != nil {
		return Counts{}, ctx.Err()
	}
	var counts Counts
	err := s.transactNow(func(tx *sql.Tx) error {
		counts = Counts{}
		if err := indexBoards(tx); err != nil {
			return err
		}
		for _, in := range games {
			count, err := s.admit(tx, in, rules)
			if err != nil {
				return err
			}
			counts.Add(count)
		}
		return nil
	})
	notify(s.ended) // there are games to analyse
	return counts, err
}

func (s *Store) admit(tx *sql.Tx, in Incoming, rules admission) (Counts, error) {
	same, err := findSame(tx, in.identity)
	if err != nil {
		return Counts{}, err
	}
	if len(same) > 0 {
		stored := slices.MaxFunc(same, compareStages)
		if !rules.merge || compareStages(in.row, stored) <= 0 || s.isBeingPlayed(stored) {
			return Counts{Present: 1}, nil
		}
		if err := remove(tx, stored.id); err != nil {
			return Counts{}, err
		}
		return Counts{Updated: 1}, in.insert(tx, stored.id)
	}

	deletions, err := deletionsOf(tx, in.identity)
	switch {
	case err != nil:
		return Counts{}, err
	case len(deletions) > 0 && !rules.restore && rules.merge:
		// It may have been lost since it was deleted here, and that must end a streak here too.
		return Counts{Skipped: 1}, noteDeletion(tx, in.row, in.identity)
	case len(deletions) > 0 && !rules.restore:
		return Counts{Skipped: 1}, nil
	}
	for _, d := range deletions {
		d.changes++
		if err := d.save(tx); err != nil {
			return Counts{}, err
		}
	}
	return Counts{Added: 1}, in.insert(tx, noGame)
}

// insert stores the game under an id, or under a new one for noGame. Its streak is left to [recount].
func (in Incoming) insert(tx *sql.Tx, id int64) error {
	row, setup, score := in.row, in.row.setup, in.score
	err := tx.QueryRow(`
		INSERT INTO games (`+modeColumns+`, id, strict, first_click, origin, day, layout, start, bbbv,
			started, updated, utc_offset, cursor, time_ms, assisted, left_in_view, known_board, open,
			measured, solved, opened, left_clicks, right_clicks, chords, wasted_clicks, no_flags, rate)
		VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?)
		RETURNING id`,
		modeArgs(in.identity.mode, id, setup.Strict, setup.First, setup.Origin, setup.Day, row.layout, row.start, score.BBBV,
			row.started, row.updated, row.utcOffset, row.cursor, row.ms, row.assisted, row.leftInView, row.knownBoard, row.open,
			score.Solved, in.opened, score.Left, score.Right, score.Chord, score.Wasted, score.NoFlags, speed(row.result, score))...,
	).Scan(&id)
	if err != nil {
		return err
	}
	if err := clearID(tx, id); err != nil {
		return err
	}
	moves, _ := decodeMoves(setup.Size, row.moves) // newIncoming encoded them
	if err := saveMoves(tx, id, setup.Size, moves, 0); err != nil {
		return err
	}
	if setup.Origin != round.Fresh {
		if err := spoilOpenDaily(tx, in.identity); err != nil {
			return err
		}
	}
	if row.result == round.Unfinished {
		return nil
	}
	var efficiency float64
	if row.result == round.Won {
		efficiency = score.Efficiency()
	}
	// The totals count updates.
	_, err = tx.Exec("UPDATE games SET result = ?, ranked = ?, efficiency = ?, ended = ? WHERE id = ?",
		row.result, row.ranked, efficiency, row.ended, id)
	return err
}

// transactNow makes a change after the queued ones, and waits until it is on the
// disk. It may run the change again, if another program held the database.
func (s *Store) transactNow(change func(*sql.Tx) error) error {
	if s.dir == "" {
		return errKeepsNothing
	}
	if err := s.Flush(); err != nil {
		return err
	}
	deadline := time.Now().Add(lockTimeout)
	for {
		s.dbMu.Lock()
		err := fs.ErrClosed
		if !s.isClosed() {
			err = s.use(func(db *sql.DB) error { return transact(db, change) })
		}
		s.dbMu.Unlock()
		if !errors.Is(err, errBusy) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(time.Millisecond) // lets a waiting read go first
	}
}

var errKeepsNothing = i18n.Fail("store.keeps_nothing")
