package store

import (
	"database/sql"
	"strings"
)

// learningTable says how one of Learn's tables is merged. Each rule gives the same
// result in any order, and when it is repeated.
type learningTable struct {
	columns []columnKind
	read    string // from the other database
	merge   string // a row of that into this one
}

// columnKind is what a column from another database may hold.
type columnKind uint8

const (
	textColumn     columnKind = iota // printable ASCII, as all topics and pictures are
	hashColumn                       // any integer
	countColumn                      // a count or a date
	realColumn                       // any real number
	optionalColumn                   // an integer, or null
)

// settleShares credits a database with the solved puzzles that no share has yet.
const settleShares = `
	INSERT INTO solved_shares
	SELECT topic, (SELECT name FROM this_database),
		solved - (SELECT coalesce(sum(solved), 0) FROM solved_shares WHERE topic = topics.topic) AS unsettled
	FROM topics WHERE unsettled > 0
	ON CONFLICT DO UPDATE SET solved = solved + excluded.solved`

var learningTables = []learningTable{
	{
		[]columnKind{textColumn, countColumn},
		"SELECT topic, done != 0 FROM topics",
		"INSERT INTO topics (topic, done) VALUES (?, ?) ON CONFLICT DO UPDATE SET done = max(done, excluded.done)",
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
		[]columnKind{hashColumn},
		"SELECT mistake FROM dismissed",
		"INSERT OR IGNORE INTO dismissed VALUES (?)",
	},
	{
		[]columnKind{hashColumn, countColumn, countColumn, optionalColumn},
		"SELECT mistake, changed, streak, CAST(due AS INTEGER) FROM mistake_progress",
		`INSERT INTO mistake_progress VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET changed = excluded.changed, streak = excluded.streak, due = excluded.due
		WHERE (excluded.changed, excluded.streak, coalesce(excluded.due, 0)) > (changed, streak, coalesce(due, 0))`,
	},
	{
		// The mistakes of a game are found again when it is analysed here. These are the
		// others, as from a replay that was only reviewed. They show once all games have a report.
		[]columnKind{hashColumn, countColumn, optionalColumn, textColumn},
		`SELECT id, streak, CAST(due AS INTEGER), picture FROM mistakes
		WHERE id NOT IN (SELECT mistake FROM mistake_games)
			AND NOT EXISTS (SELECT 1 FROM games WHERE result IN ('won', 'lost') AND games.id NOT IN (SELECT game FROM reports))`,
		"INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?)",
	},
}

// applyMerged brings the tables that Learn reads into line with the merged ones.
const applyMerged = `
	UPDATE topics SET solved = (SELECT coalesce(sum(solved), 0) FROM solved_shares WHERE topic = topics.topic);
	DELETE FROM mistakes WHERE id IN dismissed;
	UPDATE mistakes SET streak = p.streak, due = p.due FROM mistake_progress AS p WHERE p.mistake = id`

// learning is another database's rows of each of [learningTables].
type learning [][][]any

// readLearning reads a private copy, which it changes.
func readLearning(db *sql.DB) (learning, error) {
	if _, err := db.Exec(settleShares); err != nil {
		return nil, err
	}
	var all learning
	for _, table := range learningTables {
		rows, err := collect(db, table.scan, table.read)
		if err != nil {
			return nil, err
		}
		all = append(all, rows)
	}
	return all, nil
}

func (t learningTable) scan(rows *sql.Rows) ([]any, error) {
	values := make([]any, len(t.columns))
	fields := make([]any, len(t.columns))
	for i := range values {
		fields[i] = &values[i]
	}
	if err := rows.Scan(fields...); err != nil {
		return nil, err
	}
	for i, kind := range t.columns {
		if !kind.allows(values[i]) {
			return nil, errSourceDamaged
		}
	}
	return values, nil
}

func (k columnKind) allows(value any) bool {
	switch value := value.(type) {
	case string:
		return k == textColumn && !strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' })
	case int64:
		return k == hashColumn || k == optionalColumn || k == countColumn && inRange(value)
	case float64:
		return k == realColumn
	case nil:
		return k == optionalColumn
	default:
		return false
	}
}

func (l learning) mergeInto(tx *sql.Tx) error {
	if _, err := tx.Exec(settleShares); err != nil {
		return err
	}
	for i, table := range learningTables {
		for _, row := range l[i] {
			if _, err := tx.Exec(table.merge, row...); err != nil {
				return err
			}
		}
	}
	_, err := tx.Exec(applyMerged)
	return err
}
