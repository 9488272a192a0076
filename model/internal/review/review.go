// Package review is the screen that goes over a game. It has two views: a summary
// of where the time went (summary.go), and the board before a move, with the
// cursor on that move and what the coach makes of it (view.go).
package review

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/zini"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// Model is the screen.
type Model struct {
	round *round.Round
	title string

	inSummary bool
	page      int // of the summary

	playback playback
	shown    int // the moves that were made when the screen last followed the playback
	board    board.Model
	race     race
	timeline timeline
	dragging bool // the timeline
	share    board.Share

	coaching    ui.Job
	report      *coach.Report
	zini        int       // known once the report is
	heldKey     ui.Intent // needs the coach, and came before it was done
	wantOdds    bool
	solving     ui.Job
	analysis    analysis
	explanation board.Explanation

	nextBoard func() round.Setup // set only while the solver is watched
	watching  ui.Job
}

// New returns a review that opens on the summary, or on the fatal move of a lost game.
func New(asked ui.OpenReview) *Model {
	r := asked.Round
	m := &Model{round: r, title: asked.Title, playback: playback{round: r, speed: 1}, shown: -1}
	m.race.score = r.ScoreAfter(0, 0)
	m.board = board.New(board.ForReview, m.scene)
	if r.Game().Status() == engine.Lost {
		m.playback.seek(len(r.Moves()) - 1)
	} else {
		m.inSummary = true
	}
	if at, ok := m.moveCell(); ok {
		m.board.Cursor = at // so that a board that scrolls opens around it
	}
	return m
}

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) ui.Intent {
	switch msg := msg.(type) {
	case ui.KeyMsg:
		return m.press(ctx, msg)
	case ui.CommandMsg:
		return m.press(ctx, msg.Key)
	case tea.MouseMsg:
		m.point(ctx, msg)
	case ui.ShownMsg:
		if m.report == nil && !m.coaching.Pending() {
			m.start(ctx)
		}
	case ui.HiddenMsg:
		m.playback.stop()
		m.heldKey = nil
	}
	return nil
}

// Sync implements [ui.Syncer]: the cursor and the odds follow the playback.
func (m *Model) Sync(ctx ui.Context) {
	if m.shown == m.playback.moves {
		return
	}
	m.shown = m.playback.moves
	m.explanation.Drop()
	m.analyze(ctx)
	if at, ok := m.moveCell(); ok {
		m.board.MoveTo(ctx, at)
	}
}

func (m *Model) start(ctx ui.Context) {
	type findings struct {
		report coach.Report
		zini   int
	}
	work := func(work context.Context) findings {
		return findings{report: coach.ReportOn(work, m.round), zini: zini.Of(m.round.Layout)}
	}
	ui.Run(ctx, &m.coaching, work, func(ctx ui.Context, found findings) ui.Intent {
		m.report, m.zini = &found.report, found.zini
		m.analyze(ctx)
		return m.heldKey
	})
	if m.bySolver() {
		m.playback.toggle(ctx)
	}
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) ui.Intent {
	keys := ctx.Keys
	if m.share.Close(ctx, msg) {
		return nil
	}
	m.heldKey = nil
	moves, seeks := m.seekTarget(keys, msg)
	if m.inSummary && m.turnPage(ctx, msg) {
		return nil
	}
	if seeks || key.Matches(msg, keys.Open, keys.Pause, keys.Odds, keys.Hint, keys.Explain) {
		m.inSummary = false
	}
	switch {
	case m.explanation.Wanted() && key.Matches(msg, keys.StepBack):
		m.explanation.Back()
		m.showStage(ctx)
	case m.explanation.Wanted() && key.Matches(msg, keys.Back):
		m.explanation.Drop()
		return nil
	case m.report == nil && key.Matches(msg, keys.Next, keys.Previous, keys.Summary):
		m.heldKey = msg
	case seeks:
		m.playback.stop()
		m.playback.seek(moves)
	case key.Matches(msg, keys.Open, keys.Pause):
		m.playback.toggle(ctx)
	case key.Matches(msg, keys.Up):
		m.playback.changeSpeed(1)
	case key.Matches(msg, keys.Down):
		m.playback.changeSpeed(-1)
	case key.Matches(msg, keys.Odds):
		m.explanation.Drop()
		m.wantOdds = !m.wantOdds
		m.analyze(ctx)
	case key.Matches(msg, keys.Hint, keys.Explain) && m.explainedMove() >= 0:
		m.playback.stop()
		m.explanation.StepThrough(ctx, m.whyMove(), m.showStage)
	case key.Matches(msg, keys.Summary):
		m.playback.stop()
		m.explanation.Drop()
		m.inSummary, m.page = true, 0
	case key.Matches(msg, keys.Code):
		m.share.Copy(ctx, func() string { return say.Share(ctx.Text, m.round, 0) })
	case key.Matches(msg, keys.TakeOver):
		return ui.TakeOver{Round: m.round, Moves: m.playback.moves, Cursor: m.board.Cursor}
	case key.Matches(msg, keys.NewBoard) && m.bySolver():
		m.watchAnother(ctx)
	case key.Matches(msg, keys.Help):
		return ui.OpenReviewHelp
	}
	return keys.Common(msg)
}

func (m *Model) point(ctx ui.Context, msg tea.MouseMsg) {
	if !m.inSummary {
		m.dragTimeline(ctx, msg)
		m.board.Update(ctx, msg, m.playback.game())
	} else if wheel, ok := msg.(tea.MouseWheelMsg); ok {
		m.page = ui.Clamp(m.page+ui.WheelStep(wheel), 0, m.pageCount(ctx)-1)
	}
}

// goTo returns the action that shows a move.
func (m *Model) goTo(move int) ui.Action {
	return func(ui.Context) ui.Intent {
		m.inSummary = false
		m.playback.stop()
		m.playback.seek(move)
		return nil
	}
}

// seekTarget returns how many moves a key wants made, and false if it is no key for seeking.
func (m *Model) seekTarget(keys *ui.KeyMap, msg ui.KeyMsg) (int, bool) {
	now := m.playback.moves
	if m.inSummary && now == 0 {
		now = -1 // so that the first step goes to the first move
	}
	switch {
	case key.Matches(msg, keys.Left):
		return now - 1, true
	case key.Matches(msg, keys.Right):
		return now + 1, true
	case key.Matches(msg, keys.JumpLeft):
		return now - board.Jump, true
	case key.Matches(msg, keys.JumpRight):
		return now + board.Jump, true
	case key.Matches(msg, keys.RowStart, keys.Top):
		return 0, true
	case key.Matches(msg, keys.RowEnd, keys.Bottom):
		return len(m.round.Moves()), true
	case key.Matches(msg, keys.Next):
		return m.nextMoment(now, 1), true
	case key.Matches(msg, keys.Previous):
		return m.nextMoment(now, -1), true
	default:
		return 0, false
	}
}

// nextMoment finds the next move that is worth a look in one direction, or else the game's start or end.
func (m *Model) nextMoment(from, step int) int {
	i := from + step
	for m.report != nil && i >= 0 && i < len(m.report.Moves) && !m.report.IsWorthALook(i) {
		i += step
	}
	return i
}

func (m *Model) judgement(move int) coach.Judgement {
	if m.report == nil || move >= len(m.report.Moves) {
		return coach.Judgement{}
	}
	return m.report.Moves[move].Judgement
}

// whyMove returns the work of explaining the move in view: as the report reads it, if that is ready.
func (m *Model) whyMove() func(context.Context) coach.Why {
	report, move := m.report, m.explainedMove()
	return func(work context.Context) coach.Why {
		if report == nil {
			return coach.WhyMove(work, m.round, move)
		}
		return report.Why(work, move)
	}
}

// explainedMove is the move about to be made, or at the end the last one. It is -1 without moves.
func (m *Model) explainedMove() int { return min(m.playback.moves, len(m.round.Moves())-1) }

// moveCell returns the cell of that move, if it has one.
func (m *Model) moveCell() (engine.Point, bool) {
	if m.explainedMove() < 0 {
		return round.NoCell, false
	}
	at := m.round.Moves()[m.explainedMove()].At
	return at, at != round.NoCell
}

func (m *Model) showStage(ctx ui.Context) { m.board.ScrollTo(ctx, m.explanation.Stage(ctx)) }
