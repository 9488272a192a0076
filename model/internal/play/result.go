package play

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/round"
	"minesweeper/internal/say"
	"minesweeper/internal/session"
	"minesweeper/internal/store"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// The wave that crosses a won board.
const (
	waveFrames = 20
	waveFrame  = 30 * time.Millisecond
)

// result is what is said of a game that is over.
type result struct {
	score   round.Score
	judging ui.Request
	verdict *coach.Verdict
	records store.Records
	code    board.Code
	waving  ui.Request
	frame   int // of the wave
}

type (
	verdictMsg struct {
		id      ui.RequestID
		verdict coach.Verdict
		records store.Records
	}
	waveMsg struct{ id ui.RequestID }
)

func (r *result) drop() {
	r.judging.Cancel()
	r.waving.Cancel()
	*r = result{}
}

func (r *result) start(played *round.Round, queryResult func() session.Result) tea.Cmd {
	r.score = played.Score()
	work, id := r.judging.Start()
	judge := func() tea.Msg { return verdictMsg{id, coach.VerdictOn(work, played), queryResult().Records} }
	if played.Game().Status() == engine.Lost {
		return judge
	}
	return tea.Batch(judge, r.nextWaveFrame())
}

func (r *result) finishVerdict(msg verdictMsg) {
	if r.judging.Finish(msg.id) {
		r.verdict, r.records = &msg.verdict, msg.records
	}
}

func (r *result) nextWaveFrame() tea.Cmd {
	_, id := r.waving.Start()
	return tea.Tick(waveFrame, func(time.Time) tea.Msg { return waveMsg{id} })
}

func (r *result) advanceWave(msg waveMsg) tea.Cmd {
	if !r.waving.Finish(msg.id) {
		return nil
	}
	r.frame++
	if r.frame == waveFrames {
		return nil
	}
	return r.nextWaveFrame()
}

func (r *result) describe(ctx ui.Context, played *round.Round, scene *board.Scene) {
	st, keys := ctx.Styles, ctx.Keys
	ink := st.Good
	scene.Buttons = []key.Binding{ctx.Relabel(keys.NewBoard, "key.new")}
	if scene.Game.Status() == engine.Lost {
		ink = st.Bad
		scene.Buttons = append(scene.Buttons, ctx.Relabel(keys.Undo, "key.retry"))
	}
	scene.Buttons = append(scene.Buttons, keys.Again, keys.Review, keys.Code, keys.Menu, keys.Quit, keys.Help)
	scene.Wave = float64(r.frame) / waveFrames
	scene.QuietCursor = true

	outcome := ink.Paint(say.Outcome(ctx.Text, scene.Game))
	score := say.Score(ctx.Text, r.score)
	scene.Notes = []string{outcome + "  " + score}
	if lipgloss.Width(scene.Notes[0]) > ctx.Room() {
		scene.Notes = append([]string{outcome}, ctx.Paragraph(styles.Ink{}, score)...)
	}
	var verdict say.Stage
	if r.verdict != nil {
		verdict = say.Verdict(ctx.Text, scene.Game, *r.verdict)
		scene.MarkStage(verdict)
	}
	if code := r.code.Notes(ctx); code != nil {
		scene.Notes = append(scene.Notes, code...)
		return
	}
	if records := say.Records(ctx.Text, r.records); records != "" {
		scene.Notes = append(scene.Notes, ctx.Paragraph(st.Accent, st.Glyphs.Star+" "+records+" "+st.Glyphs.Star)...)
	}
	remarks := ctx.Text.Sentences(verdict.Text, say.NotRanked(ctx.Text, played))
	scene.Notes = append(scene.Notes, ctx.Paragraph(styles.Ink{}, remarks)...)
}
