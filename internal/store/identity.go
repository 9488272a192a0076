package store

import (
	"database/sql"
	"encoding/binary"
	"hash/fnv"
	"slices"
	"time"

	"minesweeper/internal/database"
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
	play             int64 // a hash of the moves that opened cells, or 0 if they are damaged
	playMS           int64 // from the first of those to the last
}

// identify returns the identity of a row, given its round, which is nil if it is damaged.
func identify(row gameRow, r *round.Round) identity {
	id := identity{
		mode:     history.ModeOf(row.setup),
		layout:   row.layout,
		imported: row.isImported(),
		started:  row.started,
		updated:  row.updated,
	}
	if r != nil {
		id.play, id.playMS = hashPlay(r)
	}
	return id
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
	isDamaged := a.play == 0 || b.play == 0
	// No game is at two stages in the same millisecond.
	sameStart := a.started == b.started && (a.play == b.play || a.updated != b.updated || isDamaged)
	switch {
	case a.imported && b.imported && !isDamaged:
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

// indexBoards makes [findSame] and [deletionsOf] quick. It reads every game, which is
// why it waits for the first import, and is no part of a migration.
func indexBoards(tx *database.Tx) error {
	_, err := tx.Exec(`
		CREATE INDEX IF NOT EXISTS games_by_play ON games (layout, play, play_ms);
		CREATE INDEX IF NOT EXISTS deletions_by_play ON deletions (layout, play, play_ms)`)
	return err
}

// findSame returns the stored copies of a game. It notes the play of each game that it
// has to replay, so that many games on one board are not replayed for each new one.
func findSame(tx *database.Tx, id identity) ([]Copy, error) {
	rows, err := readRows(tx, `
		WHERE id IN (
			SELECT id FROM games WHERE layout = :layout AND play IS NULL AND (:imported OR origin = 'imported')
			UNION SELECT id FROM games WHERE layout = :layout AND play = :play AND play_ms BETWEEN :ms - :tolerance AND :ms + :tolerance
			UNION SELECT id FROM games WHERE started = :started AND +layout = :layout -- the plus keeps to the index of starts
		) AND width = :width AND height = :height ORDER BY id`,
		sql.Named("layout", id.layout), sql.Named("width", id.mode.Size.Width), sql.Named("height", id.mode.Size.Height),
		sql.Named("imported", id.imported), sql.Named("started", id.started),
		sql.Named("play", id.play), sql.Named("ms", id.playMS), sql.Named("tolerance", playTolerance))
	if err != nil {
		return nil, err
	}
	var same []Copy
	for _, row := range rows {
		game := verify(row)
		if id.is(game.identity) {
			same = append(same, game)
		}
		_, err := tx.Exec("UPDATE games SET play = ?, play_ms = ? WHERE id = ? AND play IS NULL", game.identity.play, game.identity.playMS, row.id)
		if err != nil {
			return nil, err
		}
	}
	return same, nil
}
