package linemode

import (
	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/text/say"
)

// Hints, explanations and the odds.

// explanation is a hint or an answer to "e", printed a stage at a time.
type explanation struct {
	stages []say.Stage            // those still to come
	holds  func(engine.Game) bool // it can go on after a move
}

// printStage prints an explanation's next stage.
func (c *console) printStage(e *explanation) {
	c.print(e.stages[0].Text)
	e.stages = e.stages[1:]
	if len(e.stages) > 0 {
		c.print(c.text.T("plain.more"))
	}
}

// mayHelp reports whether help may be given, and says so if not.
func (t *gameConsole) mayHelp() bool {
	allowed := t.game.AskForHelp()
	if !allowed {
		t.print(t.text.T("plain.strict_help"))
	}
	return allowed
}

func (t *gameConsole) nextHint() {
	allowed := t.mayHelp()
	if !allowed {
		return
	}
	if len(t.hint.stages) == 0 {
		r := t.game.Round()
		hint := coach.HintFor(t.ctx, r, t.game.Cursor())
		t.hint = explanation{stages: say.Hint(t.text, solver.See(r.Game()), hint), holds: hint.Holds}
	}
	t.printStage(&t.hint)
}

func (t *gameConsole) explainCell(cell string) {
	p, ok := t.readCell(t.game.Board(), cell, "plain.explain_form")
	if !ok {
		return
	}
	if t.game.Board().Cell(p).IsOpen() { // that gives nothing away
		t.print(t.text.T("odds.open", p))
		return
	}
	allowed := t.mayHelp()
	if !allowed {
		return
	}
	t.game.SetCursor(p)
	why := coach.WhyCell(t.ctx, t.game.Round(), p)
	t.hint = explanation{stages: say.Why(t.text, why), holds: why.Holds}
	t.printStage(&t.hint)
}

// whyLostOption offers to explain the fatal move of the current game.
func (c *console) whyLostOption() option {
	var e explanation
	return option{"i", c.text.T("plain.why"), func() error {
		if len(e.stages) == 0 {
			r := c.session.Current().Round()
			e.stages = say.Why(c.text, coach.WhyMove(c.ctx, r, len(r.Moves())-1))
		}
		c.printStage(&e)
		return errAskAgain
	}}
}

// odds solves the position. It is for use while the odds are on.
func (t *gameConsole) odds() solver.Odds {
	return solver.SolveGame(t.ctx, t.game.Board())
}

func (t *gameConsole) hasSafeStart() bool {
	r := t.game.Round()
	return r.HasSafeStart(len(r.Moves()))
}

func (t *gameConsole) showOdds() {
	allowed := t.mayHelp()
	if !allowed {
		return
	}
	t.oddsOn = true
	if t.hasSafeStart() {
		t.print(say.SafeStart(t.text, t.game.Round()))
		return
	}
	odds := t.odds()
	if t.settings.Brief {
		t.print(t.text.T("plain.odds_on"))
	} else {
		t.printBoard(&odds)
		t.print(t.text.T("odds.legend_ascii"))
	}
	if !odds.Exact {
		t.print(t.text.T("odds.estimate"))
	}
}
