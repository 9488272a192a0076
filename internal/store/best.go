package store

import (
	"database/sql"
	"slices"
	"time"
)

const (
	// bestTimes is how many of a mode's fastest wins are listed.
	bestTimes = 10
	// noFlagsSearch bounds how many wins are measured to find those without flags.
	noFlagsSearch = 50
)

// Wins is a choice among the ranked wins.
type Wins uint8

// The choices.
const (
	AllWins Wins = iota
	StrictWins
	// NoFlagsWins may be a list that stops early, until the backlog is done.
	NoFlagsWins
)

// BestTimes returns a mode's ten fastest ranked wins of a kind, with figures.
func (s *Store) BestTimes(m Mode, wins Wins) ([]Entry, error) {
	return read(s, func(db *sql.DB) ([]Entry, error) { return s.bestTimes(db, m, wins) })
}

func (s *Store) bestTimes(db *sql.DB, m Mode, wins Wins) ([]Entry, error) {
	const ranked, fastest = "WHERE ranked AND " + inMode, " ORDER BY time_ms, id LIMIT ?"
	switch wins {
	case StrictWins:
		return s.entriesWithFigures(db, ranked+" AND strict"+fastest, m.args(bestTimes)...)
	case NoFlagsWins:
		games, err := s.entriesWithFigures(db, ranked+" AND (no_flags OR NOT measured)"+fastest, m.args(noFlagsSearch)...)
		games = slices.DeleteFunc(games, func(e Entry) bool { return !e.NoFlags })
		return games[:min(len(games), bestTimes)], err
	default:
		return s.entriesWithFigures(db, ranked+fastest, m.args(bestTimes)...)
	}
}

// BestOfEach returns the best time of each mode that has a ranked win.
func (s *Store) BestOfEach() (map[Mode]time.Duration, error) {
	return read(s, func(db *sql.DB) (map[Mode]time.Duration, error) {
		totals, err := allTotals(db)
		if err != nil {
			return nil, err
		}
		best := map[Mode]time.Duration{}
		for _, t := range totals {
			if t.Ranked == 0 {
				continue
			}
			times, err := collect(db, scanDuration, "SELECT time_ms FROM games WHERE ranked AND "+inMode+" ORDER BY time_ms LIMIT 1", t.args()...)
			if err != nil {
				return nil, err
			}
			if len(times) > 0 {
				best[t.Mode] = times[0]
			}
		}
		return best, nil
	})
}
