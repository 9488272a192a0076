package board

import (
	"context"
	"fmt"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// Explanation is a hint or a reason, given one stage to a key press.
type Explanation struct {
	finding ui.Job
	presses int // 0 while none is wanted
	stages  int // 0 until it is found
	Reason
}

// Reason is an explanation that has been worked out.
type Reason struct {
	Word func(*i18n.Printer) []say.Stage
	Cell engine.Point // that it ends on
	// Holds reports whether it still stands on a board that has changed. It may be nil.
	Holds func(engine.Game) bool
}

// ReasonFor returns the coach's answer to "why?" as a Reason.
func ReasonFor(why coach.Why) Reason {
	return Reason{Word: func(text *i18n.Printer) []say.Stage { return say.Why(text, why) }, Cell: why.Cell}
}

// Start works an explanation out in the background, and calls shown when its first stage is in view.
func (e *Explanation) Start(ctx ui.Context, find func(context.Context) Reason, shown func(ui.Context)) {
	e.Drop()
	e.presses = 1
	ui.Run(ctx, &e.finding, find, func(ctx ui.Context, reason Reason) ui.Intent {
		e.Reason, e.stages = reason, len(reason.Word(ctx.Text))
		shown(ctx)
		return nil
	})
}

// StepThroughMove is [Explanation.StepThrough] for a round's move i.
func (e *Explanation) StepThroughMove(ctx ui.Context, r *round.Round, i int, shown func(ui.Context)) {
	e.StepThrough(ctx, func(work context.Context) coach.Why { return coach.WhyMove(work, r, i) }, shown)
}

// StepThrough shows the next stage of an answer to "why?", and after the last stage takes it away.
func (e *Explanation) StepThrough(ctx ui.Context, why func(context.Context) coach.Why, shown func(ui.Context)) {
	switch {
	case e.AtEnd():
		e.Drop()
	case e.Wanted():
		e.Next()
		shown(ctx)
	default:
		e.Start(ctx, func(work context.Context) Reason { return ReasonFor(why(work)) }, shown)
	}
}

// Drop takes the explanation away.
func (e *Explanation) Drop() {
	e.finding.Cancel()
	*e = Explanation{}
}

// Wanted reports whether one is shown or on its way.
func (e *Explanation) Wanted() bool { return e.presses > 0 }

// Next goes on a stage. A press that comes before the result counts too.
func (e *Explanation) Next() { e.presses++ }

// Back goes back a stage, as far as the first.
func (e *Explanation) Back() { e.presses = max(min(e.presses, e.stages)-1, 1) }

// AtEnd reports whether the last stage is in view.
func (e *Explanation) AtEnd() bool { return e.stages > 0 && e.presses >= e.stages }

// shown returns the stages so far.
func (e *Explanation) shown(ctx ui.Context) []say.Stage {
	if e.stages == 0 {
		return nil
	}
	return e.Word(ctx.Text)[:min(e.presses, e.stages)]
}

// Stage returns the stage in view, which is empty while there is none yet.
func (e *Explanation) Stage(ctx ui.Context) say.Stage {
	if shown := e.shown(ctx); len(shown) > 0 {
		return shown[len(shown)-1]
	}
	return say.Stage{}
}

// Button returns the button that asks for the explanation, or for its next stage.
func (e *Explanation) Button(ctx ui.Context, ask key.Binding) key.Binding {
	if e.stages > 0 && !e.AtEnd() {
		ask.SetHelp(ask.Help().Key, fmt.Sprintf("%s %d/%d", ctx.T("key.next_stage"), e.presses, e.stages))
	}
	return ask
}

// Describe puts the stage into a scene.
func (e *Explanation) Describe(ctx ui.Context, l Layout, scene *Scene) {
	if e.stages == 0 {
		scene.Notes = l.Prose(ctx).Paragraph(ctx.Styles.Dim, ctx.T("play.thinking"))
	}
	scene.Explain(ctx, l, e.shown(ctx))
}
