package store

import (
	"database/sql"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// A game's figures follow from its moves, and are saved with them. The first
// release saved none, so its games get theirs with their reports.

// speed returns the 3BV/s of a win, or of a loss that got far enough. Otherwise it is 0.
func speed(result round.Result, score round.Score) float64 {
	if result == round.Won || result == round.Lost && score.Cleared() >= account.MinCleared {
		return score.Rate()
	}
	return 0
}

func openedCells(r *round.Round) int { return r.Size.Cells() - r.Size.Mines - r.Game().SafeLeft() }

func saveFigures(tx *sql.Tx, id int64, r *round.Round, s round.Score) error {
	_, err := tx.Exec(`
		UPDATE games SET measured = 1, solved = ?, opened = ?, left_clicks = ?, right_clicks = ?, chords = ?,
			wasted_clicks = ?, no_flags = ?, rate = ?
		WHERE id = ?`,
		s.Solved, openedCells(r), s.Left, s.Right, s.Chord, s.Wasted, s.NoFlags, speed(r.Result(), s), id)
	return err
}

// measure gives an entry the figures that were not saved with it. A damaged game stays without.
func measure(db *sql.DB, e *history.Entry) {
	if g, err := load(db, e.ID); err == nil {
		e.Measured = true
		e.Score = g.Round.Score()
		e.Opened = g.Round.Opened()
	}
}
