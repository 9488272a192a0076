// Package review is the screen that plays a game back. It shows the board before
// a move, with the cursor on that move and what the coach makes of it.
package review

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// Model is the screen.
type Model struct {
	session   *session.Session
	clipboard board.Clipboard
	round     *round.Round
	title     string
	score     round.Score
	bySolver  bool

	playback playback
	cursor   engine.Point
	viewport board.Viewport
	dragging bool // the timeline
	share    board.Share

	coaching    ui.Request
	coached     *coach.Review
	heldKey     *ui.KeyMsg // needs the coach, and came before it was done
	analysis    analysis
	explanation board.Explanation
}

// New returns the review that was asked for.
func New(s *session.Session, clipboard board.Clipboard, asked ui.OpenReview) *Model {
	r := asked.Round
	m := &Model{session: s, clipboard: clipboard, round: r, title: asked.Title, score: r.Score(), playback: newPlayback(r)}
	m.playback.seek(asked.Move)
	m.pointAtMove()
	return m
}

type coachedMsg struct {
	id     ui.RequestID
	review coach.Review
}

// Update implements [ui.Screen].
func (m *Model) Update(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	before := m.playback.moves
	intent, cmd := m.handle(ctx, msg)
	if m.playback.moves != before {
		m.explanation.Drop()
		m.pointAtMove()
		cmd = tea.Batch(cmd, m.analyse())
	}
	if !ctx.TooSmall() {
		m.viewport.Keep(m.layout(ctx))
	}
	return intent, cmd
}

func (m *Model) handle(ctx ui.Context, msg tea.Msg) (ui.Intent, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.KeyMsg:
		return m.press(ctx, msg)
	case ui.CommandMsg:
		return m.press(ctx, msg.Key)
	case tea.MouseMsg:
		m.point(ctx, msg)
	case board.ScrollMsg:
		m.cursor = m.viewport.Scroll(m.layout(ctx), msg, m.cursor)

	case ui.ShownMsg:
		return nil, m.startCoach()
	case ui.HiddenMsg:
		m.playback.stop()
		m.heldKey = nil
	case ui.ClosedMsg:
		m.coaching.Cancel()
		m.analysis.solving.Cancel()
		m.explanation.Drop()

	case frameMsg:
		return nil, m.playback.advance(msg)
	case coachedMsg:
		return m.finishCoach(ctx, msg)
	case analysedMsg:
		m.analysis.finish(msg)
	case board.ExplainedMsg:
		if m.explanation.Finish(msg) {
			m.followStage(ctx)
		}
	case board.CopiedMsg:
		return nil, m.share.Finish(msg)
	}
	return nil, nil
}

func (m *Model) startCoach() tea.Cmd {
	if m.coached != nil || m.coaching.Pending() {
		return nil
	}
	r := m.round
	work, id := m.coaching.Start()
	return func() tea.Msg { return coachedMsg{id, coach.ReviewOf(work, r)} }
}

func (m *Model) finishCoach(ctx ui.Context, msg coachedMsg) (ui.Intent, tea.Cmd) {
	if !m.coaching.Finish(msg.id) {
		return nil, nil
	}
	m.coached = &msg.review
	if m.heldKey == nil {
		return nil, m.analyse()
	}
	intent, cmd := m.press(ctx, *m.heldKey)
	return intent, tea.Batch(cmd, m.analyse())
}

func (m *Model) press(ctx ui.Context, msg ui.KeyMsg) (ui.Intent, tea.Cmd) {
	keys := ctx.Keys
	m.share.Hide()
	m.heldKey = nil
	if m.coached == nil && key.Matches(msg, keys.Next, keys.Previous, keys.Summary) {
		m.heldKey = &msg
		return nil, nil
	}
	if moves, seeks := m.seekTarget(keys, msg); seeks {
		m.playback.stop()
		m.playback.seek(moves)
		return nil, nil
	}
	switch {
	case key.Matches(msg, keys.Open, keys.Pause):
		return nil, m.playback.toggle()
	case key.Matches(msg, keys.Up):
		m.playback.changeSpeed(1)
	case key.Matches(msg, keys.Down):
		m.playback.changeSpeed(-1)
	case key.Matches(msg, keys.Odds):
		m.explanation.Drop()
		m.analysis.wantOdds = !m.analysis.wantOdds
		return nil, m.analyse()
	case key.Matches(msg, keys.Hint, keys.Explain):
		return nil, m.explain(ctx)
	case key.Matches(msg, keys.Summary):
		return ui.Open{Screen: &summary{said: say.Summarize(ctx.Text, m.score, *m.coached)}}, nil
	case key.Matches(msg, keys.Code):
		return nil, m.share.Copy(m.clipboard, func() string { return say.Share(ctx.Text, m.round, 0) })
	case key.Matches(msg, keys.TakeOver):
		m.session.TakeOver(m.round, m.playback.moves)
		m.session.SetCursor(m.cursor)
		return ui.ShowBoard{}, nil
	case key.Matches(msg, keys.Help):
		return ui.OpenReviewHelp{}, nil
	}
	return keys.Common(msg), nil
}

// seekTarget returns how many moves a key wants made, and false if it is no key for seeking.
func (m *Model) seekTarget(keys *ui.KeyMap, msg ui.KeyMsg) (int, bool) {
	now := m.playback.moves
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
		return m.nextThatMatters(1), true
	case key.Matches(msg, keys.Previous):
		return m.nextThatMatters(-1), true
	default:
		return 0, false
	}
}

// nextThatMatters finds a guess or a mistake in one direction, or else the game's edge.
func (m *Model) nextThatMatters(step int) int {
	i := m.playback.moves + step
	for i > 0 && i < len(m.round.Moves()) && !m.judgement(i).Mark.Matters() {
		i += step
	}
	return i
}

func (m *Model) judgement(move int) coach.Judgement {
	if m.coached == nil || move >= len(m.coached.Moves) {
		return coach.Judgement{}
	}
	return m.coached.Moves[move]
}

// pointAtMove puts the cursor on the move about to be made, or at the end on the last.
func (m *Model) pointAtMove() {
	moves := m.round.Moves()
	if len(moves) == 0 {
		return
	}
	if at := moves[m.explainedMove()].At; at != round.NoCell {
		m.cursor = at
		m.viewport.MouseLeads = false
	}
}
