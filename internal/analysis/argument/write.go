package argument

// A fact becomes statements. All that is taken from one number goes into one
// statement, and each fact is stated only for the cells that the next needs.

import (
	"cmp"
	"slices"
)

type writer struct {
	*board
	argument Argument
	stated   map[statedKey]int
}

type statedKey struct {
	claim
	max int
}

// write returns the argument that ends in the fact, stated for some of its cells.
func (b *board) write(f *fact, cells group) Argument {
	w := writer{board: b, stated: map[statedKey]int{}}
	w.state(f, cells)
	return w.argument
}

// state returns the index of the statement of a fact for some of its cells.
func (w *writer) state(f *fact, cells group) int {
	key := statedKey{claim{cells, f.content}, f.max}
	if i, ok := w.stated[key]; ok {
		return i
	}
	source, parts := sourceAndParts(f)
	covered := cells
	for _, part := range parts {
		covered |= part.cells
	}
	addends := split(source, covered)
	// The longest go first, so that the short ones are still fresh in the mind.
	premises := slices.Concat(addends, parts)
	slices.SortStableFunc(premises, func(a, b use) int { return b.fact.length - a.fact.length })
	w.stateAll(premises)

	s := Statement{Cells: w.cellsOf(cells), Parts: w.stateAll(parts)}
	var whole Statement
	if n := source.number; n != nil {
		s.Source, s.Clue = n.source, n.at
		s.Known, s.Needs = n.known, n.needs
		s.Others = w.count(n.cells &^ covered)
		whole = Statement{Min: n.needs, Max: n.needs}
	} else {
		sum := Statement{Source: Sum, Cells: w.cellsOf(covered), Parts: w.stateAll(addends)}
		sum.Min, sum.Max = w.total(sum.Parts)
		s.Source = FromSum
		s.whole = w.append(sum, f.content)
		whole = w.argument[s.whole]
	}

	minMines, maxMines := w.total(s.Parts)
	s.Min = whole.Min - maxMines - s.Others
	s.Max = whole.Max - minMines
	w.stated[key] = w.append(s, f.content)
	return w.stated[key]
}

// use is a fact, and the cells that it is needed for.
type use struct {
	fact  *fact
	cells group
}

func (w *writer) stateAll(uses []use) (statements []int) {
	for _, u := range uses {
		statements = append(statements, w.state(u.fact, u.cells))
	}
	slices.Sort(statements)
	return statements
}

// sourceAndParts returns the number's fact or the sum that f comes from, and all that was taken from it.
func sourceAndParts(f *fact) (source *fact, parts []use) {
	for f.number == nil && !f.isSum {
		parts = append(parts, use{f.part, f.whole.cells & f.part.cells})
		f = f.whole
	}
	// Parts of the same length are stated in the order of the board.
	slices.SortFunc(parts, func(a, b use) int { return cmp.Compare(a.cells, b.cells) })
	return f, parts
}

// split shares some cells out among the terms of a sum. Any other fact has none.
func split(sum *fact, cells group) (addends []use) {
	if !sum.isSum {
		return nil
	}
	for _, term := range terms(sum) {
		if own := term.cells & cells; own != 0 {
			addends = append(addends, use{term, own})
			cells &^= own
		}
	}
	return addends
}

func terms(f *fact) []*fact {
	if !f.isSum {
		return []*fact{f}
	}
	return append(terms(f.whole), terms(f.part)...)
}

func (w *writer) total(parts []int) (minMines, maxMines int) {
	for _, i := range parts {
		minMines += w.argument[i].Min
		maxMines += w.argument[i].Max
	}
	return minMines, maxMines
}

// append adds a statement and returns its index. Unless it is exact, it keeps
// only the bound on the content: that is all that the argument goes on to use.
func (w *writer) append(s Statement, bounded Content) int {
	if s.Min != s.Max {
		if bounded == Mine {
			s.Min = 0
		} else {
			s.Max = len(s.Cells)
		}
	}
	w.argument = append(w.argument, s)
	return len(w.argument) - 1
}
