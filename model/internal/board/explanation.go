package board

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Explanation is a hint or a reason, given one stage to a key press.
type Explanation struct {
	finding ui.Request
	presses int // 0 while none is wanted
	Explained
}

// Explained is an explanation that has been worked out.
type Explained struct {
	Stages []say.Stage
	Cell   engine.Point // that it ends on
	// Subject says which changes to the board leave it standing. It may be nil.
	Subject interface{ Holds(engine.Game) bool }
}

// ExplainedMsg is for [Explanation.Finish].
type ExplainedMsg struct {
	id        ui.RequestID
	explained Explained
}

// Start works an explanation out in the background. It then shows its first stage.
func (e *Explanation) Start(explain func(context.Context) Explained) tea.Cmd {
	e.Drop()
	e.presses = 1
	work, id := e.finding.Start()
	return func() tea.Msg { return ExplainedMsg{id, explain(work)} }
}

// StartOnMove is [Explanation.Start] for the reason behind a round's move i.
func (e *Explanation) StartOnMove(text *i18n.Printer, r *round.Round, i int) tea.Cmd {
	return e.Start(func(work context.Context) Explained {
		why := coach.WhyMove(work, r, i)
		return Explained{Stages: say.Why(text, why), Cell: why.Cell}
	})
}

// Finish takes the result, and reports whether it was the one awaited.
func (e *Explanation) Finish(msg ExplainedMsg) bool {
	if !e.finding.Finish(msg.id) {
		return false
	}
	e.Explained = msg.explained
	return true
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

func (e *Explanation) shown() int { return min(e.presses, len(e.Stages)) }

// Stage returns the stage in view, which is empty while there is none yet.
func (e *Explanation) Stage() say.Stage {
	if e.shown() == 0 {
		return say.Stage{}
	}
	return e.Stages[e.shown()-1]
}

// AtEnd reports whether the last stage is in view.
func (e *Explanation) AtEnd() bool { return e.shown() > 0 && e.shown() == len(e.Stages) }

// Holds reports whether it still stands on a board that has changed.
func (e *Explanation) Holds(game engine.Game) bool { return e.Subject != nil && e.Subject.Holds(game) }

// OutOfView returns a cell of a stage that the board has to scroll to, if there
// is one: the first of those that it is about, or of its numbers.
func (l Layout) OutOfView(stage say.Stage) (engine.Point, bool) {
	subject := stage.Safe
	if len(stage.Groups) > 0 {
		subject = stage.Groups[0].Cells
	}
	for _, cells := range [][]engine.Point{subject, stage.Clues} {
		if len(cells) > 0 && !l.Shows(cells[0]) {
			return cells[0], true
		}
	}
	return noCursor, false
}

// Button returns the binding that asks for the next stage, labelled with how far it has come.
func (e *Explanation) Button(ctx ui.Context, next key.Binding) key.Binding {
	if e.shown() > 0 && !e.AtEnd() {
		next.SetHelp(next.Help().Key, fmt.Sprintf("%s %d/%d", ctx.T("key.next_stage"), e.shown(), len(e.Stages)))
	}
	return next
}

// Describe puts the stage into a scene.
func (e *Explanation) Describe(ctx ui.Context, l Layout, scene *Scene) {
	if e.shown() == 0 {
		scene.Notes = l.Prose(ctx).Paragraph(ctx.Styles.Dim, ctx.T("play.thinking"))
	}
	scene.Explain(ctx, l, e.Stages[:e.shown()])
}

// wordsOf returns a stage's sentences without their chips, which only the stage on the board has.
func wordsOf(stage say.Stage) string {
	var words strings.Builder
	for _, span := range stage.Spans {
		words.WriteString(span.Text)
	}
	return words.String()
}

// Explain shows the last of some stages. A pane keeps those before it too, as far as they fit.
func (s *Scene) Explain(ctx ui.Context, l Layout, stages []say.Stage) {
	if len(stages) == 0 {
		return
	}
	prose, last := l.Prose(ctx), len(stages)-1
	s.MarkStage(stages[last])
	s.Notes = Sentence(prose, styles.Ink{}, stages[last], s.Game)
	for i := last - 1; i >= 0 && l.HasPane; i-- {
		earlier := append(prose.Paragraph(ctx.Styles.Dim, wordsOf(stages[i])), "")
		if len(earlier)+len(s.Notes) > l.Text.Height {
			break
		}
		s.Notes = append(earlier, s.Notes...)
	}
}
