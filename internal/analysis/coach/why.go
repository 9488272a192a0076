package coach

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// Finding is what can be known of a cell.
type Finding uint8

// The findings.
const (
	NoFinding  Finding = iota // the move was on no cell, or changed nothing
	FoundOpen                 // it is open already
	FoundFirst                // it is safe by the rule for the first move
	FoundSafe
	FoundMine
	FoundRisk
)

// Why explains one cell of a position, and perhaps a move made there.
type Why struct {
	Position solver.Position
	Move     Judgement // zero unless a move is explained

	Cell    engine.Point
	Finding Finding
	Lesson  []Step // of a safe cell or a mine
	// Found are the mines without a flag that the lesson takes for granted, since the player had used them before.
	Found    []engine.Point
	Risk     float64 // of any other
	Estimate bool    // the solver reached its bound

	// Doubt is the number beside a risky cell that has the fewest places for its
	// mines, and Rivals are the other places. There are none away from the numbers.
	Doubt  Number
	Rivals []engine.Point

	// Instead explains what was safe, after a move that opened a cell which was not.
	Instead *Why
}

// WhyCell explains a cell of a round in progress.
func WhyCell(ctx context.Context, r *round.Round, cell engine.Point) Why {
	pos := solver.See(r.Game())
	if r.Layout.IsZero() || isFirstMove(r, r.Game(), cell) {
		return Why{Position: pos, Cell: cell, Finding: FoundFirst}
	}
	return WhyIn(ctx, pos, solver.SolveGame(ctx, r.Game()), cell)
}

// WhyIn explains a cell of a position with these odds.
func WhyIn(ctx context.Context, pos solver.Position, odds solver.Odds, cell engine.Point) Why {
	why := Why{Position: pos, Cell: cell, Estimate: !odds.Exact}
	cells := []engine.Point{cell}
	q := question{pos: pos, cells: cells, cursor: cell, trusted: without(trustedFlags(pos, odds), cells)}
	risk, covered := odds.At(cell)
	switch {
	case !covered:
		why.Finding = FoundOpen
		return why
	case risk == 0:
		why.Finding, q.content = FoundSafe, argument.Safe
	case risk == 1:
		why.Finding, q.content = FoundMine, argument.Mine
	default:
		why.Finding, why.Risk = FoundRisk, risk
		why.Doubt = tightestNumber(newKnowledge(pos, q.trusted), cell)
		why.Rivals = without(why.Doubt.unknown, cells)
		return why
	}
	_, why.Lesson = q.lesson(ctx)
	return why
}

// WhyMove judges the round's move i, and explains the cell that it opened or the
// flag that was wrong. Its position is the one before the move.
func WhyMove(ctx context.Context, r *round.Round, i int) Why {
	m, before := r.Moves()[i], r.After(i)
	pos, j := solver.See(before), Judge(ctx, r, i)
	cells := append(m.Opens(before), m.Flips(before)...)
	if len(cells) == 0 {
		return Why{Position: pos, Cell: round.NoCell}
	}
	odds := solver.SolveGame(ctx, before)
	cell := riskiest(func(p engine.Point) float64 { return riskAt(odds, p) }, cells)
	switch {
	case j.Mark == FlagOnSafe, j.Mark == WrongFlagChord && isSafe(odds, j.Cell):
		cell = j.Cell
	case j.Mark == NeedlessGuess:
		cell = j.Opened
	}
	why := Why{Position: pos, Cell: cell, Finding: FoundFirst}
	if !isFirstMove(r, before, cell) {
		why = WhyIn(ctx, pos, odds, cell)
	}
	why.Move = j
	switch {
	case j.Mark == NeedlessGuess && isFirstMove(r, before, j.Cell):
		why.Instead = &Why{Position: pos, Cell: j.Cell, Finding: FoundFirst}
	case j.Mark == NeedlessGuess:
		why.Instead = new(WhyIn(ctx, pos, odds, j.Cell))
	case j.Mark == ProvableMine && len(odds.Safe()) > 0:
		why.Instead = new(WhySafe(ctx, pos, odds, m.At))
	}
	return why
}

// Why is [WhyMove] by the proof that the report has for move i, so that the two name the
// same numbers. That proof takes for granted the mines that the player had found before.
func (r Report) Why(ctx context.Context, i int) Why {
	m, before := r.Moves[i], r.Round.After(i)
	if slices.ContainsFunc(r.Moments, func(moment Moment) bool { return moment.Move == i && moment.Reason == account.MissedChord }) {
		m.proof = m.MissedChord.proof
	}
	if m.proof.steps == nil {
		return WhyMove(ctx, r.Round, i)
	}
	why := Why{Position: solver.See(before), Move: m.Judgement, Cell: m.proof.cell, Finding: FoundSafe}
	q := question{pos: why.Position, trusted: without(r.minesKnownAt(i), []engine.Point{why.Cell})}
	if r.Round.Layout.Mine(why.Cell) {
		why.Finding, q.content = FoundMine, argument.Mine
	}
	why.Lesson = q.explain(ctx, m.proof)
	for _, p := range q.trusted {
		isGiven := func(step Step) bool { return slices.Contains(step.Given, p) }
		if before.Cell(p) != engine.Flagged && slices.ContainsFunc(why.Lesson, isGiven) {
			why.Found = append(why.Found, p)
		}
	}
	return why
}

// minesKnownAt returns the mines that the player knew before move i.
func (r Report) minesKnownAt(i int) []engine.Point {
	mines := slices.Clone(r.Moves[i].provenFlags)
	for i--; i >= 0 && r.Round.Moves()[i].Kind != round.Undo; i-- {
		mines = append(mines, r.Moves[i].provenFlags...)
		mines = append(mines, r.Moves[i].NewMines...)
	}
	return mines
}

// WhySafe explains the safe cell with the easiest proof, and of equals the nearest
// to a cell. The position must have one.
func WhySafe(ctx context.Context, pos solver.Position, odds solver.Odds, near engine.Point) Why {
	q := question{pos: pos, cells: odds.Safe(), cursor: near, trusted: trustedFlags(pos, odds), anywhere: true}
	return WhyIn(ctx, pos, odds, q.search(ctx).cell)
}

// tightestNumber returns the number beside a cell that has the fewest undecided cells.
func tightestNumber(known knowledge, cell engine.Point) Number {
	numbers := known.numbers(slices.Collect(known.size.Neighbors(cell)))
	if len(numbers) == 0 {
		return Number{}
	}
	return slices.MinFunc(numbers, func(a, b Number) int { return len(a.unknown) - len(b.unknown) })
}

// Holds is [Hint.Holds] for the explanation of a cell.
func (w Why) Holds(g engine.Game) bool { return holds(w.Position, w.Lesson, g) }

// isFirstMove reports whether nothing is open yet, and the cell is promised to be safe.
func isFirstMove(r *round.Round, g engine.Game, cell engine.Point) bool {
	return g.Status() == engine.Ready && cell == r.Start
}
