package database

// Copying every row that SQLite can read from a database that may be damaged.
//
// A scan stops at the first bad page, so a table that fails is scanned again from
// its other end. Games that lie between two bad pages are then looked up by id.
// No index is used, so a bad one costs nothing. The rows go into tables of our own
// making, and so no trigger or view of the other file's ever runs.

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text/i18n"
)

// errUnreadable means that some rows of a table could not be read.
var errUnreadable = errors.New("unreadable rows")

var errNotOurs = i18n.Fail("merge.not_ours")

// IsUnreadable reports whether [Salvage] failed because nothing at all could be read of the file.
func IsUnreadable(err error) bool { return errors.Is(err, errNotOurs) || errors.Is(err, ErrDamaged) }

// Losses are what [Salvage] could not read.
type Losses struct {
	Games     []int64 // the ids of games of which there is a trace, but no row
	Untraced  bool    // there may have been games of which no trace is left
	MovesCut  []int64 // the games whose moves were read as far as a damaged page, lowest first
	OtherRows bool
}

// Salvage copies all that can be read of a database, and migrates the copy. It
// never writes to the file.
func Salvage(ctx context.Context, path string) (*Memory, Losses, error) {
	var lost Losses
	memory, err := newMemory(func(m *Memory) (err error) {
		lost, err = salvageInto(ctx, m, path)
		return err
	})
	switch code := sqliteCode(err); {
	case code == codes.SQLITE_NOTADB:
		err = errNotOurs
	case code == codes.SQLITE_CANTOPEN:
		err = fs.ErrPermission
	case code == codes.SQLITE_BUSY:
		err = errBusy
	case IsDamage(err), isRejection(err):
		err = ErrDamaged
	}
	if err != nil {
		return nil, Losses{}, cmp.Or(ctx.Err(), err)
	}
	return memory, lost, nil
}

func salvageInto(ctx context.Context, m *Memory, path string) (lost Losses, err error) {
	file, err := openReadOnly(path)
	if err != nil {
		return lost, err
	}
	defer file.Close()
	// With this, SQLite reads a file whose end or whose list of tables is damaged.
	if _, err := file.Exec("PRAGMA writable_schema = ON"); err != nil {
		return lost, err
	}
	from, err := file.Begin() // so that all tables are read as of one moment
	if err != nil {
		return lost, err
	}
	defer func() { _ = from.Rollback() }() // nothing was written
	version, err := checkSource(from)
	if err != nil {
		return lost, err
	}
	if err := migrate(m.SQL, version); err != nil {
		return lost, err
	}
	err = Transact(m.SQL, func(to *Tx) (err error) {
		lost, err = salvager{from, to}.copyAll(ctx)
		return err
	})
	return lost, err
}

// checkSource returns the version of a database, if it is one that we can read.
func checkSource(db Querier) (int, error) {
	version, err := versionOf(db)
	if version == 0 && checkSchema(db) == nil { // only the number is damaged
		version, err = len(migrations), nil
	}
	if err != nil {
		return 0, err
	}
	if version > len(migrations) {
		return 0, i18n.Fail("merge.newer")
	}
	var hasGames, hasViews bool
	// A view in a table's place could run a query without end.
	err = QueryRow(db, `
		SELECT EXISTS (SELECT 1 FROM pragma_table_list WHERE name = 'games'),
			EXISTS (SELECT 1 FROM pragma_table_list WHERE type != 'table')`).Scan(&hasGames, &hasViews)
	if err == nil && (version < 1 || !hasGames || hasViews) {
		return 0, errNotOurs
	}
	return version, err
}

// salvager copies between two databases of the same version.
type salvager struct {
	from *sql.Tx
	to   *Tx
}

func (c salvager) copyAll(ctx context.Context) (Losses, error) {
	// Totals and reports are worked out again.
	tables, err := Column[string](c.to, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('totals', 'reports')")
	if err != nil {
		return Losses{}, err
	}
	failed := map[string]bool{}
	var lost Losses
	for _, table := range tables {
		err := c.copyTable(ctx, table)
		if err != nil && !errors.Is(err, errUnreadable) {
			return Losses{}, err
		}
		failed[table] = err != nil
		lost.OtherRows = lost.OtherRows || err != nil && table != "games" && table != "moves"
	}
	traced, hasAll := c.tracedIDs()
	lost.Untraced = failed["games"] && !hasAll
	if failed["games"] || failed["moves"] {
		lost.MovesCut, err = c.copyGamesByID(ctx, possibleIDs(traced))
		if err != nil {
			return Losses{}, err
		}
	}
	lost.Games, err = c.missingGames(traced)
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

// copyGamesByID looks up games, and returns those whose moves end at a damaged page.
func (c salvager) copyGamesByID(ctx context.Context, ids []int64) (movesCut []int64, err error) {
	games, err := c.newCopier("games")
	if err != nil {
		return nil, err
	}
	moves, err := c.newCopier("moves")
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		_ = games.copy(ctx, "WHERE id = ?", id) // a game that stays missing is named later
		if moves.copy(ctx, "WHERE game = ?", id) != nil {
			movesCut = append(movesCut, id)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	slices.Sort(movesCut)
	return movesCut, nil
}

// missingGames returns the ids that were traced or have moves, but whose games were not copied.
func (c salvager) missingGames(traced map[int64]bool) ([]int64, error) {
	withMoves, err := Column[int64](c.to, "SELECT DISTINCT game FROM moves WHERE typeof(game) = 'integer'")
	if err != nil {
		return nil, err
	}
	copied, err := Column[int64](c.to, "SELECT id FROM games")
	for _, id := range withMoves {
		traced[id] = true
	}
	for _, id := range copied {
		delete(traced, id)
	}
	return slices.Sorted(maps.Keys(traced)), err
}

// tracedIDs returns the ids of the games that any readable table or index mentions,
// and whether one that mentions every game could be read to its end.
func (c salvager) tracedIDs() (traced map[int64]bool, hasAll bool) {
	traced = map[int64]bool{}
	trace := func(query string) error {
		return c.fromBothEnds(func() error {
			ids, err := Column[int64](c.from, query)
			for _, id := range ids {
				traced[id] = true
			}
			if err != nil {
				return errUnreadable
			}
			return nil
		})
	}
	for _, query := range []string{
		"SELECT id FROM games NOT INDEXED",
		"SELECT id FROM games INDEXED BY games_started",
		"SELECT game FROM moves",
	} {
		hasAll = trace(query) == nil || hasAll
	}
	_ = trace("SELECT game FROM reports") // it gives what it can
	return traced, hasAll
}

// possibleIDs returns the traced ids, and those below them of which no trace may be left.
func possibleIDs(traced map[int64]bool) []int64 {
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
	salvager
	query, insert string
	columns       int
}

func (c salvager) newCopier(table string) (copier, error) {
	columns, err := Column[string](c.to, "SELECT name FROM pragma_table_info(?)", table)
	if err != nil {
		return copier{}, err
	}
	names := strings.Join(columns, ", ")
	placeholders := "?" + strings.Repeat(", ?", len(columns)-1)
	insert := fmt.Sprintf("INSERT OR IGNORE INTO %s (%s) VALUES (%s)", table, names, placeholders)
	// A table without row ids is its primary key. NOT INDEXED would not keep SQLite to that.
	var access string
	err = QueryRow(c.to, `
		SELECT iif(wr, 'INDEXED BY ' || (SELECT name FROM pragma_index_list(?1) WHERE origin = 'pk'), 'NOT INDEXED')
		FROM pragma_table_list(?1)`, table).Scan(&access)
	query := fmt.Sprintf("SELECT %s FROM %s %s ", names, table, access)
	return copier{salvager: c, query: query, insert: insert, columns: len(columns)}, err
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
		values, err := ScanValues(rows, c.columns)
		if err != nil {
			return errUnreadable
		}
		if _, err := c.to.Exec(c.insert, values...); err != nil {
			return errUnreadable
		}
	}
	if rows.Err() != nil {
		return errUnreadable
	}
	return nil
}
