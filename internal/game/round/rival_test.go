package round_test

import (
	"testing"
	"time"

	"minesweeper/internal/game/round"
)

func TestTheLeadOverARival(t *testing.T) {
	const s = time.Second
	rival := round.Rival{Pace: round.Pace{{}, {Time: 2 * s, Solved: 5}, {Time: 6 * s, Solved: 10}}}
	for _, c := range []struct {
		rule      string
		solved    int
		now, lead time.Duration
		isKnown   bool
	}{
		{"there sooner", 5, s, s, true},
		{"both are there", 5, 4 * s, 0, true},
		{"the rival has gone on", 5, 9 * s, -3 * s, true},
		{"past the rival's loss", 11, 9 * s, 0, false},
	} {
		if lead, ok := rival.Lead(c.solved, c.now); lead != c.lead || ok != c.isKnown {
			t.Errorf("%s: got %v, %t", c.rule, lead, ok)
		}
	}
}
