package store

import (
	"database/sql"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/database"
	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

// figures follow from a game's moves, and are saved with them. The first release
// saved none, so its games get theirs with their reports.
type figures struct {
	round.Score
	speed float64 // the 3BV/s of a win, or of a loss that got far enough; otherwise 0
}

func figuresOf(r *round.Round, score round.Score) figures {
	f := figures{Score: score}
	if r.Result() == round.Won || r.Result() == round.Lost && score.SolvedShare() >= account.MinSolved {
		f.speed = score.Rate()
	}
	return f
}

func saveFigures(tx *database.Tx, id int64, f figures) error {
	_, err := tx.Exec(`
		UPDATE games SET measured = 1, solved = :solved, opened = :opened, rate = :rate, no_flags = :no_flags,
			left_clicks = :left, right_clicks = :right, chords = :chords, wasted_clicks = :wasted
		WHERE id = :id`,
		sql.Named("id", id),
		sql.Named("solved", f.Solved),
		sql.Named("opened", f.Opened),
		sql.Named("rate", f.speed),
		sql.Named("no_flags", f.NoFlags),
		sql.Named("left", f.Left),
		sql.Named("right", f.Right),
		sql.Named("chords", f.Chord),
		sql.Named("wasted", f.Wasted),
	)
	return err
}

// measure gives an entry the figures that were not saved with it. A damaged game stays without.
func measure(db *sql.DB, e *history.Entry) {
	if g, err := load(db, e.ID); err == nil {
		e.Measured = true
		e.Score = g.Round.Score()
	}
}
