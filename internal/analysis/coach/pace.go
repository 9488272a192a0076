package coach

import (
	"slices"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
)

// How fast the player of a game clicks when nothing holds them up.

const (
	// nearby is how many cells from a click a player sees without looking around.
	nearby = 2
	// farCells is the distance from which a click is a trip for any player.
	farCells = 6
	// longestTrip is the most that a trip is taken to cost, unless the player walks slowly.
	longestTrip = 3 * time.Second
	// hesitationFactor is how many times the usual a click takes to be a hesitation.
	hesitationFactor = 3
	// minSample is how many clicks it takes to tell a pace.
	minSample = 5
)

type pace struct {
	usual   time.Duration // for a click by one number, near the one before
	perMine time.Duration // more for each mine that it has to find
	perCell time.Duration // more for each further cell of distance
}

// paceOf leaves out wasted clicks. They come in quick bursts, and would make
// every other click look slow.
func paceOf(moves []Move) pace {
	var all, near []time.Duration
	for _, m := range moves {
		if m.Wasted || m.Time == 0 {
			continue
		}
		all = append(all, m.Time)
		if m.Distance <= nearby && m.Needed == topic.OneNumber {
			near = append(near, m.Time)
		}
	}
	if len(near) < minSample {
		near = all
	}
	usual := account.Median(near).Truncate(time.Millisecond)
	return pace{usual: usual, perMine: timePerMine(moves, usual), perCell: timePerCell(moves, usual)}
}

// timePerMine compares the nearby clicks that had mines to find with the easy ones. Where
// there are too few to tell, it is half a click, as it is for strong players.
func timePerMine(moves []Move, usual time.Duration) time.Duration {
	var easy, perMine []time.Duration
	for _, m := range moves {
		if m.Distance <= nearby && m.IsEasy() {
			easy = append(easy, m.Time)
		}
	}
	base := account.Median(easy)
	for _, m := range moves {
		if m.Distance <= nearby && m.Needed == topic.OneNumber && !m.IsEasy() {
			perMine = append(perMine, max(m.Time-base, 0)/time.Duration(len(m.NewMines)))
		}
	}
	if min(len(easy), len(perMine)) < minSample {
		return (usual / 2).Truncate(time.Millisecond)
	}
	return account.Median(perMine).Truncate(time.Millisecond)
}

// timePerCell takes the lower quartile, which is what the way itself costs: one
// who walks by keyboard is never faster, while a mouse often is.
func timePerCell(moves []Move, usual time.Duration) time.Duration {
	var times []time.Duration
	for _, m := range moves {
		if m.Distance > nearby && m.Needed == topic.OneNumber {
			times = append(times, max(m.Time-usual, 0)/time.Duration(m.Distance-1))
		}
	}
	if len(times) < minSample {
		return 0
	}
	slices.Sort(times)
	return times[len(times)/4].Truncate(time.Millisecond)
}

// walkTime returns what a far way usually costs this player, and 0 for a short
// one. A few cells are far for a player whose clicks take twice as long for them.
func (p pace) walkTime(distance int) time.Duration {
	walk := p.perCell * time.Duration(distance-1)
	if distance >= farCells || distance > nearby && walk >= p.usual {
		return walk
	}
	return 0
}

// travelTime returns the most time that a distance can explain, finding the next move included.
func (p pace) travelTime(distance int) time.Duration {
	if distance >= farCells {
		return max(2*p.walkTime(distance), longestTrip)
	}
	return p.walkTime(distance)
}

// findTime returns what finding a move's new mines usually costs this player.
func (p pace) findTime(m Move) time.Duration { return p.perMine * time.Duration(len(m.NewMines)) }

// isLong reports whether a move is a hesitation, given its delay beyond the usual and the time to find its mines.
func (p pace) isLong(m Move, delay time.Duration) bool {
	return delay > 0 && delay >= (hesitationFactor-1)*(p.usual+p.findTime(m))
}
