package format

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
)

// In some programs an opening removes the flags in its way, and opens those
// cells. A round has no such rule. So during playback each such flag is removed
// and its cell opened by moves that the player never made. At the end the round
// is played again without those moves, and the click that placed the flag
// becomes a wasted one. That gives the same openings, clicks and times under
// the usual rules, so the game can be stored, reviewed and exported like any other.

// destroyedFlags follows the flags that openings remove. Moves are named by
// their index in the round.
type destroyedFlags struct {
	placedBy map[engine.Point]int // the last move that changed each cell's flag
	wasted   map[int]bool         // the moves whose flags were removed
	added    map[int]bool         // the moves that the player never made
}

// afterMove lets the round's last move open the flagged cells beside the zeros that it opened.
func (d *destroyedFlags) afterMove(r *round.Round) {
	if d.placedBy == nil {
		*d = destroyedFlags{placedBy: map[engine.Point]int{}, wasted: map[int]bool{}, added: map[int]bool{}}
	}
	last := len(r.Moves()) - 1
	move, before := r.Moves()[last], r.After(last)
	for _, p := range move.Flips(before) {
		d.placedBy[p] = last
	}

	seen := map[engine.Point]bool{}
	reached := move.Opens(before)
	for i := 0; i < len(reached) && !r.Game().Status().Over(); i++ {
		p := reached[i]
		if seen[p] || before.Cell(p).IsOpen() {
			continue
		}
		seen[p] = true
		if r.Game().Cell(p) == engine.Flagged {
			d.wasted[d.placedBy[p]] = true
			for _, kind := range []round.Kind{round.Flag, round.Reveal} {
				d.added[len(r.Moves())] = true
				r.Apply(round.Move{Kind: kind, At: p, Time: move.Time})
			}
		}
		if r.Game().Cell(p) == 0 {
			reached = slices.AppendSeq(reached, r.Size.Neighbors(p))
		}
	}
}

// underUsualRules returns the round as if the removed flags had never been placed.
func (d *destroyedFlags) underUsualRules(played *round.Round) *round.Round {
	if len(d.wasted) == 0 {
		return played
	}
	r := round.New(played.Setup)
	for i, move := range played.Moves() {
		if d.added[i] {
			continue
		}
		// A click that such a flag blocked must still do nothing.
		wasBlocked := played.After(i+1) == played.After(i) && len(move.Opens(r.Game())) > 0
		if d.wasted[i] || wasBlocked {
			move.At = round.NoCell
		}
		r.Apply(move)
	}
	return r
}
