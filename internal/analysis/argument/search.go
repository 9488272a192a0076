package argument

// Every fact has one form: at most so many of these cells are mines, or at most
// so many are safe. A number gives one of each. Two facts make a third: if one
// forces mines into the cells that they share, the other has that many fewer
// for its remaining cells. Two of the same kind can also be added up.
//
// Facts are made in order of the statements that they take, so the first that
// settles the goal is the shortest. Only the most promising of each length are
// kept, which bounds a search at some two million pairs.

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
)

const (
	// maxStatements is the most statements that anyone would follow.
	maxStatements = 20
	// maxKeptFacts is how many facts of one length and kind are combined further.
	maxKeptFacts = 32
)

// fact says that at most so many of the cells have the content.
type fact struct {
	cells   group
	content Content
	max     int

	length int       // in statements
	used   numberSet // the numbers that it rests on
	near   numberSet // the clues that touch its cells

	// It is a number's own fact, or whole less part, or the sum of the two.
	number      *number
	whole, part *fact
	isSum       bool
}

type claim struct {
	cells   group
	content Content
}

type search struct {
	*board
	wanted func(*fact) bool
	sums   bool // facts may be added up

	byLength [maxStatements + 1][]*fact
	tightest map[claim]int
	found    *fact
	pairs    int // tried so far
}

// run returns the shortest wanted fact that it finds, or nil.
func (s *search) run(ctx context.Context) *fact {
	s.tightest = map[claim]int{}
	for i := range s.numbers {
		n := &s.numbers[i]
		f := fact{cells: n.cells, length: 1, used: 1 << i, number: n}
		f.content, f.max = Mine, n.needs
		s.add(f)
		f.content, f.max = Safe, s.count(n.cells)-n.needs
		s.add(f)
	}
	for length := 2; length <= maxStatements && s.found == nil && ctx.Err() == nil; length++ {
		for first := 1; first < length; first++ {
			s.combine(first, length-first, s.subtract)
			if s.sums && 2*first < length {
				s.combine(first, length-first-1, s.sum) // a sum is a statement of its own
			}
		}
		s.prune(length)
	}
	return s.found
}

// combine applies a rule to every pair of facts of two lengths.
func (s *search) combine(first, second int, rule func(a, b *fact)) {
	s.pairs += len(s.byLength[first]) * len(s.byLength[second])
	for _, a := range s.byLength[first] {
		for _, b := range s.byLength[second] {
			rule(a, b)
		}
	}
}

// subtract takes from whole what part forces into the cells that they share.
func (s *search) subtract(whole, part *fact) {
	shared := whole.cells & part.cells
	if shared == 0 || whole.content == part.content || part.isSum {
		return
	}
	if whole.isSum && (shared&whole.whole.cells == 0 || shared&whole.part.cells == 0) {
		return // the sum adds nothing
	}
	forced := s.count(shared) - part.max
	if forced <= 0 {
		return
	}
	s.add(fact{
		cells:   whole.cells &^ shared,
		content: whole.content,
		max:     whole.max - forced,
		length:  whole.length + part.length,
		used:    whole.used | part.used,
		whole:   whole,
		part:    part,
	})
}

// sum adds up two facts that a further clue links.
func (s *search) sum(a, b *fact) {
	used := a.used | b.used
	if a.content != b.content || a.used&b.used != 0 || a.near&b.near&^used == 0 || used&s.counter != 0 {
		return
	}
	s.add(fact{
		cells:   a.cells | b.cells,
		content: a.content,
		max:     a.max + b.max,
		length:  a.length + b.length + 1,
		used:    used,
		whole:   a,
		part:    b,
		isSum:   true,
	})
}

// add keeps a fact, unless it says nothing or nothing new.
func (s *search) add(f fact) {
	if s.found != nil || f.max >= s.count(f.cells) {
		return
	}
	key := claim{f.cells, f.content}
	if known, seen := s.tightest[key]; seen && known <= f.max {
		return
	}
	s.tightest[key] = f.max
	kept := new(f)
	kept.near = s.cluesAround(f.cells)
	s.byLength[f.length] = append(s.byLength[f.length], kept)
	if s.wanted(kept) {
		s.found = kept
	}
}

// factKind groups the facts that can be compared with each other when pruning.
type factKind struct{ isSum, usesCounter bool }

// prune keeps the facts of a length that use the most numbers, and among those
// the nearest to settling their cells.
func (s *search) prune(length int) {
	facts := s.byLength[length]
	slices.SortStableFunc(facts, func(a, b *fact) int {
		moreNumbers := bits.OnesCount64(uint64(b.used)) - bits.OnesCount64(uint64(a.used))
		return cmp.Or(moreNumbers, a.max-b.max)
	})
	counts := map[factKind]int{}
	var kept []*fact
	for _, f := range facts {
		key := factKind{isSum: f.isSum, usesCounter: f.used&s.counter != 0}
		if counts[key] < maxKeptFacts {
			counts[key]++
			kept = append(kept, f)
		}
	}
	s.byLength[length] = kept
}
