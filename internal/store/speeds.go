package store

import (
	"database/sql"
	"slices"
	"time"

	"minesweeper/internal/game/history"
	"minesweeper/internal/game/round"
)

const (
	// chartedGames is how far back the statistics' speeds go.
	chartedGames = 200
	// noGame is the id of no game.
	noGame = 0
)

// lastSpeeds returns the speeds of a mode's last games, leaving one game out.
func lastSpeeds(db *sql.DB, m history.Mode, count int, except int64) (history.Speeds, error) {
	speeds, err := collect(db, scanSpeed, `
		SELECT ended, result = 'won', time_ms, bbbv, solved, left_clicks, right_clicks, chords, rate
		FROM games WHERE `+finishedInMode+`
		AND `+isAveraged+` AND rate > 0 AND id != ?
		ORDER BY ended DESC, id DESC LIMIT ?`, modeArgs(m, except, count)...)
	slices.Reverse(speeds)
	return speeds, err
}

func scanSpeed(rows *sql.Rows) (history.Speed, error) {
	var s history.Speed
	var ended, ms int64
	var score round.Score
	err := rows.Scan(&ended, &s.Won, &ms, &score.BBBV, &score.Solved, &score.Left, &score.Right, &score.Chord, &s.Rate)
	score.Time = time.Duration(ms) * time.Millisecond
	s.Time, s.Efficiency = score.Estimated(), score.Efficiency()
	s.Weight = score.SolvedShare()
	s.Ended = time.UnixMilli(ended)
	return s, err
}
