package account

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/analysis/topic"
)

const (
	// Span is how many games the coach looks back over.
	Span = 50
	// GamesForMean is how many games it takes to give a mean.
	GamesForMean = 5
	// GamesForAdvice is how many games it takes to name what costs most.
	GamesForAdvice = 10
	// MinSolved is the share of the 3BV from which a loss says something of speed.
	MinSolved = 0.1
)

// Games are the summaries of games that were played without help and got past
// their start, newest first.
type Games []Summary

// Split returns the last [Span] games, and as many before them.
func (games Games) Split() (recent, before Games) {
	split := min(len(games), Span)
	return games[:split], games[split:min(len(games), 2*Span)]
}

// Counted returns how many of the games got far enough to say something of speed.
func (games Games) Counted() int {
	return games.count(func(g Summary) bool { return g.Solved >= MinSolved })
}

// LostTo returns how many of the games were lost on a topic.
func (games Games) LostTo(t topic.Topic) int {
	return games.count(func(g Summary) bool { return g.LostTo == t })
}

// MostMisread returns the topic on which most games were lost by a mistake, and how many.
func (games Games) MostMisread() (topic.Topic, int) {
	misread := func(t topic.Topic) int {
		return games.count(func(g Summary) bool { return g.LostTo == t && g.Cause.IsMistake() })
	}
	worst := slices.MaxFunc(topic.Steps(), func(a, b topic.Topic) int { return misread(a) - misread(b) })
	return worst, misread(worst)
}

func (games Games) count(test func(Summary) bool) int {
	count := 0
	for _, g := range games {
		if test(g) {
			count++
		}
	}
	return count
}

// boards returns how many whole boards the games add up to.
func (games Games) boards() float64 {
	boards := 0.0
	for _, g := range games {
		boards += g.Solved
	}
	return boards
}

// TopicTime returns how long a topic took: the moves that needed it, their median,
// and what it loses in a whole game. Each game's median stands for all its moves.
func (games Games) TopicTime(t topic.Topic) TopicTime {
	var times []time.Duration
	var lost time.Duration
	for _, g := range games {
		one := g.Topics[t]
		times = append(times, slices.Repeat([]time.Duration{one.Median}, one.Met)...)
		lost += one.Lost
	}
	if lost > 0 {
		lost = time.Duration(float64(lost) / max(games.boards(), MinSolved))
	}
	return TopicTime{Met: len(times), Median: Median(times), Lost: lost}
}

// SlowestTopics returns the topics that need reading, the one that loses most time first.
func (games Games) SlowestTopics() []topic.Topic {
	lost := map[topic.Topic]time.Duration{}
	topics := slices.DeleteFunc(topic.Steps(), func(t topic.Topic) bool { return !t.NeedsReading() })
	for _, t := range topics {
		lost[t] = games.TopicTime(t).Lost
	}
	slices.SortStableFunc(topics, func(a, b topic.Topic) int { return cmp.Compare(lost[b], lost[a]) })
	return topics
}

// OftenMisread returns the topic of [Games.MostMisread] if a few games were lost on
// it, and otherwise nothing.
func (games Games) OftenMisread() topic.Topic {
	const enough = 3
	worst, count := games.MostMisread()
	if count < enough || worst == topic.Guessing {
		return ""
	}
	return worst
}
