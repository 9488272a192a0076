package history

// minTrendGames is the fewest games that are worth comparing with as many before them.
const minTrendGames = 3

// Trend returns the mean 3BV/s of the last games, up to some number, and that of as
// many before them. With too few to compare, it returns the mean of all, and 0.
func (s Speeds) Trend(most int) (rate, before float64) {
	games := min(most, len(s)/2)
	if games < minTrendGames {
		return s.Mean(), 0
	}
	first := len(s) - games
	return s[first:].Mean(), s[first-games : first].Mean()
}
