package account

// Where the time of a typical game goes, and which part of it is worth advice.

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"
)

// standardErrors is how far a change must be from chance to be believed.
const standardErrors = 2

// Mean returns where the time of a whole game goes, or nil for too few games. A
// lost game weighs as much as it solved, and an odd game counts like the next worst.
func (games Games) Mean() Spent {
	if games.Counted() < GamesForMean {
		return nil
	}
	return games.withoutExtremes().plainMean()
}

func (games Games) plainMean() Spent {
	sum := Spent{}
	for _, g := range games {
		for reason, tally := range g.Spent {
			sum.Add(reason, tally)
		}
	}
	boards := games.boards()
	for reason, tally := range sum {
		sum[reason] = tally.times(1 / boards)
	}
	return sum
}

// withoutExtremes returns copies of the games in which no cost is above its ceiling.
func (games Games) withoutExtremes() Games {
	ceilings := map[Part]float64{}
	for _, part := range Costs(true) {
		ceilings[part] = games.ceiling(part)
	}
	capped := slices.Clone(games)
	for i, g := range games {
		capped[i].Spent = maps.Clone(g.Spent)
		for reason, tally := range g.Spent {
			ceiling, isCost := ceilings[reason.Part()]
			if lost, most := g.Spent.On(reason.Part()).Time.Seconds(), ceiling*g.Solved; isCost && lost > most {
				capped[i].Spent[reason] = tally.times(most / lost)
			}
		}
	}
	return capped
}

// ceiling returns the most seconds that a part took for a whole board, leaving out
// the worst games: one board's worth of them, or a tenth if that is more.
func (games Games) ceiling(part Part) float64 {
	type rate struct{ seconds, weight float64 }
	var rates []rate
	for _, g := range games {
		if g.Solved > 0 {
			rates = append(rates, rate{g.Spent.On(part).Time.Seconds() / g.Solved, g.Solved})
		}
	}
	slices.SortFunc(rates, func(a, b rate) int { return cmp.Compare(b.seconds, a.seconds) })
	boards := games.boards()
	toSkip := min(max(1, boards/10), boards/3) // a few short games make less than a board
	for _, r := range rates {
		toSkip -= r.weight
		if toSkip < 0 {
			return r.seconds
		}
	}
	return 0
}

// UseFlags reports whether most of the play was with flags.
func (games Games) UseFlags() bool {
	without := slices.DeleteFunc(slices.Clone(games), func(g Summary) bool { return !g.NoFlags })
	return without.boards() < games.boards()/2
}

// Costliest returns the part to give advice on. See [Games.CostliestOf].
func (games Games) Costliest() Part { return games.CostliestOf(Costs(games.UseFlags())) }

// CostliestOf returns the largest of some parts in [Games.Mean]. It is empty if that
// is too small for advice, or if there are too few games.
func (games Games) CostliestOf(parts []Part) Part {
	if games.Counted() < GamesForAdvice {
		return ""
	}
	mean := games.Mean()
	part := mean.Sorted(parts)[0]
	if mean.On(part).Time.Seconds() < minShare(part)*mean.Total().Seconds() {
		return ""
	}
	return part
}

// minShare returns the share of a game's time below which a cost is not worth
// advice. Even faultless play spends up to 6% on travel, and as much on reading.
func minShare(part Part) float64 {
	if part == Travel || part == Reading {
		return 0.07
	}
	return 0.04
}

// Changes returns by how much each cost has grown since some earlier games. It
// leaves out a change that could be chance.
func (games Games) Changes(before Games) map[Part]time.Duration {
	if min(games.Counted(), before.Counted()) < GamesForAdvice {
		return nil
	}
	games, before = games.withoutExtremes(), before.withoutExtremes()
	mean, earlierMean := games.plainMean(), before.plainMean()
	changes := map[Part]time.Duration{}
	for _, part := range Costs(true) {
		now, then := mean.On(part).Time, earlierMean.On(part).Time
		if (now - then).Abs().Seconds() > math.Hypot(games.margin(part, now), before.margin(part, then)) {
			changes[part] = now - then
		}
	}
	return changes
}

// margin returns how many seconds the mean of a part may be off by chance.
func (games Games) margin(part Part, mean time.Duration) float64 {
	squares, n := 0.0, float64(len(games))
	for _, g := range games {
		deviation := g.Spent.On(part).Time.Seconds() - mean.Seconds()*g.Solved
		squares += deviation * deviation
	}
	return standardErrors * math.Sqrt(squares*n/(n-1)) / games.boards()
}
