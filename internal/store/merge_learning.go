package store

// Merging the progress in Learn. Each rule gives the same result in any order, and
// when it is repeated.

import (
	"database/sql"
	"slices"
	"strings"

	"minesweeper/internal/database"
)

// learningTable says how one table is merged.
type learningTable struct {
	columns []columnKind
	read    string // from the other database
	merge   string // a row of that into this one
}

// columnKind is what a column from another database may hold.
type columnKind uint8

const (
	textColumn  columnKind = iota // printable ASCII, as all topics and diagrams are
	countColumn                   // a count or a date
	realColumn
	blobColumn
)

var learningTables = []learningTable{
	{
		[]columnKind{textColumn, countColumn},
		"SELECT topic, done != 0 FROM topics",
		"INSERT INTO topics VALUES (?, ?) ON CONFLICT DO UPDATE SET done = max(done, excluded.done)",
	},
	{
		[]columnKind{textColumn, textColumn, countColumn},
		"SELECT topic, source, solved FROM solved_shares",
		"INSERT INTO solved_shares VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET solved = max(solved, excluded.solved)",
	},
	{
		[]columnKind{countColumn},
		"SELECT best_sprint FROM learner",
		"UPDATE learner SET best_sprint = max(best_sprint, ?)",
	},
	{
		[]columnKind{textColumn, countColumn, countColumn, countColumn, countColumn, realColumn},
		"SELECT topic, ended, cells, time_ms, wasted, extra FROM drills",
		"INSERT OR IGNORE INTO drills VALUES (?, ?, ?, ?, ?, ?)",
	},
	{
		[]columnKind{blobColumn, countColumn, countColumn},
		"SELECT layout, width, height FROM shown_boards",
		"INSERT OR IGNORE INTO shown_boards VALUES (?, ?, ?)",
	},
}

// learning is another database's rows of each of [learningTables].
type learning [][][]any

func (src *source) readLearning() error {
	for _, table := range learningTables {
		scan := func(rows *sql.Rows) ([]any, error) { return database.ScanValues(rows, len(table.columns)) }
		rows, err := database.Collect(src.db, scan, table.read)
		if err != nil {
			return err
		}
		sound := slices.DeleteFunc(slices.Clone(rows), table.isDamaged)
		src.lost.OtherRows = src.lost.OtherRows || len(sound) < len(rows)
		src.learning = append(src.learning, sound)
	}
	return nil
}

func (t learningTable) isDamaged(row []any) bool {
	return !slices.EqualFunc(t.columns, row, columnKind.allows)
}

func (k columnKind) allows(value any) bool {
	switch value := value.(type) {
	case string:
		return k == textColumn && isPrintable(value)
	case int64:
		return k == countColumn && inRange(value)
	case float64:
		return k == realColumn
	case []byte:
		return k == blobColumn && len(value) > 0
	default:
		return false
	}
}

func isPrintable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

// mergeLearning merges all but the mistakes that come in with their games.
func (src *source) mergeLearning(tx *database.Tx) error {
	for i, table := range learningTables {
		for _, row := range src.learning[i] {
			if _, err := tx.Exec(table.merge, row...); err != nil {
				return err
			}
		}
	}
	return mergeMistakes(tx, src.mistakes[noGame], noGame)
}

// storedMistake is a row of mistakes, and one of the moves at which it was made.
type storedMistake struct {
	id              int64
	diagram         sql.NullString
	changed, streak int64
	due             sql.NullInt64
	dismissed       bool

	game    int64
	move    sql.NullInt64 // null for a puzzle that was made in no game
	damaged bool
}

func (src *source) readMistakes() error {
	all, err := database.Collect(src.db, scanStoredMistake, `
		SELECT mistakes.id, picture, changed, mistakes.streak, due, dismissed, coalesce(games.id, 0), move
		FROM mistakes LEFT JOIN mistake_moves ON mistake = mistakes.id LEFT JOIN games ON games.id = game`)
	src.mistakes = map[int64][]storedMistake{}
	for _, m := range all {
		if m.damaged {
			src.lost.OtherRows = true
			continue
		}
		src.mistakes[m.game] = append(src.mistakes[m.game], m)
	}
	return err
}

func scanStoredMistake(rows *sql.Rows) (storedMistake, error) {
	var m storedMistake
	err := rows.Scan(&m.id, &m.diagram, &m.changed, &m.streak, &m.due, &m.dismissed, &m.game, &m.move)
	m.damaged = err != nil || !isPrintable(m.diagram.String) || !inRange(m.changed, m.streak)
	return m, nil
}

// mergeMistakes merges another database's mistakes of a game that has this id here.
// The later answer counts, and a mistake that either has dismissed stays so.
func mergeMistakes(tx *database.Tx, mistakes []storedMistake, game int64) error {
	if len(mistakes) == 0 {
		return nil
	}
	// The other database may not know yet that the game gives no puzzles.
	if forgiving, err := database.Column[int64](tx, "SELECT id FROM games WHERE id = ? AND forgiving", game); err != nil || forgiving != nil {
		return err
	}
	for _, m := range mistakes {
		if game == noGame && m.move.Valid {
			m.move.Int64 = unknownMove
		}
		// The same move may have given a puzzle with another diagram here, and so another id.
		err := database.QueryRow(tx, "SELECT coalesce(min(mistake), ?) FROM mistake_moves WHERE game = ? AND move = ? AND move >= 0",
			m.id, game, m.move).Scan(&m.id)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`
			INSERT INTO mistakes VALUES (:id, :picture, :changed, :streak, :due, :dismissed)
			ON CONFLICT DO UPDATE SET picture = coalesce(picture, :picture), dismissed = max(dismissed, :dismissed);

			UPDATE mistakes SET changed = :changed, streak = :streak, due = :due
			WHERE id = :id AND (:changed, :streak, coalesce(:due, 0)) > (changed, streak, coalesce(due, 0));

			UPDATE mistakes SET due = NULL WHERE id = :id AND dismissed;

			-- An unknown move is noted only if the mistake has no place in this game, or in any if the game is unknown too.
			INSERT OR IGNORE INTO mistake_moves SELECT :game, :move, :id
			WHERE :move >= 0
				OR :move NOT NULL AND NOT EXISTS (SELECT 1 FROM mistake_moves WHERE mistake = :id AND (game = :game OR :game = 0))`,
			sql.Named("id", m.id), sql.Named("picture", m.diagram), sql.Named("changed", m.changed),
			sql.Named("streak", m.streak), sql.Named("due", m.due), sql.Named("dismissed", m.dismissed),
			sql.Named("game", game), sql.Named("move", m.move))
		if err != nil {
			return err
		}
	}
	return nil
}
