package play

import (
	"context"
	"time"

	"charm.land/bubbles/v2/key"

	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/session"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// The flourish at the end of a game: the wave of a win, or the mines of a loss as they appear.
const (
	flourishFrames = 20
	flourishFrame  = 30 * time.Millisecond
)

// result is what is said of a game that is over. Its own figures show at once,
// and the rest as it comes.
type result struct {
	report      report
	comparing   ui.Job
	judging     ui.Job
	share       board.Share
	flourishing ui.Job
	framesLeft  int // of the flourish
}

func (r *result) drop() {
	r.comparing.Cancel()
	r.judging.Cancel()
	r.flourishing.Cancel()
	r.share.Drop()
	*r = result{}
}

func (m *Model) startResult(ctx ui.Context) {
	r, played, query := &m.result, m.game.Round(), m.game.Result()
	r.report.Result = session.Result{Round: played, Score: played.Score()}
	ui.Load(ctx, &r.comparing, &r.report.Result, func(context.Context) session.Result { return query() })
	ui.Load(ctx, &r.judging, &r.report.verdict, func(work context.Context) *coach.Verdict { return new(coach.VerdictOn(work, played)) })
	r.framesLeft = flourishFrames
	r.flourish(ctx)
}

func (r *result) flourish(ctx ui.Context) {
	r.flourishing.After(ctx, flourishFrame, func(ctx ui.Context) ui.Intent {
		r.framesLeft--
		if r.framesLeft > 0 {
			r.flourish(ctx)
		}
		return nil
	})
}

func (m *Model) share(ctx ui.Context) {
	m.hint.Drop()
	query := m.game.Result()
	m.result.share.Copy(ctx, func() string {
		result := query()
		return say.Share(ctx.Text, result.Round, result.Streak())
	})
}

func (m *Model) describeEnd(ctx ui.Context, r *round.Round, room board.Layout, scene *board.Scene) {
	report := m.result.report
	scene.Outcome = report.outcome(ctx)
	scene.LastMove = r.Moves()[len(r.Moves())-1].At
	scene.Flourish = float64(m.result.framesLeft) / flourishFrames
	scene.HideCursor = true
	if m.hint.Wanted() {
		scene.Game, scene.Lost = r.After(len(r.Moves())-1), true
		m.hint.Describe(ctx, room, scene)
		return
	}
	scene.Banner = m.result.share.Notes(ctx, room.Text.Height)
	scene.MarkStage(report.verdictStage(ctx))
	if room.HasPane {
		scene.Notes = report.beside(room.Prose(ctx), room.Text.Height)
	} else {
		scene.Notes = report.below(ctx, room.Text.Height)
	}
}

// details is all of a result, and every way to go on from it.
func (m *Model) details(ctx ui.Context) ui.Content {
	const width, height = 60, 20
	keys, prose, report := ctx.Keys, ctx, m.result.report
	prose.Width = min(ctx.Width, width)
	report.hasNoBoard = true
	var tryAgain key.Binding
	if report.canTryAgain() {
		tryAgain = keys.TryAgain
	}
	return ui.Content{
		Title:   report.outcome(ctx),
		Lines:   report.whole(prose, height),
		Buttons: []key.Binding{keys.Review, tryAgain, keys.Again, keys.Code, keys.Help, keys.Escape},
		Close:   []key.Binding{keys.Details, keys.Open, keys.Escape},
		Forward: []key.Binding{keys.NewBoard, keys.Again, keys.Review, keys.Code, keys.Hint, keys.Undo, keys.TryAgain, keys.Menu},
		Help:    ui.OpenResultHelp,
	}
}
