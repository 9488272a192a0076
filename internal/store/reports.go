package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/database"
	"minesweeper/internal/game/round"
)

// The store's side of the background analysis: it hands out the games that lack
// a report, and keeps the reports that come back.

// Batch is some won or lost games that wait for a report, newest first.
type Batch struct {
	Games []Unreported
	// Next is the id at which the search goes on, or 0 after the oldest game.
	Next int64

	version    int
	generation int // of the database that the ids are from
}

// Unreported is a game in a [Batch].
type Unreported struct{ row gameRow }

// Round replays the game, which needs no database. It fails if the game is damaged.
func (u Unreported) Round() (*round.Round, error) {
	g, err := u.row.replay()
	if err != nil {
		return nil, err
	}
	return &g.Round, nil
}

// Report is what the analysis found in a game, or why it failed.
type Report struct {
	Round    *round.Round
	Score    round.Score
	Summary  account.Summary
	Mistakes []Mistake
	Failure  error
}

// lacksReport is the condition on a game that waits for a report. It takes the version.
const lacksReport = "result IN ('won', 'lost') AND NOT EXISTS (SELECT 1 FROM reports WHERE game = id AND version >= ?)"

// Unreported returns up to limit games, from an id down, whose report is missing
// or older than a version. It searches only a short range of ids, so that it never
// holds the database for long, and so a batch may be empty before the last.
func (s *Store) Unreported(version int, from int64, limit int) (Batch, error) {
	const searched = 500
	return read(s, func(db *sql.DB) (Batch, error) {
		batch := Batch{version: version, generation: s.db.Generation()}
		err := database.QueryRow(db, "SELECT min(coalesce(max(id), 0), ?) FROM games", from).Scan(&from)
		if err != nil {
			return batch, err
		}
		batch.Next = max(from-searched, 0)
		rows, err := readRows(db, `
			WHERE id > ? AND id <= ? AND `+lacksReport+`
			ORDER BY id DESC LIMIT ?`, batch.Next, from, version, limit)
		for _, row := range rows {
			if row.isAltered {
				return Batch{}, database.ErrDamaged
			}
			batch.Games = append(batch.Games, Unreported{row})
		}
		if len(rows) == limit {
			batch.Next = rows[limit-1].id - 1
		}
		return batch, err
	})
}

// CountUnreported returns how many games have no report of a version yet.
func (s *Store) CountUnreported(version int) (int, error) {
	return read(s, func(db *sql.DB) (count int, err error) {
		err = database.QueryRow(db, "SELECT count(*) FROM games WHERE "+lacksReport, version).Scan(&count)
		return count, err
	})
}

// SaveReports stores a report for each game of a batch, all or none. It waits on
// the disk and is never queued: what it cannot store is simply analysed again.
func (s *Store) SaveReports(batch Batch, reports []Report, now time.Time) error {
	return s.db.TryChange(func(tx *database.Tx) error {
		if batch.generation != s.db.Generation() {
			return fs.ErrNotExist
		}
		for i, report := range reports {
			if err := saveReport(tx, batch.Games[i].row, batch.version, report, now); err != nil {
				return err
			}
		}
		return nil
	})
}

const replaceReport = "REPLACE INTO reports VALUES (?1, ?2, ?3, ?4, crc(?1, ?2, ?3, ?4))"

// saveReport passes over a game that was played on or deleted since it was read.
func saveReport(tx *database.Tx, row gameRow, version int, report Report, now time.Time) error {
	var ended int64
	var measured bool
	err := database.QueryRow(tx, "SELECT coalesce(ended, 0), measured FROM games WHERE (id, started, time_ms, open) = (?, ?, ?, ?)",
		row.id, row.started, row.ms, row.open).Scan(&ended, &measured)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	if report.Failure != nil {
		_, err := tx.Exec(replaceReport, row.id, version, nil, report.Failure.Error())
		return err
	}
	if !measured {
		if err := saveFigures(tx, row.id, figuresOf(report.Round, report.Score)); err != nil {
			return err
		}
	}
	if err := saveMistakes(tx, row.id, report.Mistakes, time.UnixMilli(ended), now); err != nil {
		return err
	}
	return saveSummary(tx, row.id, version, report.Summary)
}

func saveSummary(tx *database.Tx, id int64, version int, summary account.Summary) error {
	text, err := json.Marshal(summary)
	if err != nil {
		return err
	}
	_, err = tx.Exec(replaceReport, id, version, string(text), "")
	if err != nil || summary.Cause == "" {
		return err
	}
	blame := "luck"
	if summary.Cause.IsMistake() {
		blame = "mistake"
	}
	_, err = tx.Exec("UPDATE games SET cause = ?, poor_guess = 0, blame = ? WHERE id = ?", summary.Cause, blame, id)
	return err
}

// RecentGames returns the summaries of the last 500 games that the coach counts, of any mode.
func (s *Store) RecentGames() (account.Games, error) {
	return read(s, func(db *sql.DB) (account.Games, error) {
		return summaries(db, "WHERE "+isCoached+" ORDER BY started DESC, id DESC LIMIT 500")
	})
}

// coachedIn returns the summaries of the last games of a size that the coach counts, in any mode.
func coachedIn(db *sql.DB, size engine.Size, limit int) (account.Games, error) {
	// Each kind of board is read apart, because only then does an index give its games in order.
	const last = `SELECT id FROM (
		SELECT id FROM games WHERE ended NOT NULL AND ` + isCoached + `
		AND (width, height, mines, no_guess) = (?1, ?2, ?3, %d) ORDER BY ended DESC, id DESC LIMIT ?4)`
	selection := fmt.Sprintf("WHERE id IN ("+last+" UNION ALL "+last+") ORDER BY ended DESC, id DESC LIMIT ?4", 0, 1)
	return summaries(db, selection, size.Width, size.Height, size.Mines, limit)
}

// summaries returns the summaries of the games that the end of a query selects, as far
// as they have been analysed. A damaged one is left out until it has been analysed again.
func summaries(db *sql.DB, selection string, args ...any) (account.Games, error) {
	type report struct {
		game    int64
		summary []byte
	}
	scan := func(rows *sql.Rows) (r report, err error) {
		err = rows.Scan(&r.game, &r.summary)
		return r, err
	}
	reports, err := database.Collect(db, scan, `
		SELECT game, iif(`+isBadReport+`, NULL, summary) FROM (SELECT id, ended FROM games `+selection+`) JOIN reports ON game = id
		WHERE summary NOT NULL OR `+isBadReport+` ORDER BY ended DESC, id DESC`, args...)
	var games account.Games
	for _, r := range reports {
		var summary account.Summary
		if json.Unmarshal(r.summary, &summary) == nil {
			games = append(games, summary)
		} else {
			_, _ = db.Exec("DELETE FROM reports WHERE game = ?", r.game) // if this cannot write, a later read does
		}
	}
	return games, err
}
