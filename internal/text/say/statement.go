package say

// A statement is worded as what its number needs, what its parts take of that,
// and so what is left: "The only covered cells next to this 2 are A and B.
// A holds at most one mine, so B is a mine."

import (
	"slices"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/solver"
)

// mostParts is how many parts a sentence goes through one by one.
const mostParts = 2

// statement adds the stage of an argument's statement i.
func (s *script) statement(pos solver.Position, all argument.Argument, i int) {
	st := all[i]
	var parts []argument.Statement
	for _, part := range st.Parts {
		parts = append(parts, all[part])
	}
	s.markSettled(st)
	for _, part := range parts {
		s.markSettled(part)
	}
	for _, p := range st.Known {
		if !slices.Contains(s.stage.AssumedMines, p) {
			s.stage.Mines = append(s.stage.Mines, p)
		}
	}

	if st.Source == argument.Sum {
		if len(parts) > mostParts {
			s.say(s.sentence(s.together(parts)))
		} else {
			s.say(s.because(s.partsHold(parts), s.p.T("why.sum", s.amount(st))))
		}
		return
	}
	if len(st.Cells) == 0 && len(parts) == 0 {
		s.say(s.p.T("why.then", s.clash(pos, st)))
		return
	}

	if st.Source == argument.FromClue && st.AllSafe() && st.Needs > 0 && len(parts) > 0 {
		s.say(s.because(s.clueIsServed(pos, st, parts), s.claim(st)))
		return
	}

	var source, result string
	switch st.Source {
	case argument.FromSum:
		source = s.p.T("why.split", s.scope(st, parts), s.amount(all[i-1]))
	case argument.FromCounter:
		source = s.counterNeeds(st, parts)
	default:
		source = s.clueNeeds(pos, st, parts)
	}
	if len(st.Cells) == 0 {
		result = s.clash(pos, st)
	} else {
		result = s.claim(st)
	}
	if len(parts) == 0 {
		s.say(s.because(source, result))
	} else {
		s.say(s.sentence(source), s.because(s.partsHold(parts), result))
	}
}

func (s *script) markSettled(st argument.Statement) {
	if st.AllSafe() {
		s.stage.Safe = append(s.stage.Safe, st.Cells...)
	} else if st.AllMines() {
		s.stage.Mines = append(s.stage.Mines, st.Cells...)
	}
}

// ignoresOthers reports whether the source has cells that do not matter, since
// the statement only limits the mines.
func ignoresOthers(st argument.Statement) bool { return st.Others > 0 && st.Min <= 0 }

func (s *script) clueNeeds(pos solver.Position, st argument.Statement, parts []argument.Statement) string {
	clue, covered := s.number(st.Clue, pos.At(st.Clue)), coveredAround(pos, st.Clue)
	switch {
	case st.Needs == 0 && len(parts) > 0:
		return s.p.T("why.needs_none", clue, s.scope(st, parts))
	case st.Needs == 0 && len(st.Known) == 0:
		return s.p.T("why.zero", clue)
	case st.Needs == 0 && hasOtherFlag(pos, st):
		return s.p.T("why.served", len(st.Known), clue, s.group(st.Known))
	case st.Needs == 0:
		return s.p.T("why.satisfied", len(st.Known), clue)
	case len(st.Known) == 0 && ignoresOthers(st):
		return s.p.T("why.touches", clue, s.scope(st, parts))
	case len(st.Known) == 0 && covered == scopeSize(st, parts): // not if an earlier step showed one safe
		return s.p.T("why.touches_only", covered, clue, s.scope(st, parts))
	case ignoresOthers(st):
		return s.p.T("why.needs_only", st.Needs, clue, s.word(st.Needs), s.scope(st, parts))
	default:
		return s.p.T("why.needs", st.Needs, clue, s.word(st.Needs), s.scope(st, parts))
	}
}

// hasOtherFlag reports whether a statement's number touches a flag that is not one of
// its known mines, so that the player cannot tell those without a letter.
func hasOtherFlag(pos solver.Position, st argument.Statement) bool {
	for p := range pos.Size.Neighbors(st.Clue) {
		if pos.At(p) == engine.Flagged && !slices.Contains(st.Known, p) {
			return true
		}
	}
	return false
}

func coveredAround(pos solver.Position, clue engine.Point) (count int) {
	for p := range pos.Size.Neighbors(clue) {
		if !pos.At(p).IsOpen() {
			count++
		}
	}
	return count
}

// clueIsServed says that the parts hold all the mines that a clue needs.
func (s *script) clueIsServed(pos solver.Position, st argument.Statement, parts []argument.Statement) string {
	clue := s.number(st.Clue, pos.At(st.Clue))
	holders := s.list(s.names(slices.DeleteFunc(slices.Clone(parts), argument.Statement.AllSafe)))
	if len(st.Known) == 0 {
		return s.p.T("why.served", st.Needs, clue, holders)
	}
	return s.p.T("why.served_rest", st.Needs, clue, s.word(st.Needs), holders)
}

func (s *script) counterNeeds(st argument.Statement, parts []argument.Statement) string {
	switch {
	case st.Needs == 0:
		return s.p.T("why.count_none")
	case st.Min <= 0:
		return s.p.T("why.count_only", st.Needs, s.word(st.Needs))
	default:
		return s.p.T("why.count", st.Needs, s.word(st.Needs), s.scope(st, parts))
	}
}

// scope lists the cells where the source's mines may be.
func (s *script) scope(st argument.Statement, parts []argument.Statement) string {
	names := s.names(parts)
	if len(st.Cells) > 0 {
		names = append(names, s.group(st.Cells))
	}
	if st.Others > 0 && !ignoresOthers(st) {
		names = append(names, s.p.T("why.others", st.Others, s.word(st.Others)))
	}
	return s.list(names)
}

// scopeSize counts the cells where the source's mines may be.
func scopeSize(st argument.Statement, parts []argument.Statement) int {
	count := len(st.Cells) + st.Others
	for _, part := range parts {
		count += len(part.Cells)
	}
	return count
}

func (s *script) names(parts []argument.Statement) (names []string) {
	for _, part := range parts {
		names = append(names, s.group(part.Cells))
	}
	return names
}

func (s *script) partsHold(parts []argument.Statement) string {
	if len(parts) > mostParts {
		return s.together(parts)
	}
	var claims []string
	for _, part := range parts {
		claims = append(claims, s.claim(part))
	}
	return s.clauses(claims)
}

// together adds the parts up. All that are not exact are bounded on the same side.
func (s *script) together(parts []argument.Statement) string {
	var sum argument.Statement
	atMost := false
	for _, part := range parts {
		sum.Min += part.Min
		sum.Max += part.Max
		atMost = atMost || part.Min == 0 && part.Max > 0
	}
	if atMost {
		sum.Min = 0
	}
	return s.p.T("why.together", s.list(s.names(parts)), s.amount(sum))
}

func (s *script) claim(st argument.Statement) string {
	switch {
	case st.AllSafe():
		return s.areSafe(st.Cells)
	case st.AllMines():
		return s.areMines(st.Cells)
	default:
		return s.p.T("why.holds", s.group(st.Cells), s.amount(st))
	}
}

func (s *script) areSafe(cells []engine.Point) string {
	if len(cells) == 1 {
		return s.p.T("why.safe", s.group(cells))
	}
	return s.p.T("why.all_safe", s.group(cells))
}

func (s *script) areMines(cells []engine.Point) string {
	if len(cells) == 1 {
		return s.p.T("why.mine", s.group(cells))
	}
	return s.p.T("why.all_mines", s.group(cells))
}

// amount words a statement's bound, which is exact or on one side.
func (s *script) amount(st argument.Statement) string {
	switch {
	case st.Max == 0:
		return s.p.T("why.none")
	case st.Min == st.Max:
		return s.p.T("why.exactly", st.Max, s.word(st.Max))
	case st.Min > 0:
		return s.p.T("why.at_least", st.Min, s.word(st.Min))
	default:
		return s.p.T("why.at_most", st.Max, s.word(st.Max))
	}
}

// clash words the end of a case.
func (s *script) clash(pos solver.Position, st argument.Statement) string {
	switch {
	case st.Source == argument.FromCounter && st.TooMany():
		return s.p.T("why.count_too_many")
	case st.Source == argument.FromCounter:
		return s.p.T("why.count_too_few")
	case st.TooMany():
		return s.p.T("why.too_many", s.number(st.Clue, pos.At(st.Clue)))
	default:
		return s.p.T("why.too_few", s.number(st.Clue, pos.At(st.Clue)))
	}
}

// word spells a small count out, so that it is not taken for a number on the board.
func (s *script) word(n int) string {
	words := strings.Fields(s.p.T("why.one_to_ten"))
	if n < 1 || n > len(words) {
		return s.p.T("why.digits", n)
	}
	return words[n-1]
}

func (s *script) list(names []string) string { return s.join(names, "why.comma", "why.and") }

func (s *script) clauses(claims []string) string {
	return s.join(claims, "why.clause_comma", "why.clause_and")
}

// join puts one message between the items, and another before the last.
func (s *script) join(items []string, comma, and string) string {
	joined := items[0]
	for i := 1; i < len(items); i++ {
		if i < len(items)-1 {
			joined = s.p.T(comma, joined, items[i])
		} else {
			joined = s.p.T(and, joined, items[i])
		}
	}
	return joined
}

func (s *script) sentence(clause string) string { return s.capitalize(s.p.T("why.sentence", clause)) }

func (s *script) because(cause, result string) string {
	return s.capitalize(s.p.T("why.so", cause, result))
}
