package solver

// Looking two guesses ahead. A candidate is scored by the chance of surviving
// it and the move after it: for each number it could show, the position is
// counted again and its safest useful cells are found. That is up to nine
// counts a candidate, cut short once it cannot beat the best so far.

import "context"

// maxLookAheadWork bounds one look ahead to some 50 ms.
const maxLookAheadWork = 8 << 20

func (t *Tracker) lookAhead(ctx context.Context, candidates []candidate) index {
	best, bestScore, work := candidates[0].at, 0.0, 0
	for _, c := range candidates {
		if work > maxLookAheadWork || ctx.Err() != nil {
			break
		}
		score := 0.0
		unseen := c.safety // the chance of the numbers not tried yet
		weight := 1 + c.bonus
		known := -t.grid[c.at].need
		for number := known; number <= known+ones(t.grid[c.at].around); number++ {
			if unseen <= epsilon || (score+unseen)*weight <= bestScore {
				break
			}
			next := t.fork()
			next.show(c.at, number)
			if next.count(ctx) && next.counter.exact {
				likelihood := next.share(t)
				unseen -= likelihood
				score += likelihood * next.nextGuessScore()
			}
			work += next.counter.work
		}
		score *= weight
		if score > bestScore+epsilon {
			best, bestScore = c.at, score
		}
	}
	return best
}

// nextGuessScore rates a counted position from 0 to 1 by its two safest useful
// cells: having a second good move is worth a little.
func (t *Tracker) nextGuessScore() float64 {
	const secondWeight = 0.2
	var best, second float64
	offer := func(safety float64) {
		second = max(second, min(best, safety))
		best = max(best, safety)
	}
	consider := func(i index, safety float64) {
		if safety > second && !t.isUninformative(i) {
			offer(safety)
		}
	}
	c := &t.counter
	for _, i := range t.found {
		consider(i, 1)
	}
	for _, cell := range c.cells {
		consider(cell.at, 1-c.boxes[cell.box].risk)
	}
	for range min(c.outsideCells, 2) {
		offer(1 - c.outside)
	}
	switch {
	case best == 0:
		return t.blindWinChance()
	case second == 0:
		return best
	default:
		return (1-secondWeight)*best + secondWeight*second
	}
}
