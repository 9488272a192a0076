package solver

// The outlook of a position says, from 0 to 1, how well the game is likely to go
// on from it. It is judged at a glance, from the safe cells that the position has
// and the guesses that would be left if those led nowhere, in one pass over the
// frontier.

import "math"

// These weights, and those of the look ahead and of 50/50s, were fitted to how
// often games were won after each of several guesses in the same position.
const (
	// The risk that waits at a dead end, from the two safest guesses: having a
	// second good one is worth a lot. They add up to over one, as more guesses may follow.
	safestWeight = 0.66
	secondWeight = 0.44
	// deadEndChance is how often a safe cell leads no further, when it has a mine beside it.
	deadEndChance = 0.6
	// With enoughSafeCells the game is taken to flow. Each one fewer adds missingCellRisk.
	enoughSafeCells = 5
	missingCellRisk = 0.005

	// certaintyWeight is a guess's bonus for settling other cells.
	certaintyWeight = 0.024
	// mineNeighborBonus is a guess's bonus for each known mine beside it. Fewer
	// numbers will ever touch such a cell, so it is likelier to need a guess anyway.
	mineNeighborBonus = 0.003
)

// prospect is what a counted position offers.
type prospect struct {
	safeCells int   // that would show something new, up to enoughSafeCells
	next      index // the one of them that is likeliest to have no new mine beside it
	outlook   float64
}

func (t *Tracker) prospect() prospect {
	var p prospect
	deadEnd, bestClear := 1.0, -1.0
	addSafe := func(i index) {
		if p.safeCells == enoughSafeCells || t.isUninformative(i) {
			return
		}
		p.safeCells++
		clearAround := t.chanceClearAround(i)
		deadEnd *= deadEndChance * (1 - clearAround)
		if clearAround > bestClear+epsilon {
			p.next, bestClear = i, clearAround
		}
	}
	lowest, second := 1.0, 1.0
	addGuess := func(risk float64) {
		second = min(second, max(lowest, risk))
		lowest = min(lowest, risk)
	}

	c := &t.counter
	for _, i := range t.found {
		if t.grid[i].state == safe {
			addSafe(i)
		}
	}
	for _, cell := range c.cells {
		risk := c.boxes[cell.box].risk
		if risk == 0 {
			addSafe(cell.at)
		} else if risk < second && !t.isUninformative(cell.at) {
			addGuess(risk)
		}
	}
	if p.safeCells == enoughSafeCells {
		p.outlook = 1
		return p
	}
	for range min(c.outsideCells, 2) {
		addGuess(c.outside)
	}
	if lowest == 1 {
		lowest = 1 - t.blindWinChance()
	}
	if second == 1 {
		second = lowest
	}
	risk := deadEnd * (safestWeight*lowest + secondWeight*second)
	p.outlook = outlookFor(risk + missingCellRisk*float64(enoughSafeCells-p.safeCells))
	return p
}

// outlookFor returns the outlook of a position in which some risk waits. It falls
// less than in step, because much of a high risk lies in 50/50s that no play avoids.
func outlookFor(risk float64) float64 { return math.Exp(-risk) }

// chanceClearAround estimates the chance that a cell has no mine beside it but those that are proven.
func (t *Tracker) chanceClearAround(i index) float64 {
	clearAround := 1.0
	for j := range t.cells(i, t.grid[i].around) {
		if risk := t.risk(j); risk < 1 {
			clearAround *= 1 - risk
		}
	}
	return clearAround
}
