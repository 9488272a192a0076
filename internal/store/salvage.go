package store

// Copying every row that SQLite can read from a database that may be damaged.
//
// A scan stops at the first bad page, so a table that fails is scanned again from
// its other end. Games that lie between two bad pages are then looked up by id.
// No index is used, so a bad one costs nothing. The rows go into tables of our own
// making, and so no trigger or view of the other file's ever runs.

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// errUnreadable means that some rows of a table could not be read.
var errUnreadable = errors.New("unreadable rows")

// salvager copies between two databases of the same version.
type salvager struct {
	from, to *sql.Tx
}

// losses are what a salvager could not read.
type losses struct {
	games  []int64 // the ids of games of which there is a trace, but no row
	others bool    // rows of other tables
}

func (c salvager) copyAll(ctx context.Context) (losses, error) {
	// Totals and reports are worked out again.
	tables, err := collect(c.to, column[string], "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('totals', 'reports')")
	if err != nil {
		return losses{}, err
	}
	var lost losses
	var gamesDamaged bool
	for _, table := range tables {
		err := c.copyTable(ctx, table)
		switch {
		case err == nil:
		case !errors.Is(err, errUnreadable):
			return losses{}, err
		case table == "games", table == "moves":
			gamesDamaged = true
		default:
			lost.others = true
		}
	}
	if gamesDamaged {
		lost.games, err = c.copyGamesByID(ctx)
	}
	return lost, err
}

func (c salvager) copyTable(ctx context.Context, table string) error {
	if _, err := c.to.Exec("DELETE FROM " + table); err != nil { // a migration may have put a first row there
		return err
	}
	copier, err := c.newCopier(table)
	if err != nil {
		return err
	}
	return c.fromBothEnds(func() error { return copier.copy(ctx, "") })
}

// fromBothEnds runs a scan, and runs it backwards too if it meets damage.
func (c salvager) fromBothEnds(scan func() error) error {
	err := scan()
	if !errors.Is(err, errUnreadable) {
		return err
	}
	if _, err := c.from.Exec("PRAGMA reverse_unordered_selects = ON"); err != nil {
		return errUnreadable
	}
	err = scan()
	_, _ = c.from.Exec("PRAGMA reverse_unordered_selects = OFF") // it has just been set, so it can be
	return err
}

// copyGamesByID looks up every game that there may be, and returns the ids of those that are lost.
func (c salvager) copyGamesByID(ctx context.Context) ([]int64, error) {
	games, err := c.newCopier("games")
	if err != nil {
		return nil, err
	}
	moves, err := c.newCopier("moves")
	if err != nil {
		return nil, err
	}
	traced := c.tracedIDs()
	for _, id := range c.possibleIDs(traced) {
		if err := games.copy(ctx, "WHERE id = ?", id); err != nil && !errors.Is(err, errUnreadable) {
			return nil, err
		}
		if err := moves.copy(ctx, "WHERE game = ?", id); err != nil && !errors.Is(err, errUnreadable) {
			return nil, err
		}
	}
	withMoves, err := collect(c.to, column[int64], "SELECT DISTINCT game FROM moves")
	if err != nil {
		return nil, err
	}
	copied, err := collect(c.to, column[int64], "SELECT id FROM games")
	for _, id := range withMoves {
		traced[id] = true
	}
	for _, id := range copied {
		delete(traced, id)
	}
	return slices.Sorted(maps.Keys(traced)), err
}

// tracedIDs returns the ids of the games that any readable table or index mentions.
func (c salvager) tracedIDs() map[int64]bool {
	traced := map[int64]bool{}
	for _, query := range []string{
		"SELECT id FROM games NOT INDEXED",
		"SELECT id FROM games INDEXED BY games_started",
		"SELECT game FROM moves",
		"SELECT game FROM reports",
	} {
		_ = c.fromBothEnds(func() error { // each gives what it can
			ids, err := collect(c.from, column[int64], query)
			for _, id := range ids {
				traced[id] = true
			}
			if err != nil {
				return errUnreadable
			}
			return nil
		})
	}
	return traced
}

// possibleIDs returns the traced ids, and those below them of which no trace may be left.
func (c salvager) possibleIDs(traced map[int64]bool) []int64 {
	const gapsPerGame = 10 // bounds the work when an id is absurdly high
	ids := slices.Sorted(maps.Keys(traced))
	if len(ids) == 0 {
		return nil
	}
	last := min(ids[len(ids)-1], int64(gapsPerGame*len(ids)))
	for id := int64(1); id < last; id++ {
		if !traced[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

// copier copies rows of one table. A row that is already there stays.
type copier struct {
	from    *sql.Tx
	query   string
	insert  *sql.Stmt // its transaction closes it
	columns int
}

func (c salvager) newCopier(table string) (copier, error) {
	columns, err := collect(c.to, column[string], "SELECT name FROM pragma_table_info(?)", table)
	if err != nil {
		return copier{}, err
	}
	names := strings.Join(columns, ", ")
	placeholders := "?" + strings.Repeat(", ?", len(columns)-1)
	insert, err := c.to.Prepare(fmt.Sprintf("INSERT OR IGNORE INTO %s (%s) VALUES (%s)", table, names, placeholders))
	if err != nil {
		return copier{}, err
	}
	// A table without row ids is its primary key. NOT INDEXED would not keep SQLite to that.
	var access string
	err = c.to.QueryRow(`
		SELECT iif(wr, 'INDEXED BY ' || (SELECT name FROM pragma_index_list(?1) WHERE origin = 'pk'), 'NOT INDEXED')
		FROM pragma_table_list(?1)`, table).Scan(&access)
	query := fmt.Sprintf("SELECT %s FROM %s %s ", names, table, access)
	return copier{from: c.from, query: query, insert: insert, columns: len(columns)}, err
}

func (c copier) copy(ctx context.Context, selection string, args ...any) error {
	rows, err := c.from.Query(c.query+selection, args...)
	if err != nil {
		return errUnreadable
	}
	defer rows.Close()
	for rows.Next() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		values, err := scanValues(rows, c.columns)
		if err != nil {
			return errUnreadable
		}
		if _, err := c.insert.Exec(values...); err != nil {
			return errUnreadable
		}
	}
	if rows.Err() != nil {
		return errUnreadable
	}
	return nil
}
