package coach

// Missed chords. At each click that opens a cell, we look at the numbers beside
// that cell whose mines the player could know by then. Every click from this one
// on that opened only cells around such a number could have been one chord, at the
// price of the flags that were still missing. A flag that the player placed later
// anyway is free. No click is counted twice, and each costs constant time.

import (
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/round"
)

// maxNewFlags is the most flags that a chord may need. With more, it is harder to see than it is worth.
const maxNewFlags = 2

// MissedChord is a chord that would have done the work of several clicks.
type MissedChord struct {
	Number engine.Point
	Flags  []engine.Point // to place first
	Opens  []engine.Point
	Moves  []int         // the moves that it and its flags replace; the first is where to play it
	Time   time.Duration // the time that it saves

	proof chain // that its number gives of the first move's cell
}

// ClicksSaved returns how many fewer clicks the chord and its flags would have taken.
func (c MissedChord) ClicksSaved() int { return len(c.Moves) - len(c.Flags) - 1 }

// chordFinder looks for missed chords as a round's moves are followed in order.
type chordFinder struct {
	round *round.Round
	opens [][]engine.Point // the cells of each move, before any flood
	// openedBy has the move that opened each cell other than by a flood, unless a
	// missed chord has replaced that move already.
	openedBy map[engine.Point]int
	// flaggedBy has the move that placed each flag, if it placed no other, the flag was
	// never removed, and no missed chord has claimed it.
	flaggedBy map[engine.Point]int
}

// newChordFinder stops at the first undo, after which a cell may be opened twice.
func newChordFinder(r *round.Round) chordFinder {
	f := chordFinder{
		round:     r,
		opens:     make([][]engine.Point, len(r.Moves())),
		openedBy:  make(map[engine.Point]int, len(r.Moves())),
		flaggedBy: map[engine.Point]int{},
	}
	flips := map[engine.Point]int{}
	for i, m := range r.Moves() {
		if m.Kind == round.Undo {
			break
		}
		f.opens[i] = m.Opens(r.After(i))
		for _, p := range f.opens[i] {
			f.openedBy[p] = i
		}
		flipped := m.Flips(r.After(i))
		for _, p := range flipped {
			flips[p]++
			if flips[p] == 1 && len(flipped) == 1 {
				f.flaggedBy[p] = i
			} else {
				delete(f.flaggedBy, p)
			}
		}
	}
	return f
}

// insteadOf returns the chord that would have saved most in place of move i, which
// opened a cell, or nil.
func (f chordFinder) insteadOf(i int, cell engine.Point, player *reader) *MissedChord {
	var best *MissedChord
	for number := range f.round.Size.Neighbors(cell) {
		chord, ok := player.chordOn(number)
		if !ok {
			continue
		}
		chord.Moves = f.movesWithin(chord.Opens)
		if len(chord.Moves) < 2 || chord.Moves[0] != i {
			continue
		}
		for _, p := range chord.Flags {
			if later, ok := f.flaggedBy[p]; ok {
				chord.Moves = append(chord.Moves, later)
			}
		}
		if chord.ClicksSaved() > 0 && (best == nil || chord.ClicksSaved() > best.ClicksSaved()) {
			best = new(chord)
		}
	}
	if best != nil {
		best.proof = chain{cell: cell, steps: player.stepsTo(cell, best.Number)}
		f.claim(*best)
	}
	return best
}

// claim keeps the moves that a chord replaces from counting for another.
func (f chordFinder) claim(chord MissedChord) {
	for _, p := range chord.Opens {
		if slices.Contains(chord.Moves, f.openedBy[p]) {
			delete(f.openedBy, p)
		}
	}
	for _, p := range chord.Flags {
		delete(f.flaggedBy, p)
	}
}

// chordOn returns the chord on a number. It reports false unless all of the number's mines
// are known, and few of them lack a flag.
func (r *reader) chordOn(number engine.Point) (MissedChord, bool) {
	chord := MissedChord{Number: number}
	const fewestCells = 2 // that a chord must open to save a click
	if int(r.covered[r.size.Index(number)])-int(r.pos.At(number)) < fewestCells {
		return chord, false
	}
	if _, unflagged, ok := r.minesToFind(number); !ok || unflagged > maxNewFlags {
		return chord, false
	}
	for p := range r.size.Neighbors(number) {
		switch cell, isMine := r.game.Cell(p), r.game.Layout().Mine(p); {
		case cell == engine.Flagged && !isMine: // the chord would not work
			return chord, false
		case cell.CanOpen() && isMine:
			chord.Flags = append(chord.Flags, p)
		case cell.CanOpen():
			chord.Opens = append(chord.Opens, p)
		}
	}
	return chord, true
}

// movesWithin returns the moves that opened some of these cells and no others.
func (f chordFinder) movesWithin(cells []engine.Point) []int {
	isOutside := func(p engine.Point) bool { return !slices.Contains(cells, p) }
	var moves []int
	for _, p := range cells {
		if i, ok := f.openedBy[p]; ok && !slices.ContainsFunc(f.opens[i], isOutside) {
			moves = append(moves, i)
		}
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

// timeMissedChords moves the time that chords would have saved out of the usual clicks.
// Of the clicks that opened a chord's cells, the quickest count as the saved ones.
func (r *Report) timeMissedChords() {
	for _, chord := range r.MissedChords() {
		var times []time.Duration
		for _, i := range chord.Moves {
			if m := r.Moves[i]; m.Cells > 0 {
				times = append(times, min(m.Time, r.Usual))
			}
		}
		slices.Sort(times)
		for _, saved := range times[:chord.ClicksSaved()] {
			chord.Time += saved
		}
		r.Spent.Add(account.UsualClick, account.Tally{Time: -chord.Time})
		r.Spent.Add(account.MissedChord, account.Tally{Count: 1, Time: chord.Time})
	}
}

// MissedChords returns the missed chords in the order of the game.
func (r Report) MissedChords() []*MissedChord {
	var chords []*MissedChord
	for _, m := range r.Moves {
		if m.MissedChord != nil {
			chords = append(chords, m.MissedChord)
		}
	}
	return chords
}

// ClicksSaved returns the clicks that all the missed chords would have saved.
func (r Report) ClicksSaved() int {
	clicks := 0
	for _, chord := range r.MissedChords() {
		clicks += chord.ClicksSaved()
	}
	return clicks
}
