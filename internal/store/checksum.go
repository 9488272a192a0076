package store

// SQLite notices a damaged page, but not a changed value. So each game gets a checksum
// before it goes into the spare copy. A trigger takes that away when the game changes.

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"modernc.org/sqlite"

	"minesweeper/internal/database"
)

// checkedColumns are a game and its figures. They are the columns that the trigger
// outdate_checksum names, and their order is part of every stored checksum.
const checkedColumns = `
	id, started, width, height, mines, no_guess, grade, strict, first_click, origin, day, layout, start, bbbv,
	updated, cursor, time_ms, open, result, ranked, ended, utc_offset, assisted, left_in_view, known_board, forgiving,
	measured, solved, opened, left_clicks, right_clicks, chords, wasted_clicks, no_flags, rate, efficiency`

const (
	checksumOfGame = "crc(" + checkedColumns + ", (SELECT sum(crc(part, data)) FROM moves WHERE game = id))"
	// isAltered selects the games that have changed without being written.
	isAltered = "(checksum NOT NULL AND checksum != " + checksumOfGame + ")"

	checksumOfReport = "crc(game, version, summary, failure)"
	// isBadReport selects the reports that have changed without being written.
	isBadReport = "reports.checksum != " + checksumOfReport
)

func init() { sqlite.MustRegisterDeterministicScalarFunction("crc", -1, crc) }

// crc returns the CRC-32 of some values and their types.
func crc(_ *sqlite.FunctionContext, values []driver.Value) (driver.Value, error) {
	data := make([]byte, 0, 512)
	add := func(kind byte, number uint64) { data = binary.LittleEndian.AppendUint64(append(data, kind), number) }
	for _, value := range values {
		switch value := value.(type) {
		case int64:
			add('i', uint64(value))
		case float64:
			add('r', math.Float64bits(value))
		case string:
			add('t', uint64(len(value)))
			data = append(data, value...)
		case []byte:
			add('b', uint64(len(value)))
			data = append(data, value...)
		default:
			add('n', 0)
		}
	}
	return int64(crc32.ChecksumIEEE(data)), nil
}

// addChecksums gives a checksum to each game and report that has none, and drops the bad reports.
func (s *Store) addChecksums(ctx context.Context) error {
	for after := int64(noGame); ctx.Err() == nil; {
		var ids []int64
		err := s.db.TryChange(func(tx *database.Tx) (err error) {
			ids, err = database.Column[int64](tx, "SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?", after, gamesPerWrite)
			if err != nil || len(ids) == 0 {
				return err
			}
			return tx.ExecEach([]string{
				"UPDATE games SET checksum = " + checksumOfGame + " WHERE id > ? AND id <= ? AND checksum IS NULL",
				"DELETE FROM reports WHERE game > ? AND game <= ? AND " + isBadReport,
				"UPDATE reports SET checksum = " + checksumOfReport + " WHERE game > ? AND game <= ? AND checksum IS NULL",
			}, after, slices.Max(ids))
		})
		if err != nil || len(ids) < gamesPerWrite {
			return err
		}
		after = max(after+1, slices.Max(ids)) // a damaged table may give its ids in any order
	}
	return ctx.Err()
}

// check reads all of a database, and fails if any of it is damaged.
func check(ctx context.Context, db *sql.DB) error {
	if err := database.Check(ctx, db); err != nil {
		return err
	}
	var hasAltered bool
	err := db.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM games WHERE "+isAltered+")").Scan(&hasAltered)
	if hasAltered {
		return database.ErrDamaged
	}
	return err
}

// CheckIfQuick looks for damage in all of a small database, and rescues it if there is
// any. It drops the bad reports. A large one is checked only when its spare copy is made.
func (s *Store) CheckIfQuick(ctx context.Context) {
	if s.IsSmall() {
		_ = s.db.Read(func(db *sql.DB) error { // the next read meets any other fault
			if err := check(ctx, db); err != nil {
				return err
			}
			_, _ = db.Exec("DELETE FROM reports WHERE " + isBadReport) // if this cannot write, a later check does
			return nil
		})
	}
}
