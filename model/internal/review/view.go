package review

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// commentLines is the height that the comment keeps, so that the timeline holds still.
const commentLines = 2

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	scene := m.scene(ctx)
	return scene.Draw(ctx, m.viewport.Layout(ctx, scene))
}

func (m *Model) layout(ctx ui.Context) board.Layout { return m.viewport.Layout(ctx, m.scene(ctx)) }

func (m *Model) scene(ctx ui.Context) board.Scene {
	tag := ctx.T("tag.review")
	if m.bySolver {
		tag = ctx.T("tag.solver")
	}
	scene := board.Scene{
		Game:    m.playback.game(),
		Cursor:  m.cursor,
		Title:   ctx.Text.Level(m.round.Size),
		Tags:    []string{tag, fmt.Sprintf("%gx", m.playback.speed), m.title},
		Time:    m.playback.clock,
		Flush:   true,
		Buttons: m.buttons(ctx),
	}
	var comment []string
	if m.playback.atEnd() {
		comment = m.commentOnGame(ctx)
	} else {
		comment = m.commentOnMove(ctx, &scene)
	}
	if code := m.code.Notes(ctx); code != nil {
		comment = code
	} else if m.analysis.odds != nil {
		scene.Odds = m.analysis.odds
		comment = []string{comment[0], scene.OddsNotes(ctx)[0]}
	}
	for len(comment) < commentLines {
		comment = append(comment, "")
	}
	scene.Notes = append([]string{m.timeline(ctx)}, comment...)
	return scene
}

func (m *Model) buttons(ctx ui.Context) []key.Binding {
	keys := ctx.Keys
	play := []key.Binding{ctx.Relabel(keys.Open, "key.play_back")}
	if m.playback.playing.Pending() {
		play[0] = ctx.Relabel(keys.Open, "key.pause")
	}
	steps := []key.Binding{ctx.Relabel(keys.Left, "key.step_back"), ctx.Relabel(keys.Right, "key.step"), ctx.Relabel(keys.Next, "key.key_move")}
	pace := []key.Binding{ctx.Relabel(keys.Down, "key.slower"), ctx.Relabel(keys.Up, "key.faster")}
	more := []key.Binding{keys.Odds, keys.TakeOver, ctx.Relabel(keys.Hint, "key.summary")}
	if m.bySolver {
		return slices.Concat(play, pace, []key.Binding{ctx.Relabel(keys.NewBoard, "key.new")}, steps, more, []key.Binding{keys.Back})
	}
	return slices.Concat(play, steps, more, pace, []key.Binding{keys.Help, keys.Back})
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
	score := ctx.Paragraph(ctx.Styles.Strong, outcome+"  "+say.Score(ctx.Text, m.score))
	return append(score, ctx.Paragraph(styles.Ink{}, verdict)...)
}

// commentOnMove says what the next move is, and what it was worth.
func (m *Model) commentOnMove(ctx ui.Context, scene *board.Scene) []string {
	next, moves := m.playback.moves, m.round.Moves()
	judgement := m.judgement(next)
	verdict := say.Judgement(ctx.Text, judgement)
	var ink styles.Ink
	switch {
	case m.coached == nil:
		verdict = ctx.T("play.thinking")
	case judgement.Mark == coach.ForcedGuess:
		ink = ctx.Styles.Accent
		if m.bySolver {
			verdict = ctx.T("hint.none")
		}
	case judgement.Mark == coach.NeedlessGuess:
		ink = ctx.Styles.Bad
		scene.Mark(styles.Safe, judgement.Cell)
	case judgement.Mark.Matters():
		ink = ctx.Styles.Bad
	}
	var remark string
	if m.analysis.advice != nil {
		remark = say.Advice(ctx.Text, *m.analysis.advice)
	} else if next == 0 && !m.bySolver {
		remark = say.Score(ctx.Text, m.score)
	}
	move := ctx.T("review.move", next+1, len(moves), say.Move(ctx.Text, moves[next]))
	return append(ctx.Paragraph(ink, move+"  "+verdict), ctx.Paragraph(styles.Ink{}, remark)...)
}
