package review

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// commentLines is the height that the comment keeps, so that the timeline holds still.
const commentLines = 2

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page { return m.board.View(ctx, m.buttons(ctx)) }

func (m *Model) scene(ctx ui.Context) board.Scene {
	room := m.board.Room(ctx, m.round.Size)
	prose := room.Prose(ctx)
	scene := board.Scene{
		Game:   m.playback.game(),
		Title:  ctx.Text.Level(m.round.Size),
		Tags:   m.tags(ctx),
		Time:   m.playback.clock,
		Strip:  m.timeline(ctx),
		Banner: m.share.Notes(ctx),
	}
	if m.explanation.Wanted() {
		scene.Game = m.round.After(m.explainedMove())
		m.explanation.Describe(ctx, room, &scene)
	} else {
		m.comment(prose, room, &scene)
	}
	scene.Notes = ui.Pad(scene.Notes, commentLines)
	return scene
}

func (m *Model) tags(ctx ui.Context) []string {
	tags := []string{ctx.T("tag.review"), fmt.Sprintf("%gx", m.playback.speed)}
	if m.bySolver() {
		tags[0] = ctx.T("tag.solver")
	}
	if m.title != "" {
		tags = append(tags, m.title)
	}
	return tags
}

func (m *Model) buttons(ctx ui.Context) []ui.Slot {
	keys := ctx.Keys
	play := ui.Slot{ctx.Relabel(keys.Open, "key.play_back"), ctx.Relabel(keys.Open, "key.pause")}
	if m.playback.playing.Pending() {
		slices.Reverse(play)
	}
	if m.bySolver() {
		return []ui.Slot{{keys.NewBoard}, play, {ctx.Relabel(keys.Down, "key.slower")}, {ctx.Relabel(keys.Up, "key.faster")}, {keys.Back}, {keys.Help}}
	}
	why := m.explanation.Slot(ctx, ctx.Relabel(keys.Hint, "key.why"))
	return []ui.Slot{play, {ctx.Pair("key.step", keys.Left, keys.Right)}, {ctx.Relabel(keys.Next, "key.key_move")}, why, {keys.Back}, {keys.Help}}
}

// comment fills the notes. A pane has room for the whole game's figures too.
func (m *Model) comment(prose ui.Context, room board.Layout, scene *board.Scene) {
	if m.playback.atEnd() {
		scene.Notes = m.commentOnGame(prose)
	} else {
		scene.Notes = m.commentOnMove(prose, scene)
	}
	if m.analysis.odds != nil {
		scene.Odds = m.analysis.odds
		risk, legend := scene.OddsNotes(prose, room, m.board.Cursor)
		if room.HasPane {
			scene.Notes = slices.Concat(scene.Notes, []string{""}, risk, legend)
		} else {
			scene.Notes = []string{scene.Notes[0], risk[0]}
		}
		return
	}
	if room.HasPane && m.coached != nil {
		const commentRoom = 6
		figures := prose.Figures(say.Summary(prose.Text, *m.coached))
		scene.Notes = slices.Concat(ui.Pad(scene.Notes, commentRoom-1), []string{""}, figures)
	}
}

// commentOnGame says how the game ended.
func (m *Model) commentOnGame(ctx ui.Context) []string {
	var verdict string
	if m.coached != nil {
		verdict = say.Luck(ctx.Text, *m.coached)
	}
	outcome := ctx.T("result.unfinished")
	switch m.playback.game().Status() {
	case engine.Won:
		outcome = ctx.T("result.won")
	case engine.Lost:
		outcome = ctx.T("result.lost")
		verdict = say.Judgement(ctx.Text, m.judgement(m.playback.moves-1))
	}
	score := ctx.Paragraph(ctx.Styles.Strong, outcome+"  "+say.Score(ctx.Text, m.score, 0).Line())
	return append(score, ctx.Paragraph(styles.Ink{}, verdict)...)
}

// commentOnMove says what the next move is, and what it was worth.
func (m *Model) commentOnMove(ctx ui.Context, scene *board.Scene) []string {
	next, moves := m.playback.moves, m.round.Moves()
	judgement := m.judgement(next)
	stage := say.JudgementStage(ctx.Text, judgement)
	var ink styles.Ink
	switch {
	case m.coached == nil:
		stage = say.Stage{Spans: []say.Span{{Text: ctx.T("play.thinking")}}}
	case judgement.Cause() == account.BadLuck && m.bySolver():
		ink, stage = ctx.Styles.Accent, say.Stage{Spans: []say.Span{{Text: ctx.T("hint.none")}}}
	case judgement.Cause() == account.BadLuck:
		ink = ctx.Styles.Accent
	case judgement.Mark.Matters():
		ink = ctx.Styles.Bad
	}
	scene.MarkStage(stage)
	move := ctx.T("review.move", next+1, len(moves), say.Move(ctx.Text, moves[next]))
	stage.Spans = slices.Insert(stage.Spans, 0, say.Span{Text: move + "  "})

	var remark string
	if m.analysis.advice != nil {
		remark = say.Advice(ctx.Text, *m.analysis.advice)
	} else if next == 0 && !m.bySolver() && ctx.Room() == ui.TextWidth {
		remark = say.Score(ctx.Text, m.score, 0).Line()
	}
	return append(board.Sentence(ctx, ink, stage, scene.Game), ctx.Paragraph(styles.Ink{}, remark)...)
}

// summary sums up the game, once the coach is done.
func (m *Model) summary(ctx ui.Context) ui.Content {
	lines := ctx.Figures(say.Summary(ctx.Text, *m.coached))
	for _, note := range []string{say.Luck(ctx.Text, *m.coached), say.LongestPause(ctx.Text, *m.coached)} {
		lines = append(lines, "")
		lines = append(lines, ui.Wrap(note, ctx.Room())...)
	}
	return ui.Content{
		Title:   ctx.Title("summary.title"),
		Lines:   lines,
		Buttons: []key.Binding{ctx.Keys.Back},
		Close:   []key.Binding{ctx.Keys.Summary, ctx.Keys.Open},
	}
}
