package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/learn/topic"
)

// Costs are the totals of the timed games that have been analysed.
type Costs struct {
	Games  int
	Topics map[topic.Topic]Cost
}

// Cost is what a topic has cost in games.
type Cost struct {
	Met    int           // moves at which it was the easiest step open
	Median time.Duration // of those moves
	Lost   int           // games
	Wasted time.Duration // the time of those that were not lost to bad luck
}

// Costs returns what each topic has cost.
func (s *Store) Costs() (Costs, error) {
	return read(s, func(db *sql.DB) (Costs, error) {
		costs := Costs{Topics: map[topic.Topic]Cost{}}
		if err := db.QueryRow("SELECT timed_games FROM learner").Scan(&costs.Games); err != nil {
			return costs, err
		}
		for _, t := range topic.Steps() {
			cost, err := costOf(db, t)
			if err != nil {
				return costs, err
			}
			costs.Topics[t] = cost
		}
		return costs, nil
	})
}

// tally is how many moves took one time.
type tally struct {
	ms    int64
	moves int
}

func costOf(db *sql.DB, t topic.Topic) (Cost, error) {
	var cost Cost
	var wasted int64
	err := db.QueryRow("SELECT coalesce(sum(lost), 0), coalesce(sum(wasted_ms), 0) FROM topics WHERE topic = ?", t).
		Scan(&cost.Lost, &wasted)
	if err != nil {
		return cost, err
	}
	cost.Wasted = time.Duration(wasted) * time.Millisecond
	tallies, err := collect(db, func(rows *sql.Rows) (one tally, err error) {
		err = rows.Scan(&one.ms, &one.moves)
		return one, err
	}, "SELECT ms, moves FROM thinking WHERE topic = ? ORDER BY ms", t)
	for _, one := range tallies {
		cost.Met += one.moves
	}
	cost.Median = (timeOfMove(tallies, (cost.Met-1)/2) + timeOfMove(tallies, cost.Met/2)) / 2
	return cost, err
}

// timeOfMove returns the time of move n, from 0, when the quickest come first.
func timeOfMove(tallies []tally, n int) time.Duration {
	for _, one := range tallies {
		if n < one.moves {
			return time.Duration(one.ms) * time.Millisecond
		}
		n -= one.moves
	}
	return 0
}
