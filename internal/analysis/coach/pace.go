package coach

import (
	"slices"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/learn/topic"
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
	usual   time.Duration // for an easy click near the one before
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
	return pace{usual: usual, perCell: timePerCell(moves, usual)}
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

// isLong reports whether a click with this delay is a hesitation.
func (p pace) isLong(delay time.Duration) bool {
	return delay > 0 && delay >= (hesitationFactor-1)*p.usual
}
