package solver

// Looking ahead. A candidate is scored by the chance of surviving it, times the
// outlook of the positions that it leads to: for each number that it could show,
// the position is counted again and rated (outlook.go). That is up to nine counts
// a candidate, cut short once it falls too far behind. The few that come close to
// the best are then scored one move deeper, for some sixty counts each.

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	// maxLookAheadWork bounds one look ahead to some 50 ms.
	maxLookAheadWork = 8 << 20

	// The finalists are the best candidates, if they have finalistRatio of the best score.
	maxFinalists  = 4
	finalistRatio = 0.97
	// maxNextGuesses is how many of the safest cells are tried as the guess after a finalist.
	maxNextGuesses = 3

	// Numbers that are rarer than minDeepShare get no deeper look. The last ones
	// are not counted at all if they add up to less than minShare.
	minDeepShare = 0.03
	minShare     = 0.002

	// laterWeight is the exponent of the outlook after a second guess. It is below
	// one because trouble that far off has often passed by then.
	laterWeight = 0.75
)

// lookAhead is one search for the best candidate.
type lookAhead struct {
	ctx  context.Context
	work int
}

func (l *lookAhead) outOfWork() bool { return l.work > maxLookAheadWork || l.ctx.Err() != nil }

// best returns the candidate with the best score.
func (l *lookAhead) best(t *Tracker, candidates []candidate) index {
	finalists := l.finalists(t, candidates)
	if len(finalists) == 0 {
		return candidates[0].at
	}
	if len(finalists) == 1 {
		return finalists[0].at
	}
	best, bestScore := finalists[0].at, 0.0
	for _, c := range finalists {
		if l.outOfWork() {
			break
		}
		weight := c.safety * (1 + c.bonus + certaintyWeight*l.certaintyGained(t, c.at))
		score := weight * l.after(t, c.at, bestScore/weight, l.deepOutlook)
		if score > bestScore+epsilon {
			best, bestScore = c.at, score
		}
	}
	return best
}

// finalists returns the candidates that are worth a deeper look, the best first.
// Of those with equal scores, which are mostly mirror images, it keeps the first.
func (l *lookAhead) finalists(t *Tracker, candidates []candidate) []candidate {
	var scored []candidate
	floor := 0.0
	for _, c := range candidates {
		if l.outOfWork() {
			break
		}
		weight := c.safety * (1 + c.bonus)
		c.score = weight * l.after(t, c.at, floor/weight, quickOutlook)
		if !slices.ContainsFunc(scored, func(other candidate) bool { return math.Abs(other.score-c.score) < epsilon }) {
			scored = append(scored, c)
		}
		floor = max(floor, c.score*finalistRatio)
	}
	scored = slices.DeleteFunc(scored, func(c candidate) bool { return c.score <= floor })
	slices.SortFunc(scored, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return scored[:min(len(scored), maxFinalists)]
}

// rater returns the outlook of a counted position, which follows a move with the given chance.
type rater func(t *Tracker, share float64) float64

// after returns the mean outlook once a cell has proved safe, if that is more than
// floor. Otherwise it returns zero.
func (l *lookAhead) after(t *Tracker, cell index, floor float64, rate rater) float64 {
	safety := 1 - t.risk(cell)
	total, unseen := 0.0, 1.0
	knownMines := -t.grid[cell].need
	for number := knownMines; number <= knownMines+ones(t.grid[cell].around) && unseen > minShare; number++ {
		if total+unseen <= floor {
			return 0
		}
		next := t.fork()
		next.found = append(next.found, t.found...)
		next.show(cell, number)
		if l.count(next) {
			share := next.share(t) / safety
			unseen -= share
			total += share * rate(next, share)
		}
	}
	if total == 0 {
		return 0
	}
	return total / (1 - unseen)
}

// count counts a fork, and reports whether it has exact odds.
func (l *lookAhead) count(t *Tracker) bool {
	fits := t.count(l.ctx)
	l.work += t.counter.work
	return fits && t.counter.exact
}

func quickOutlook(t *Tracker, _ float64) float64 { return t.prospect().outlook }

// deepOutlook rates a position by making its next move: a safe one if there is
// any, or else the best of its safest guesses.
func (l *lookAhead) deepOutlook(t *Tracker, share float64) float64 {
	prospect := t.prospect()
	if share < minDeepShare || prospect.safeCells == enoughSafeCells || l.outOfWork() {
		return prospect.outlook
	}
	if prospect.safeCells > 0 {
		return l.after(t, prospect.next, 0, quickOutlook)
	}
	guesses := t.candidates()
	l.work += len(t.grid)
	if len(guesses) == 0 || t.isUninformative(guesses[0].at) {
		return prospect.outlook
	}
	best := 0.0
	for _, c := range guesses[:min(len(guesses), maxNextGuesses)] {
		now := outlookFor(1 - c.safety)
		later := l.after(t, c.at, math.Pow(best/now, 1/laterWeight), quickOutlook)
		best = max(best, now*math.Pow(later, laterWeight))
	}
	return best
}

// certaintyGained returns how much the variance of the other frontier cells falls
// when a cell proves safe. That helps long after the moves that are looked at.
func (l *lookAhead) certaintyGained(t *Tracker, cell index) (gain float64) {
	next := t.fork()
	next.settle(cell, safe)
	if !l.count(next) {
		return 0
	}
	for _, other := range t.counter.cells {
		if other.at != cell {
			before, after := t.risk(other.at), next.risk(other.at)
			gain += before*(1-before) - after*(1-after)
		}
	}
	return gain
}
