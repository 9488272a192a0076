package history

import "time"

// averageSpans are the numbers of games that averages are taken over.
var averageSpans = []int{5, 12, 50}

// Speed is how fast a game went that counts: a ranked win, or a loss that would
// have been one and solved a tenth of the 3BV.
type Speed struct {
	Rate       float64
	Time       time.Duration // for the whole board, at that rate
	Efficiency float64
	Weight     float64 // in an average: the share of the 3BV that was solved
	Won        bool
}

// Speeds are oldest first.
type Speeds []Speed

// Mean returns the mean 3BV/s, or 0 without games.
func (s Speeds) Mean() float64 { return s.MeanOf(func(game Speed) float64 { return game.Rate }) }

// MeanOf returns the mean of a figure, or 0 without games. Openings are quick, so a
// short game weighs little: otherwise dying early would look like getting faster.
func (s Speeds) MeanOf(figure func(Speed) float64) float64 {
	var sum, weights float64
	for _, game := range s {
		sum += game.Weight * figure(game)
		weights += game.Weight
	}
	if weights == 0 {
		return 0
	}
	return sum / weights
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
