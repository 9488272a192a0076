package store

// A game's figures follow from its moves, and are saved with them. A game of
// version 1 has none, and a loss has no cause if the program was killed first.
// A query measures those that it needs. The rest are left to backlog.go, and a
// newer loss to [Store.SaveStudy].

import (
	"database/sql"
	"slices"

	"minesweeper/internal/game/round"
)

const (
	// leastCleared is the share of a board from which a loss says something of speed.
	leastCleared = 0.1
	// gamesPerCommit keeps a long measuring from shutting out other copies.
	gamesPerCommit = 200
	// lacksFigures is [Entry.lacksFigures] as a condition.
	lacksFigures = "(NOT measured OR result = 'lost' AND cause = '')"
)

func (e Entry) lacksFigures() bool {
	return !e.Measured || e.Result == round.Lost && e.Cause == Cause{}
}

// speed returns the 3BV/s of a win, or of a loss that got far enough. Otherwise it is 0.
func speed(result round.Result, score round.Score) float64 {
	if result == round.Won || result == round.Lost && score.Cleared() >= leastCleared {
		return score.Rate()
	}
	return 0
}

// figures are what a game's moves tell.
type figures struct {
	score  round.Score
	opened int
	speed  float64
}

func figuresOf(r *round.Round) figures {
	score := r.Score()
	return figures{
		score:  score,
		opened: r.Size.Cells() - r.Size.Mines - r.Game().SafeLeft(),
		speed:  speed(r.Result(), score),
	}
}

// setFigures goes with [figures.args]. More conditions may follow it.
const setFigures = `
	UPDATE games SET measured = 1, solved = ?, opened = ?, left_clicks = ?, right_clicks = ?, chords = ?,
		wasted_clicks = ?, no_flags = ?, rate = ?
	WHERE id = ?`

func (f figures) args(id int64) []any {
	s := f.score
	return []any{s.Solved, f.opened, s.Left, s.Right, s.Chord, s.Wasted, s.NoFlags, f.speed, id}
}

// measurement is all that a stored game can lack.
type measurement struct {
	id int64
	figures
	cause Cause
}

// measure replays the games, and leaves out damaged ones. It needs no database.
func measure(rows []gameRow) []measurement {
	var all []measurement
	for _, row := range rows {
		g, err := row.replay()
		if err == nil {
			all = append(all, measurement{id: row.id, figures: figuresOf(&g.Round), cause: CauseOf(&g.Round)})
		}
	}
	return all
}

func saveMeasurements(tx *sql.Tx, all []measurement) error {
	// A game that was saved meanwhile has newer figures.
	saveFigures, err := tx.Prepare(setFigures + " AND NOT measured")
	if err != nil {
		return err
	}
	saveCause, err := tx.Prepare(setCause)
	if err != nil {
		return err
	}
	for _, m := range all {
		if _, err := saveFigures.Exec(m.args(m.id)...); err != nil {
			return err
		}
		if m.cause == (Cause{}) {
			continue
		}
		if _, err := saveCause.Exec(m.cause.args(m.id)...); err != nil {
			return err
		}
	}
	return nil
}

// fillIn measures those of the games that need it. The figures are kept for the
// next time, unless the database cannot be written.
func fillIn(db *sql.DB, games []Entry, needs func(Entry) bool) error {
	var ids []int64
	byID := map[int64]*Entry{}
	for i, e := range games {
		if needs(e) {
			ids = append(ids, e.ID)
			byID[e.ID] = &games[i]
		}
	}
	writable := true
	for batch := range slices.Chunk(ids, gamesPerCommit) {
		rows, err := readRows(db, batch...)
		if err != nil {
			return err
		}
		measured := measure(rows)
		for _, m := range measured {
			byID[m.id].take(m)
		}
		if writable {
			writable = transact(db, func(tx *sql.Tx) error { return saveMeasurements(tx, measured) }) == nil
		}
	}
	return nil
}

func (e *Entry) take(m measurement) {
	e.Measured = true
	e.Score = m.score
	e.opened = m.opened
	e.Cause = m.cause
	e.hideBoard()
}
