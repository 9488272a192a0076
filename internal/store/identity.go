package store

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/binary"
	"hash/fnv"
	"slices"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// Ids differ from one database to the next, so a game is known by what it is. One
// that was played here is its board and the millisecond at which it began, however
// far it has come since. A replay's date depends on its format, so an imported game
// is its board and its play.

// playTolerance is how far two formats may differ on a game's length, in
// milliseconds. The coarsest keeps hundredths of a second.
const playTolerance = 20

// identity tells a game from the others.
type identity struct {
	mode             history.Mode
	layout           []byte
	imported         bool
	started, updated int64
	play             int64 // a hash of the moves that opened cells
	playMS           int64 // from the first of those to the last
}

// identify returns the identity of a row, given its round, which is nil if it is damaged.
func identify(row gameRow, r *round.Round) identity {
	id := identity{
		mode:     history.ModeOf(row.setup),
		layout:   row.layout,
		imported: row.setup.Origin == round.Imported,
		started:  row.started,
		updated:  row.updated,
	}
	if r != nil {
		id.play, id.playMS = hashPlay(r)
	}
	return id
}

func (row gameRow) identity() identity {
	g, err := row.replay()
	if err != nil {
		return identify(row, nil)
	}
	return identify(row, &g.Round)
}

// hashPlay sums up the part of a round that every replay format keeps.
func hashPlay(r *round.Round) (hash, ms int64) {
	if slices.ContainsFunc(r.Moves(), func(m round.Move) bool { return m.Kind == round.Undo }) {
		r = r.Standing()
	}
	var cells []byte
	var first, last time.Duration
	for i, m := range r.Moves() {
		if len(m.Opens(r.After(i))) == 0 {
			continue
		}
		if cells == nil {
			first = m.Time
		}
		last = m.Time
		cells = binary.AppendUvarint(cells, uint64(r.Size.Index(m.At)))
	}
	sum := fnv.New64a()
	_, _ = sum.Write(cells) // a hash cannot fail
	return int64(sum.Sum64()), (last - first).Milliseconds()
}

// is reports whether two identities on one board are the same game, at any stage.
func (a identity) is(b identity) bool {
	samePlay := a.play == b.play && max(a.playMS-b.playMS, b.playMS-a.playMS) <= playTolerance
	// No game is at two stages in the same millisecond.
	sameStart := a.started == b.started && (a.play == b.play || a.updated != b.updated)
	switch {
	case a.imported && b.imported:
		return samePlay
	case a.imported || b.imported:
		return samePlay || sameStart
	default:
		return sameStart
	}
}

// boardArgs goes with [sameBoard].
func (a identity) boardArgs(others ...any) []any {
	return append([]any{a.layout, a.mode.Size.Width, a.mode.Size.Height}, others...)
}

// indexBoards makes [findSame] quick. It reads every game, which is why it waits
// for the first import, and is no part of a migration.
func indexBoards(tx *sql.Tx) error {
	_, err := tx.Exec("CREATE INDEX IF NOT EXISTS games_by_layout ON games (layout)")
	return err
}

// findSame returns the stored games that are the one identified.
func findSame(db querier, id identity) ([]gameRow, error) {
	rows, err := readRows(db, "WHERE "+sameBoard+" AND (? OR origin = 'imported' OR started = ?) ORDER BY id",
		id.boardArgs(id.imported, id.started)...)
	return slices.DeleteFunc(rows, func(row gameRow) bool { return !id.is(row.identity()) }), err
}

// compareStages orders two copies of a game: the greater is the one to keep. Every
// computer must choose alike, so whatever can differ has its turn.
func compareStages(a, b gameRow) int {
	results := []round.Result{round.Lost, round.Won}
	return cmp.Or(
		compareBools(a.setup.Origin != round.Imported, b.setup.Origin != round.Imported),
		compareBools(a.ranked, b.ranked),
		cmp.Compare(slices.Index(results, a.result), slices.Index(results, b.result)),
		cmp.Compare(len(a.moves), len(b.moves)),
		cmp.Compare(a.ms, b.ms),
		compareBools(!a.open, !b.open),
		compareBools(a.assisted, b.assisted),
		compareBools(a.leftInView, b.leftInView),
		compareBools(a.knownBoard, b.knownBoard),
		compareBools(a.setup.NoGuess, b.setup.NoGuess),
		cmp.Compare(b.started, a.started), // a file's time is later than its game's
		cmp.Compare(a.updated, b.updated),
		bytes.Compare(a.moves, b.moves),
	)
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}
