package account

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/learn/topic"
)

// Games are the summaries of games that were played without help, newest first.
type Games []Summary

// Reading returns how a topic went. Each game's median stands for all its moves.
func (games Games) Reading(t topic.Topic) Reading {
	var times []time.Duration
	for _, g := range games {
		reading := g.Topics[t]
		times = append(times, slices.Repeat([]time.Duration{reading.Median}, reading.Met)...)
	}
	return Reading{Met: len(times), Median: Median(times)}
}

// LostTo returns how many of the games were lost on a topic.
func (games Games) LostTo(t topic.Topic) int {
	lost := 0
	for _, g := range games {
		if g.LostTo == t {
			lost++
		}
	}
	return lost
}

// CostliestTopic weighs a topic by the time that it takes beyond a move by one
// number, and the time of the games thrown away on it. It is empty for too few games.
func (games Games) CostliestTopic() topic.Topic {
	const enough = 5
	if len(games) < enough {
		return ""
	}
	pace := games.Reading(topic.OneNumber).Median
	price := map[topic.Topic]time.Duration{}
	for _, t := range topic.Steps() {
		reading := games.Reading(t)
		price[t] = time.Duration(reading.Met) * max(reading.Median-pace, 0)
	}
	for _, g := range games {
		if g.Cause.IsMistake() {
			price[g.LostTo] += g.Time
		}
	}
	return slices.MaxFunc(topic.Steps(), func(a, b topic.Topic) int {
		return cmp.Or(cmp.Compare(price[a], price[b]), cmp.Compare(games.LostTo(a), games.LostTo(b)))
	})
}

// Median returns the middle of some times, or 0 if there are none. It sorts them.
func Median(times []time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}
