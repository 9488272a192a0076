package solver

import (
	"context"

	"minesweeper/engine"
)

// Reason says why a guess was chosen.
type Reason uint8

// The reasons for a guess.
const (
	Safest      Reason = iota // nothing is less risky
	Progress                  // it is likelier to lead to safe moves
	Unavoidable               // it settles a 50/50 that no number can
	Endgame                   // a search of every layout left wins most from it
	Informative               // the less risky cells would show nothing new
)

func (r Reason) String() string {
	return [...]string{"safest", "progress", "unavoidable", "endgame", "informative"}[r]
}

// Advice is the move most likely to win the game.
type Advice struct {
	Cell    engine.Point
	Risk    float64
	Safest  engine.Point // the least risky cell, which is Cell if none is less so
	MinRisk float64      // its risk
	Reason  Reason
	Exact   bool // the risks are exact
}

// Advise returns a safe cell if there is one, and otherwise the best guess. It
// is bounded by work, not time, so the same position always gets the same
// advice. It reports false if no layout fits or no cell is left to open.
func Advise(ctx context.Context, pos Position) (Advice, bool) {
	t := acquire(pos)
	defer t.release()
	return t.Advise(ctx)
}

// Advise is [Advise] for what the tracker has been shown. Like [Tracker.Next], it
// returns each safe cell once.
func (t *Tracker) Advise(ctx context.Context) (Advice, bool) {
	if p, ok := t.Next(ctx); ok {
		return Advice{Cell: p, Safest: p, Exact: true}, true
	}
	if !t.count(ctx) {
		return Advice{}, false
	}
	candidates := t.candidates()
	if len(candidates) == 0 {
		return Advice{}, false
	}
	safest := candidates[0]
	best, reason := safest.at, Safest
	if t.counter.exact {
		best, reason = t.choose(ctx, candidates)
	}
	advice := Advice{Cell: t.point(best), Risk: t.risk(best), Reason: reason, Exact: t.counter.exact}
	advice.Safest, advice.MinRisk = advice.Cell, advice.Risk
	for i := range t.undecided() {
		if t.risk(i) < advice.MinRisk-epsilon {
			advice.Safest, advice.MinRisk = t.point(i), t.risk(i)
		}
	}
	switch {
	case advice.Safest == advice.Cell && reason != Unavoidable:
		advice.Reason = Safest
	case reason == Progress && advice.Risk < 1-safest.safety+epsilon:
		advice.Reason = Informative
	}
	return advice, true
}

func (t *Tracker) choose(ctx context.Context, candidates []candidate) (index, Reason) {
	if best, ok := t.endgame(ctx); ok {
		return best, Endgame
	}
	if cell, ok := t.rateFiftyFifties(ctx, candidates); ok {
		return cell, Unavoidable
	}
	if cell, ok := t.findFiftyFifty(ctx); ok {
		return cell, Unavoidable
	}
	search := lookAhead{ctx: ctx}
	return search.best(t, candidates), Progress
}

// FirstCell returns the best first move. A safe first click is likeliest to
// open an area in a corner; a promised opening is worth most a little way in.
func FirstCell(size engine.Size, first engine.FirstClick) engine.Point {
	if first == engine.Safe {
		return engine.Point{}
	}
	inset := 2
	if min(size.Width, size.Height) >= 16 {
		inset = 3
	}
	return engine.Point{Row: min(inset, size.Height/2), Col: min(inset, size.Width/2)}
}
