package solver

// The cheap rules. One clue decides its unknown neighbours when it needs none
// or all of them. Two clues decide their own cells when one needs as many more
// mines than the other as it has cells of its own. Each test is constant time.

import "math/bits"

// overlap describes a clue at some offset from another: which of the first
// one's directions lead to cells that both touch. 23-r is the opposite of r.
type overlap struct {
	offset
	shared uint8
}

var overlaps = func() (all [24]overlap) {
	n := 0
	for row := -2; row <= 2; row++ {
		for col := -2; col <= 2; col++ {
			if row == 0 && col == 0 {
				continue
			}
			all[n].offset = offset{row, col}
			for d, dir := range directions {
				fromOther := offset{dir.row - row, dir.col - col}
				if fromOther.isNeighbor() {
					all[n].shared |= 1 << d
				}
			}
			n++
		}
	}
	return all
}()

// sharing has, for each set of neighbours, a bit for the overlaps that touch it.
var sharing = func() (all [256]uint32) {
	for around := range all {
		for r, o := range overlaps {
			all[around] |= uint32(bit(uint8(around)&o.shared != 0)) << r
		}
	}
	return all
}()

// deduce does the next piece of cheap work, and reports false if there is none.
func (t *Tracker) deduce() bool {
	switch {
	case t.contradicted:
		return false
	case len(t.singles) > 0:
		for len(t.singles) > 0 {
			t.oneClue(pop(&t.singles))
		}
	case len(t.pairs) > 0:
		t.twoClues(pop(&t.pairs))
	default:
		return t.counterAlone()
	}
	return true
}

// counterAlone decides every cell, if no mine is left or nothing but mines.
func (t *Tracker) counterAlone() bool {
	if t.ignoreCount || t.unknown == 0 || t.mines != 0 && t.mines != t.unknown {
		return false
	}
	to := mine
	if t.mines == 0 {
		to = safe
	}
	for i := range t.undecided() {
		t.settle(i, to)
	}
	return true
}

func (t *Tracker) oneClue(i index) {
	s := &t.grid[i]
	switch cells := ones(s.around); {
	case s.need == 0:
		t.settleAround(i, s.around, safe)
	case s.need == cells:
		t.settleAround(i, s.around, mine)
	case s.need < 0 || s.need > cells:
		t.contradicted = true
	default:
		if s.flags&inPairs == 0 {
			t.pairs = append(t.pairs, i)
		}
		s.flags = inPairs | waiting
	}
}

func (t *Tracker) twoClues(i index) {
	t.grid[i].flags &^= inPairs
	a := t.grid[i]
	if a.around == 0 {
		return
	}
	for near := sharing[a.around]; near != 0; near &= near - 1 {
		r := bits.TrailingZeros32(near)
		step := t.reach[r]
		b := t.grid[i+step]
		if b.state != open {
			continue
		}
		ownA := a.around &^ overlaps[r].shared
		ownB := b.around &^ overlaps[23-r].shared
		var toA, toB state
		switch {
		case ownA|ownB == 0:
			continue
		case a.need-b.need == ones(ownA):
			toA, toB = mine, safe
		case b.need-a.need == ones(ownB):
			toA, toB = safe, mine
		default:
			continue
		}
		t.settleAround(i, ownA, toA)
		t.settleAround(i+step, ownB, toB)
		if t.grid[i].flags&waiting != 0 { // its other pairs are still untested
			t.grid[i].flags &^= waiting
			t.singles = append(t.singles, i)
		}
		return
	}
}

func (t *Tracker) settleAround(i index, mask uint8, to state) {
	for j := range t.cells(i, mask) {
		t.settle(j, to)
	}
}

func ones(mask uint8) int8 { return int8(bits.OnesCount8(mask)) }
