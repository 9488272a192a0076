package solver

// The exhaustive endgame. When few layouts are left they are all listed, and a
// search finds the order of moves that wins the most of them. Opening a cell
// splits the layouts by the number shown; each part is searched in turn, with
// a memo and a cut-off for moves that cannot beat the best. The cost is
// exponential, so it gives up at a fixed amount of work.

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	// More layouts than this win few more games, at a much higher cost.
	maxEndgameLayouts = 1000
	maxEndgameCells   = 128
	maxEndgameWork    = 8_000_000
	isMine            = 9 // in place of a number
)

type layoutID = uint16

type endgame struct {
	shows  [][]uint8 // per cell, what it shows in each layout
	hashes []uint64  // one per layout; their sum is the memo's key for a set of layouts
	memo   map[uint64]bound
	work   int

	// Stacks for the search's sets, cells and options.
	sets    []layoutID
	cells   []uint8
	options []option
}

// bound is the wins in a set of layouts, or an upper limit on them.
type bound struct {
	wins  int32
	exact bool
}

type option struct {
	cell uint8
	safe int32 // layouts
}

func (t *Tracker) endgame(ctx context.Context) (index, bool) {
	if t.unknown > maxEndgameCells || t.counter.logLayouts > math.Log(maxEndgameLayouts+0.5) {
		return 0, false
	}
	cells := slices.Collect(t.undecided())
	shows := t.listLayouts(cells)
	if shows == nil || ctx.Err() != nil {
		return 0, false
	}
	e, set, all := newEndgame(shows)
	_, best := e.search(set, all, 0)
	if e.work > maxEndgameWork || best < 0 {
		return 0, false
	}
	return cells[best], true
}

// newEndgame returns a search of some listed layouts, with the set of them all and their cells.
func newEndgame(shows [][]uint8) (e *endgame, set []layoutID, cells []uint8) {
	e = &endgame{shows: shows, memo: map[uint64]bound{}}
	random := rand.NewPCG(1, 1)
	for id := range shows[0] {
		set = append(set, layoutID(id))
		e.hashes = append(e.hashes, random.Uint64())
	}
	for cell := range shows {
		cells = append(cells, uint8(cell))
	}
	return e, set, cells
}

// blindWinChance returns the chance of winning when no cell would show anything
// new.
func (t *Tracker) blindWinChance() float64 { return math.Exp(-t.counter.logLayouts) }

// wins returns how many of the layouts the best play wins, if that is more
// than floor; otherwise some limit on it that is at most floor.
func (e *endgame) wins(set []layoutID, cells []uint8, floor int32) int32 {
	if n := int32(len(set)); n == 1 || n <= floor {
		return n
	}
	var key uint64
	for _, id := range set {
		key += e.hashes[id]
	}
	b, known := e.memo[key]
	if !known || !b.exact && b.wins > floor {
		b.wins, _ = e.search(set, cells, floor)
		b.exact = b.wins > floor
		e.memo[key] = b
	}
	return b.wins
}

// search does the work of [endgame.wins] without the memo. It also returns the
// best cell, or -1.
func (e *endgame) search(set []layoutID, cells []uint8, floor int32) (wins int32, best int) {
	e.work += len(set)*len(cells) + 60
	if e.work > maxEndgameWork {
		return 0, -1
	}
	cellsTop, optionsTop := len(e.cells), len(e.options)
	defer func() {
		e.cells = e.cells[:cellsTop]
		e.options = e.options[:optionsTop]
	}()
	for k, cell := range cells {
		var numbers uint16
		var mines int32
		shows := e.shows[cell]
		for _, id := range set {
			numbers |= 1 << (shows[id] & 15)
			mines += int32(bit(shows[id] == isMine))
		}
		numbers &^= 1 << isMine
		if bits.OnesCount16(numbers) <= 1 {
			continue // its number is the same in every layout
		}
		if mines == 0 { // no move is better than a safe one that shows something new
			e.cells = append(e.cells, cells[k+1:]...)
			return e.open(set, e.cells[cellsTop:], option{cell, int32(len(set))}, floor), int(cell)
		}
		e.cells = append(e.cells, cell)
		e.options = append(e.options, option{cell, int32(len(set)) - mines})
	}
	cells, options := e.cells[cellsTop:], e.options[optionsTop:]
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.safe, a.safe) })
	wins, best = 1, -1
	for _, o := range options {
		if o.safe <= max(wins, floor) {
			return max(wins, o.safe), best
		}
		if w := e.open(set, cells, o, max(wins, floor)); w > wins {
			wins, best = w, int(o.cell)
		}
	}
	return wins, best
}

// open is like [endgame.wins], but plays the option first.
func (e *endgame) open(set []layoutID, cells []uint8, o option, floor int32) int32 {
	shows := e.shows[o.cell]
	var ends [isMine + 2]int
	for _, id := range set {
		ends[shows[id]+1]++
	}
	for n := range isMine {
		ends[n+1] += ends[n]
	}
	top := len(e.sets)
	e.sets = append(e.sets, set...)
	sorted := e.sets[top:]
	for _, id := range set {
		sorted[ends[shows[id]]] = id
		ends[shows[id]]++
	}
	possible, start := o.safe, 0
	for _, end := range ends[:isMine] {
		if n := int32(end - start); n > 0 && possible > floor {
			possible -= n
			possible += e.wins(sorted[start:end], cells, floor-possible)
		}
		start = end
	}
	e.sets = e.sets[:top]
	return possible
}
