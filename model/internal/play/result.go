package play

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
)

// The wave that crosses a won board.
const (
	waveFrames = 20
	waveFrame  = 30 * time.Millisecond
)

// result is what is said of a game that is over. Its own figures show at once,
// and the rest as it comes.
type result struct {
	report    report
	comparing ui.Request
	judging   ui.Request
	share     board.Share
	waving    ui.Request
	frame     int // of the wave
}

type (
	comparedMsg struct {
		id     ui.RequestID
		result session.Result
	}
	verdictMsg struct {
		id      ui.RequestID
		verdict coach.Verdict
		pause   learn.Pause
	}
	waveMsg struct{ id ui.RequestID }
)

func (r *result) drop() {
	r.comparing.Cancel()
	r.judging.Cancel()
	r.waving.Cancel()
	*r = result{}
}

func (r *result) start(played *round.Round, query func() session.Result) tea.Cmd {
	r.report = report{Result: session.Result{Round: played, Score: played.Score()}}
	_, compareID := r.comparing.Start()
	work, judgeID := r.judging.Start()
	cmds := []tea.Cmd{
		func() tea.Msg { return comparedMsg{compareID, query()} },
		func() tea.Msg {
			pause, _ := learn.LongestPause(work, played) // without one its time is 0
			return verdictMsg{judgeID, coach.VerdictOn(work, played), pause}
		},
	}
	if played.Game().Status() == engine.Won {
		cmds = append(cmds, r.nextWaveFrame())
	}
	return tea.Batch(cmds...)
}

func (r *result) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case comparedMsg:
		if r.comparing.Finish(msg.id) {
			r.report.Result = msg.result
		}
	case verdictMsg:
		if r.judging.Finish(msg.id) {
			r.report.verdict = &msg.verdict
			r.report.pause = msg.pause
		}
	case waveMsg:
		if r.waving.Finish(msg.id) {
			r.frame++
			return r.nextWaveFrame()
		}
	case board.CopiedMsg:
		return r.share.Finish(msg)
	}
	return nil
}

func (r *result) nextWaveFrame() tea.Cmd {
	if r.frame == waveFrames {
		return nil
	}
	_, id := r.waving.Start()
	return tea.Tick(waveFrame, func(time.Time) tea.Msg { return waveMsg{id} })
}

func (m *Model) share(ctx ui.Context) tea.Cmd {
	m.explanation.Drop()
	query := m.session.Result()
	return m.result.share.Copy(m.clipboard, func() string {
		result := query()
		return say.Share(ctx.Text, result.Round, result.Streak())
	})
}

func (m *Model) describeEnd(ctx ui.Context, room board.Layout, scene *board.Scene) {
	keys, report := ctx.Keys, m.result.report
	scene.Buttons = []key.Binding{keys.NewBoard, keys.Review, keys.Code, keys.Again, keys.Menu, keys.Help}
	if scene.Game.Status() == engine.Lost {
		scene.Buttons[2] = m.explanation.Button(ctx, ctx.Relabel(keys.Hint, "key.why"))
	}
	if scene.Game.Status() == engine.Lost && !m.strict {
		scene.Buttons[3] = keys.Undo
	}
	scene.Outcome = report.outcome(ctx)
	scene.Wave = float64(m.result.frame) / waveFrames
	scene.HideCursor = true
	if m.explanation.Wanted() {
		scene.Game = m.round.After(len(m.round.Moves()) - 1)
		scene.Lost, scene.HideCursor = true, false
		m.explanation.Describe(ctx, room, scene)
		return
	}
	scene.MarkStage(report.verdictStage(ctx))
	prose := room.Prose(ctx)
	scene.Banner = m.result.share.Notes(ctx)
	scene.Links = []key.Binding{keys.Details, keys.TryAgain}
	if room.HasPane {
		scene.Notes = report.column(prose, room.Text.Height)
	} else {
		scene.Notes = report.below(ctx, room.Text.Height)
	}
}

// study analyses the games that have ended. It has no result, and nothing waits for it.
func (m *Model) study() tea.Cmd {
	course := m.session.Course()
	work, _ := m.studying.Start()
	return func() tea.Msg {
		course.Study(work)
		return nil
	}
}
