package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/argument"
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
	Unjudged       Mark = "unjudged" // a guess in a forgiving game, whose risk is not known
)

// IsGuess reports whether the move took a risk short of certain loss.
func (m Mark) IsGuess() bool { return m == ForcedGuess || m == NeedlessGuess }

// Matters reports whether the move is worth a second look.
func (m Mark) Matters() bool { return m != Unmarked && m != Proven && m != Unjudged }

// Judgement is the coach's view of one move, from what the player could see.
type Judgement struct {
	Mark Mark
	// Cell is the easiest safe cell near a needless guess, the provable mine,
	// or the wrong flag.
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
	// LargeBoard is the number of cells above which a guess is compared only with those around it.
	LargeBoard = 2500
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

// IsOtherMistake leaves out needless guesses, which are counted apart because fast
// players take some on purpose.
func (j Judgement) IsOtherMistake() bool { return j.IsMistake() && j.Mark != NeedlessGuess }

// Judge judges the round's move i by what could be known, not by how it turned out.
func Judge(ctx context.Context, r *round.Round, i int) Judgement {
	var t solver.Tracker
	t.Load(solver.See(r.After(i)))
	return JudgeWith(ctx, r, i, &t)
}

// JudgeWith is [Judge] with a tracker that is on the position before the move.
func JudgeWith(ctx context.Context, r *round.Round, i int, t *solver.Tracker) Judgement {
	m, before := r.Moves()[i], r.After(i)
	cells := m.Opens(before)
	if len(cells) == 0 {
		return judgeFlags(ctx, t, before, m.Flips(before))
	}
	isUnproven := func(p engine.Point) bool { return !proves(ctx, t, r.Layout, p, argument.Safe) }
	if isFirstMove(r, before, m.At) || !slices.ContainsFunc(cells, isUnproven) {
		return Judgement{Mark: Proven}
	}
	exact := t.Count(ctx)
	worst := riskiest(t.Risk, cells)
	j := Judgement{Cell: m.At, Opened: worst, Risk: t.Risk(worst), MinRisk: t.MinRisk(), Estimate: !exact}
	if hit := slices.IndexFunc(cells, r.Layout.Mine); hit >= 0 {
		j.Opened = cells[hit]
	}
	if j.Risk > 0 && j.Risk < 1 && len(cells) > 1 && exact {
		j.Risk = t.JointRisk(ctx, cells)
	}
	switch {
	case j.Risk == 0:
		return Judgement{Mark: Proven}
	case j.Risk == 1 && m.Kind == round.Chord && r.After(i+1).Status() == engine.Lost:
		return Judgement{Mark: WrongFlagChord, Cell: wrongFlag(t, before, m.At), Opened: j.Opened}
	case j.Risk == 1:
		j.Mark = ProvableMine
	case r.Forgiving:
		return Judgement{Mark: Unjudged, Cell: m.At, Opened: j.Opened}
	case math.Abs(j.Risk-0.5) < rounding && t.IsFiftyFifty(ctx, worst):
		j.Mark, j.FiftyFifty = ForcedGuess, true
	case before.Status() == engine.Ready && r.Start != round.NoCell:
		j.Mark, j.Cell = NeedlessGuess, r.Start
	case j.MinRisk == 0:
		j.Mark, j.Cell = NeedlessGuess, easiestSafeNear(ctx, before, t, m.At)
	default:
		j.Mark = ForcedGuess
	}
	j.IsStart = seeksOpening(r, i)
	if j.Mark == ForcedGuess && !j.IsStart && !j.FiftyFifty {
		j.compareWithAdvice(ctx, t, r.Size)
	}
	return j
}

// proves reports whether the numbers prove a cell to have some content. It works
// out no more than that takes, which for most moves is constant time.
func proves(ctx context.Context, t *solver.Tracker, layout engine.Layout, p engine.Point, want argument.Content) bool {
	if layout.Mine(p) != (want == argument.Mine) {
		return false
	}
	isProven := func() bool { return t.IsSafe(p) || t.IsMine(p) }
	for !isProven() {
		if _, more := t.Next(ctx); !more {
			break
		}
	}
	return isProven()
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

// compareWithAdvice finds out whether a forced guess was poor. An estimate blames
// no one. On a large board only the area around the guess counts: a safer guess far
// away would not have saved this one.
func (j *Judgement) compareWithAdvice(ctx context.Context, t *solver.Tracker, board engine.Size) {
	if j.Estimate || j.Risk-j.MinRisk < PoorMargin {
		return
	}
	width, height := board.Width, board.Height
	if board.Cells() > LargeBoard {
		width, height = min(width, firstArea.Width), min(height, firstArea.Height)
	}
	better, ok := t.GuessWithin(ctx, areaCorner(board, j.Opened, width, height), width, height)
	if ok && j.Risk-t.Risk(better) >= PoorMargin {
		j.PoorGuess = true
		j.Better, j.BetterRisk = better, t.Risk(better)
	}
}

// judgeFlags judges a move that puts flags on the cells, or takes them off.
func judgeFlags(ctx context.Context, t *solver.Tracker, before engine.Game, cells []engine.Point) Judgement {
	if before.Status() == engine.Ready {
		return Judgement{}
	}
	for _, p := range cells {
		if before.Cell(p) != engine.Flagged && proves(ctx, t, before.Layout(), p, argument.Safe) {
			return Judgement{Mark: FlagOnSafe, Cell: p}
		}
	}
	return Judgement{}
}

// wrongFlag returns the wrong flag around a number that was the easiest to doubt.
func wrongFlag(t *solver.Tracker, g engine.Game, number engine.Point) engine.Point {
	var flags []engine.Point
	for p := range g.Size().Neighbors(number) {
		if g.Cell(p) == engine.Flagged && !g.Layout().Mine(p) {
			flags = append(flags, p)
		}
	}
	return slices.MinFunc(flags, byRisk(t.Risk))
}

// riskiest returns the first of the cells that have the highest risk.
func riskiest(risk func(engine.Point) float64, cells []engine.Point) engine.Point {
	return slices.MaxFunc(cells, byRisk(risk))
}

// byRisk takes risks as equal that differ only by rounding, which depends on how a
// tracker came to its position. A proof is never equal to a risk.
func byRisk(risk func(engine.Point) float64) func(p, q engine.Point) int {
	return func(p, q engine.Point) int {
		a, b := risk(p), risk(q)
		if min(a, b) > 0 && max(a, b) < 1 && math.Abs(a-b) < rounding {
			return 0
		}
		return cmp.Compare(a, b)
	}
}

func riskAt(odds solver.Odds, p engine.Point) float64 {
	risk, _ := odds.At(p)
	return risk
}

func isSafe(odds solver.Odds, p engine.Point) bool { return riskAt(odds, p) == 0 }
