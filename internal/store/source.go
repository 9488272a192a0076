package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	codes "modernc.org/sqlite/lib"

	"minesweeper/engine"
	"minesweeper/internal/game/grade"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// Another database is read through a private copy, which can be migrated. Nothing
// in it is taken on trust: its games are played through, and their figures,
// streaks and reports are worked out again.

const (
	// maxMoveBytes is far beyond the moves of any real game, and bounds the memory of playing one through.
	maxMoveBytes = 4 << 20
	// lastDate is the end of the year 9999, in Unix milliseconds.
	lastDate = 253_402_300_799_999
	// maxUTCOffset is a day, in seconds.
	maxUTCOffset = 24 * 60 * 60
)

var (
	errNotOurs       = i18n.Fail("merge.not_ours")
	errSourceDamaged = i18n.Fail("merge.damaged")
)

// source is the copy of a database that is to be merged.
type source struct {
	db        *sql.DB
	dir       string
	deletions []deletion
	learning  learning
}

// IsDatabase reports whether a file is meant as a database, by its name or its first bytes.
func (s *Store) IsDatabase(path string) bool {
	// Our own file is not opened, because closing it would drop SQLite's locks on it.
	if strings.EqualFold(filepath.Ext(path), ".db") || isSameFile(path, s.path()) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(signature))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == signature
}

// openSource copies and migrates a database, and reads all but its games.
func (s *Store) openSource(ctx context.Context, path string) (*source, error) {
	dir, err := os.MkdirTemp("", "minesweeper-")
	if err != nil {
		return nil, err
	}
	src := &source{dir: dir}
	private := filepath.Join(dir, fileName)
	if isSameFile(path, s.path()) {
		err = s.copyTo(private)
	} else {
		err = copySource(ctx, path, private)
	}
	if err == nil {
		src.db, err = open(private, "_pragma=synchronous(OFF)&_pragma=trusted_schema(OFF)")
	}
	if err == nil && (s.migrate(src.db) != nil || src.read() != nil) {
		err = errSourceDamaged
	}
	if err != nil {
		src.close()
		return nil, err
	}
	return src, nil
}

func (src *source) close() {
	if src.db != nil {
		src.db.Close()
	}
	os.RemoveAll(src.dir)
}

// copySource checks a database and copies it, and never writes to it.
func copySource(ctx context.Context, path, target string) error {
	path, err := filepath.EvalSymlinks(path) // the log lies beside the real file
	if err != nil {
		return err
	}
	path, err = filepath.Abs(path)
	if err != nil {
		return err
	}
	mode := fileAlone
	if hasLog(path) {
		mode = withLog
	}
	db, err := open(path, string(mode)+"&_pragma=trusted_schema(OFF)&_pragma=busy_timeout(5000)")
	if err != nil {
		return err
	}
	defer db.Close()
	err = checkSource(ctx, db)
	if err == nil {
		err = vacuumInto(ctx, db, target)
	}
	switch sqliteCode(err) {
	case 0:
		return err
	case codes.SQLITE_NOTADB:
		return errNotOurs
	case codes.SQLITE_CANTOPEN:
		return fs.ErrPermission
	case codes.SQLITE_BUSY:
		return errBusy
	default:
		return cmp.Or(ctx.Err(), errSourceDamaged)
	}
}

func checkSource(ctx context.Context, db *sql.DB) error {
	var version int
	var hasGames, hasViews bool
	// A view in a table's place could run a query without end.
	err := db.QueryRowContext(ctx, `
		SELECT user_version,
			EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'games'),
			EXISTS (SELECT 1 FROM sqlite_schema WHERE type != 'trigger' AND rootpage = 0)
		FROM pragma_user_version`).Scan(&version, &hasGames, &hasViews)
	switch {
	case err != nil:
		return err
	case version < 1 || !hasGames:
		return errNotOurs
	case version > len(migrations):
		return i18n.Fail("merge.newer")
	case hasViews:
		return errNotOurs
	}
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errSourceDamaged
	}
	return nil
}

func (src *source) read() (err error) {
	src.deletions, err = readDeletions(src.db, "")
	if err != nil {
		return err
	}
	for _, d := range src.deletions {
		if len(d.layout) == 0 || !inRange(d.broke, d.changes) {
			return errSourceDamaged
		}
	}
	src.learning, err = readLearning(src.db)
	return err
}

// games returns the rows with some ids, lowest first.
func (src *source) games(ids []int64) ([]gameRow, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	rows, err := readRows(src.db, "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", string(list))
	if err != nil {
		return nil, errSourceDamaged
	}
	return rows, nil
}

// verifyAll plays games through, on all cores.
func verifyAll(rows []gameRow) ([]Incoming, error) {
	games := make([]Incoming, len(rows))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, row := range rows {
		group.Go(func() error {
			var sound bool
			games[i], sound = verify(row)
			if !sound {
				return i18n.Fail("store.bad_game", row.id)
			}
			return nil
		})
	}
	return games, group.Wait()
}

// verify reports false unless a row holds a game whose moves lead to its result.
func verify(row gameRow) (Incoming, bool) {
	if !isPlausible(row) {
		return Incoming{}, false
	}
	g, err := row.replay()
	if err != nil || g.Result() != row.result || g.Round.Size != row.setup.Size || !g.Round.Started() {
		return Incoming{}, false
	}
	if slices.ContainsFunc(g.Round.Moves(), func(m round.Move) bool { return m.Kind > round.Undo }) {
		return Incoming{}, false
	}
	return newIncoming(g, row), true
}

func isPlausible(row gameRow) bool {
	origins := []round.Origin{round.Fresh, round.Daily, round.Known, round.Practice, round.Imported}
	s := row.setup
	_, dayErr := time.Parse(time.DateOnly, s.Day)
	return s.Size.Validate() == nil &&
		slices.Contains(origins, s.Origin) &&
		(s.Origin != round.Imported || !row.open) &&
		(s.Grade == grade.Any || slices.Contains(grade.All, s.Grade)) &&
		(s.First == engine.Opening || s.First == engine.Safe) &&
		(dayErr == nil || s.Day == "" && s.Origin != round.Daily) &&
		inRange(row.started, row.updated, row.ended) &&
		max(row.utcOffset, -row.utcOffset) <= maxUTCOffset &&
		row.ms >= 0 && row.ms <= longestGame &&
		len(row.moves) <= maxMoveBytes
}

// inRange reports whether numbers could all be dates or counts.
func inRange(numbers ...int64) bool {
	return slices.Min(numbers) >= 0 && slices.Max(numbers) <= lastDate
}
