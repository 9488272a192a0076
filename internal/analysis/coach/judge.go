package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// Mark is what a move was worth. JSON has these words.
type Mark string

// The marks.
const (
	Unmarked       Mark = "" // a flag, an undo or a wasted click
	Proven         Mark = "safe"
	ForcedGuess    Mark = "forced_guess"
	NeedlessGuess  Mark = "needless_guess"
	ProvableMine   Mark = "provable_mine"
	WrongFlagChord Mark = "wrong_flag" // a chord that was certain to hit a mine
	FlagOnSafe     Mark = "flag_on_safe"
)

// IsGuess reports whether the move took a risk short of certain loss.
func (m Mark) IsGuess() bool { return m == ForcedGuess || m == NeedlessGuess }

// Matters reports whether the move is worth a second look.
func (m Mark) Matters() bool { return m != Unmarked && m != Proven }

// Judgement is the coach's view of one move, from what the player could see.
type Judgement struct {
	Mark Mark
	// Cell is the easiest safe cell that a needless guess passed over, the
	// provable mine, or the wrong flag.
	Cell engine.Point
	// Opened is the cell that a guess or a mistake opened. Of a chord's cells
	// it is the mine that was hit, or else the riskiest.
	Opened        engine.Point
	Risk, MinRisk float64 // of a guess, and of the safest cell
	Estimate      bool    // the solver reached its bound

	// IsStart marks a click around for an opening, which is never a mistake.
	IsStart bool
	// FiftyFifty marks a forced guess that no number could ever have settled.
	FiftyFifty bool

	// PoorGuess marks a forced guess that was far riskier than the advised one.
	PoorGuess  bool
	Better     engine.Point
	BetterRisk float64
}

const (
	rounding = 1e-9
	// PoorMargin is how much riskier than the advised guess a poor one is.
	PoorMargin = 0.10 - rounding
	// startShare is the share of the safe cells up to which a player may still be looking for an opening.
	startShare = 0.1
)

// Cause returns what a loss by this move would be put down to. It is empty for
// a move that took no risk.
func (j Judgement) Cause() account.Cause {
	switch {
	case j.IsStart:
		return account.Start
	case j.PoorGuess:
		return account.PoorGuess
	case j.Mark == FlagOnSafe:
		return account.WrongFlag
	case j.Mark.Matters():
		return account.Cause(j.Mark)
	default:
		return ""
	}
}

// IsMistake reports whether the player could have done better.
func (j Judgement) IsMistake() bool { return j.Cause().IsMistake() }

// Judge judges the round's move i by what could be known, not by how it turned out.
func Judge(ctx context.Context, r *round.Round, i int) Judgement {
	m, before := r.Moves()[i], r.After(i)
	cells := m.Opens(before)
	if len(cells) == 0 {
		return judgeFlags(ctx, before, m.Flips(before))
	}
	if isFirstMove(r, before, m.At) {
		return Judgement{Mark: Proven}
	}
	pos := solver.See(before)
	odds := solver.SolveGame(ctx, before)
	j := Judgement{Cell: m.At, Opened: decisiveCell(r.Layout, odds, cells), MinRisk: odds.MinRisk(), Estimate: !odds.Exact}
	j.Risk, _ = odds.At(riskiest(odds, cells))
	if j.Risk > 0 && j.Risk < 1 && len(cells) > 1 && odds.Exact {
		j.Risk = solver.JointRisk(ctx, pos, cells)
	}
	switch {
	case j.Risk == 0:
		j.Mark = Proven
	case j.Risk == 1 && m.Kind == round.Chord && r.After(i+1).Status() == engine.Lost:
		return Judgement{Mark: WrongFlagChord, Cell: wrongFlag(r.Layout, pos, odds, m.At), Opened: j.Opened}
	case j.Risk == 1:
		j.Mark = ProvableMine
	case math.Abs(j.Risk-0.5) < rounding && solver.IsFiftyFifty(ctx, pos, riskiest(odds, cells)):
		j.Mark, j.FiftyFifty = ForcedGuess, true
	case before.Status() == engine.Ready && r.Start != round.NoCell:
		j.Mark, j.Cell = NeedlessGuess, r.Start
	case len(odds.Safe()) > 0:
		j.Mark, j.Cell = NeedlessGuess, easiestSafe(ctx, pos, odds, m.At)
	default:
		j.Mark = ForcedGuess
	}
	j.IsStart = j.Mark != Proven && seeksOpening(r, i)
	if j.Mark == ForcedGuess && !j.IsStart && !j.FiftyFifty {
		j.compareWithAdvice(ctx, pos)
	}
	return j
}

// seeksOpening reports whether move i opens a cell away from the numbers while little is cleared.
func seeksOpening(r *round.Round, i int) bool {
	m := r.Moves()[i]
	return m.Kind == round.Reveal && r.OpenedAfter(i) < startShare && !touches(r.After(i), m.At, engine.Cell.IsOpen)
}

// LostAtStart reports whether a round was just lost while clicking around for an
// opening. It needs no solver, so a result can tell at once.
func LostAtStart(r *round.Round) bool {
	return r.Game().Status() == engine.Lost && seeksOpening(r, len(r.Moves())-1)
}

// compareWithAdvice finds out whether a forced guess was poor. An estimate blames no one.
func (j *Judgement) compareWithAdvice(ctx context.Context, pos solver.Position) {
	if j.Estimate || j.Risk-j.MinRisk < PoorMargin {
		return
	}
	if advice, ok := solver.Advise(ctx, pos); ok && advice.Exact && j.Risk-advice.Risk >= PoorMargin {
		j.PoorGuess = true
		j.Better, j.BetterRisk = advice.Cell, advice.Risk
	}
}

// judgeFlags judges a move that puts flags on the cells, or takes them off.
func judgeFlags(ctx context.Context, before engine.Game, cells []engine.Point) Judgement {
	if len(cells) == 0 {
		return Judgement{}
	}
	odds := solver.SolveGame(ctx, before)
	for _, p := range cells {
		if before.Cell(p) != engine.Flagged && isSafe(odds, p) {
			return Judgement{Mark: FlagOnSafe, Cell: p}
		}
	}
	return Judgement{}
}

// wrongFlag returns the wrong flag around a number that was the easiest to doubt.
func wrongFlag(layout engine.Layout, pos solver.Position, odds solver.Odds, number engine.Point) engine.Point {
	flags := flagged(pos, slices.Collect(pos.Size.Neighbors(number)))
	return slices.MinFunc(slices.DeleteFunc(flags, layout.Mine), byRisk(odds))
}

// decisiveCell returns the mine among the cells that a move opened, or else the riskiest.
func decisiveCell(layout engine.Layout, odds solver.Odds, cells []engine.Point) engine.Point {
	if i := slices.IndexFunc(cells, layout.Mine); i >= 0 {
		return cells[i]
	}
	return riskiest(odds, cells)
}

// riskiest returns the first of the cells that have the highest risk.
func riskiest(odds solver.Odds, cells []engine.Point) engine.Point {
	return slices.MaxFunc(cells, byRisk(odds))
}

func byRisk(odds solver.Odds) func(p, q engine.Point) int {
	return func(p, q engine.Point) int {
		a, _ := odds.At(p)
		b, _ := odds.At(q)
		return cmp.Compare(a, b)
	}
}

func isSafe(odds solver.Odds, p engine.Point) bool {
	risk, _ := odds.At(p)
	return risk == 0
}
