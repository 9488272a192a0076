package linemode

// Hints, explanations and the odds.

import (
	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/text/say"
)

// explanation is a hint or an answer to "e", told a stage at a time.
type explanation struct {
	stages []say.Stage            // those still to come
	holds  func(engine.Game) bool // it can go on after a move
}

// tellNext prints an explanation's next stage.
func (c *console) tellNext(e *explanation) {
	c.print(e.stages[0].Text)
	e.stages = e.stages[1:]
	if len(e.stages) > 0 {
		c.print(c.text.T("plain.more"))
	}
}

// assist reports whether help may be given, and says so if not.
func (t *turns) assist() bool {
	allowed := t.session.AskForHelp()
	if !allowed {
		t.print(t.text.T("plain.strict_help"))
	}
	return allowed
}

func (t *turns) nextHint() {
	allowed := t.assist()
	if !allowed {
		return
	}
	if len(t.hint.stages) == 0 {
		r := t.session.Round()
		hint := coach.HintFor(t.ctx, r, t.session.Cursor())
		t.hint = explanation{stages: say.Hint(t.text, solver.See(r.Game()), hint), holds: hint.Holds}
	}
	t.tellNext(&t.hint)
}

func (t *turns) explainCell(cell string) {
	p, ok := t.readCell(t.session.Board(), cell, "plain.explain_form")
	if !ok {
		return
	}
	if t.session.Board().Cell(p).IsOpen() { // that gives nothing away
		t.print(t.text.T("odds.open", p))
		return
	}
	allowed := t.assist()
	if !allowed {
		return
	}
	t.session.SetCursor(p)
	why := coach.WhyCell(t.ctx, t.session.Round(), p)
	t.hint = explanation{stages: say.Why(t.text, why), holds: why.Holds}
	t.tellNext(&t.hint)
}

// whyLostOption offers to explain the fatal move of the game in hand.
func (c *console) whyLostOption() option {
	var e explanation
	return option{"i", c.text.T("plain.why"), func() error {
		if len(e.stages) == 0 {
			r := c.session.Round()
			e.stages = say.Why(c.text, coach.WhyMove(c.ctx, r, len(r.Moves())-1))
		}
		c.tellNext(&e)
		return errAskAgain
	}}
}

// odds solves the position. It is for use while the odds are on.
func (t *turns) odds() solver.Odds {
	odds, _ := solver.Solve(t.ctx, solver.See(t.session.Board())) // a real game always fits
	return odds
}

func (t *turns) showOdds() {
	allowed := t.assist()
	if !allowed {
		return
	}
	t.oddsOn = true
	odds := t.odds()
	if t.brief {
		t.print(t.text.T("plain.odds_on"))
	} else {
		t.printBoard(&odds)
		t.print(t.text.T("odds.legend_ascii"))
	}
	if !odds.Exact {
		t.print(t.text.T("odds.estimate"))
	}
}
