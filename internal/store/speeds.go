package store

import (
	"database/sql"
	"math"
	"slices"
	"time"

	"minesweeper/internal/game/round"
)

const (
	// chartedGames is how far back the statistics' speeds go.
	chartedGames = 200
	// noGame is the id of no game.
	noGame = 0
)

// averageSpans are the numbers of games that averages are taken over.
var averageSpans = []int{5, 12, 50}

// Speed is the 3BV/s of a game that counts: a ranked win, or a loss that would
// have been one and cleared a tenth of the board.
type Speed struct {
	Rate  float64
	Won   bool
	Ended time.Time
}

// Speeds are oldest first.
type Speeds []Speed

// Mean returns the mean 3BV/s, or 0 without games.
func (s Speeds) Mean() float64 {
	sum := 0.0
	for _, game := range s {
		sum += game.Rate
	}
	return sum / float64(max(len(s), 1))
}

func (s Speeds) winRate() float64 {
	wins := 0
	for _, game := range s {
		if game.Won {
			wins++
		}
	}
	return float64(wins) / float64(max(len(s), 1))
}

// Average is the mean 3BV/s of the last few games that count.
type Average struct {
	Games   int
	Rate    float64 // 0 until there are that many
	WinRate float64 // among them
	Before  float64 // the rate of as many games before those, or 0
}

// Averages returns those of the last 5, 12 and 50 games.
func (s Speeds) Averages() []Average {
	var all []Average
	for _, games := range averageSpans {
		average := Average{Games: games}
		first := len(s) - games
		if first >= 0 {
			average.Rate = s[first:].Mean()
			average.WinRate = s[first:].winRate()
		}
		if first >= games {
			average.Before = s[first-games : first].Mean()
		}
		all = append(all, average)
	}
	return all
}

// lastSpeeds returns those of a mode's last games other than except. It reads
// back a page at a time, since a loss may not count once it is measured.
func (s *Store) lastSpeeds(db *sql.DB, m Mode, count int, except int64) (Speeds, error) {
	const page = "WHERE " + finishedInMode + `
		AND origin != 'known' AND NOT assisted AND NOT left_in_view
		AND (rate > 0 OR result = 'lost' AND NOT measured)
		AND id != ? AND (ended, id) < (?, ?)
		ORDER BY ended DESC, id DESC LIMIT ?`
	isUnmeasuredLoss := func(e Entry) bool { return e.Result == round.Lost && !e.Measured }
	var speeds Speeds
	oldest := Entry{ended: math.MaxInt64}
	for len(speeds) < count {
		wanted := count - len(speeds)
		games, err := s.entries(db, page, m.args(except, oldest.ended, oldest.ID, wanted)...)
		if err != nil {
			return nil, err
		}
		if err := fillIn(db, games, isUnmeasuredLoss); err != nil {
			return nil, err
		}
		for _, e := range games {
			if rate := speed(e.Result, e.Score); rate > 0 {
				speeds = append(speeds, Speed{Rate: rate, Won: e.Result == round.Won, Ended: time.UnixMilli(e.ended)})
			}
			oldest = e
		}
		if len(games) < wanted {
			break
		}
	}
	slices.Reverse(speeds)
	return speeds, nil
}
