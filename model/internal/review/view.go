package review

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const (
	// linesAroundNotes is the least that the status bar, the board, the timeline and the footer take.
	linesAroundNotes = 8
	// fullFooter is the width that holds all of a review's buttons.
	fullFooter = 76
)

// View implements [ui.Screen].
func (m *Model) View(ctx ui.Context) *ui.Page {
	if m.inSummary {
		return m.viewSummary(ctx)
	}
	return m.board.View(ctx, m.buttons(ctx))
}

func (m *Model) scene(ctx ui.Context) board.Scene {
	room := m.board.Room(ctx, m.round.Size)
	prose := room.Prose(ctx)
	scene := board.Scene{
		Game:   m.playback.game(),
		Title:  ctx.Text.Level(m.round.Size),
		Tags:   m.tags(ctx),
		Time:   m.playback.clock,
		Strip:  m.strip(ctx),
		Banner: m.share.Notes(ctx, room.Text.Height),
	}
	if m.explanation.Wanted() {
		scene.Game = m.round.After(m.explainedMove())
		m.explanation.Describe(ctx, room, &scene)
	} else {
		m.comment(prose, room, &scene)
	}
	// The comment keeps its height, so that the timeline holds still.
	usual := min(board.StripLines(ctx)+1, ctx.Height-ui.MinHeight+1)
	if m.playback.playing.Pending() && !room.HasPane && !m.bySolver() {
		scene.Notes = ui.First(scene.Notes, usual)
	}
	scene.Notes = ui.Pad(scene.Notes, usual)
	return scene
}

func (m *Model) tags(ctx ui.Context) []string {
	tags := []string{ctx.T("tag.review"), m.speedTag()}
	if m.bySolver() {
		tags[0] = ctx.T("tag.solver")
	}
	if m.title != "" {
		tags = append(tags, m.title)
	}
	return tags
}

func (m *Model) speedTag() string { return fmt.Sprintf("%gx", m.playback.speed) }

func (m *Model) buttons(ctx ui.Context) []key.Binding {
	keys := ctx.Keys
	play := ctx.Relabel(keys.Open, "key.play_back")
	if m.playback.playing.Pending() {
		play = ctx.Relabel(keys.Open, "key.pause")
	}
	if m.bySolver() {
		return []key.Binding{keys.NewBoard, play, ctx.Relabel(keys.Down, "key.slower"), ctx.Relabel(keys.Up, "key.faster"), keys.Back, keys.Help}
	}
	why := m.explanation.Button(ctx, ctx.Relabel(keys.Hint, "key.why"))
	back := keys.Back
	if m.explanation.Wanted() {
		back = ctx.Relabel(back, "review.close")
	}
	step, moment := ctx.Pair("key.step", keys.Left, keys.Right), ctx.Relabel(keys.Next, "key.moment")
	if ctx.Width < fullFooter { // a footer that is too long loses its last buttons
		return []key.Binding{why, back, step, play, moment, keys.Summary, keys.Help}
	}
	return []key.Binding{play, step, moment, why, keys.Summary, back, keys.Help}
}

// comment fills the notes: the race, and under it the move or else the odds.
func (m *Model) comment(prose ui.Context, room board.Layout, scene *board.Scene) {
	var notes []string
	if m.playback.atEnd() {
		notes = m.commentOnGame(prose)
	} else {
		notes = m.commentOnMove(prose, scene)
	}
	if m.analysis.odds != nil {
		scene.Odds = m.analysis.odds
		risk, legend := scene.OddsNotes(prose, room, m.board.Cursor)
		if room.HasPane {
			notes = slices.Concat(notes, []string{""}, risk, legend)
		} else {
			notes = []string{notes[0], risk[0]}
		}
	}
	switch {
	case m.bySolver(): // whose times are made up
		scene.Notes = notes
	case room.HasPane:
		scene.Notes = m.pane(prose, room.Text, notes)
	case len(notes) >= prose.Height-linesAroundNotes && !m.playback.playing.Pending(): // the words come first
		scene.Notes = notes
	default:
		scene.Notes = slices.Concat(m.raceLines(prose)[:1], notes)
	}
}

// pane puts the race above some notes, and the whole game's account under them if there is room.
func (m *Model) pane(prose ui.Context, room ui.Rect, notes []string) []string {
	const notesRoom = 8 // so that the account holds still
	lines := slices.Concat(m.raceTable(prose), []string{""}, notes)
	if len(lines) > room.Height {
		return append(m.raceLines(prose), notes...)
	}
	if m.report == nil || m.analysis.odds != nil {
		return lines
	}
	gap := make([]string, max(notesRoom-len(notes), 0)+1)
	if all := slices.Concat(lines, gap, m.accountPane(prose, room.Width)); len(all) <= room.Height {
		return all
	}
	return lines
}

// commentOnGame says how the game ended.
func (m *Model) commentOnGame(ctx ui.Context) []string {
	var verdict string
	if m.report != nil {
		verdict = say.Luck(ctx.Text, *m.report)
	}
	outcome := ctx.T("result.unfinished")
	switch m.playback.game().Status() {
	case engine.Won:
		outcome = ctx.T("result.won")
	case engine.Lost:
		outcome = ctx.T("result.lost")
		verdict = say.Judgement(ctx.Text, m.judgement(m.playback.moves-1))
	}
	if m.bySolver() { // it has no race to give the figures
		outcome += "  " + say.Score(ctx.Text, m.round.Score()).Line()
	}
	return append(ctx.Paragraph(ctx.Styles.Strong, outcome), ctx.Paragraph(styles.Ink{}, verdict)...)
}

// commentOnMove says what the next move is, and what it was worth.
func (m *Model) commentOnMove(ctx ui.Context, scene *board.Scene) []string {
	next, moves := m.playback.moves, m.round.Moves()
	judgement := m.judgement(next)
	stage := say.JudgementStage(ctx.Text, judgement)
	var ink styles.Ink
	switch {
	case m.report == nil:
		stage = say.Stage{Spans: []say.Span{{Text: ctx.T("play.thinking")}}}
	case judgement.Cause() == account.BadLuck && m.bySolver():
		ink, stage = ctx.Styles.Accent, say.Stage{Spans: []say.Span{{Text: ctx.T("hint.none")}}}
	case judgement.Cause() == account.BadLuck:
		ink = ctx.Styles.Accent
	case judgement.IsMistake():
		ink = ctx.Styles.Bad
	}
	m.markAdvice(scene)
	scene.MarkStage(stage)
	move := ctx.T("review.move", next+1, len(moves), say.Move(ctx.Text, moves[next]))
	stage.Spans = slices.Insert(stage.Spans, 0, say.Span{Text: move + "  "})

	return slices.Concat(board.Sentence(ctx, ink, stage, scene.Game), m.commentOnTime(ctx), m.remark(ctx))
}

func (m *Model) commentOnTime(ctx ui.Context) []string {
	if m.report == nil || m.bySolver() {
		return nil
	}
	move := m.report.Moves[m.playback.moves]
	ink := ctx.Styles.Dim
	if part := move.Part(); part != account.Pace {
		ink = ctx.Styles.SeriesInk(ui.SeriesOf(part))
	}
	return ctx.Paragraph(ink, say.MoveAccount(ctx.Text, move))
}

// remark gives the best guess where one was needed, a moment's sentences, or a missed chord.
func (m *Model) remark(ctx ui.Context) []string {
	if m.analysis.advice != nil {
		return ctx.Paragraph(styles.Ink{}, say.Advice(ctx.Text, *m.analysis.advice))
	}
	var habit, tip, chord string
	if i := m.momentAt(m.playback.moves); i >= 0 {
		habit, tip = say.Moment(ctx.Text, *m.report, m.report.Moments[i])
	}
	if m.missedChord() != nil {
		chord = say.MissedChord(ctx.Text, *m.report, m.playback.moves)
	}
	sentences := slices.Compact([]string{habit, tip, chord}) // the tip for missed chords is the chord itself
	return ctx.Paragraph(ctx.Styles.Strong, ctx.Text.Sentences(sentences...))
}

// missedChord returns the chord to play in place of the next move, or nil.
func (m *Model) missedChord() *coach.MissedChord {
	if m.report == nil || m.bySolver() {
		return nil
	}
	return m.report.ChordToShow(m.playback.moves)
}

// markAdvice marks a missed chord, or else the last few clicks and the cells that a moment names.
func (m *Model) markAdvice(scene *board.Scene) {
	if chord := m.missedChord(); chord != nil && !m.wantOdds && !m.playback.playing.Pending() {
		scene.MarkStage(say.Stage{Clues: []engine.Point{chord.Number}, Mines: chord.Flags, Safe: chord.Opens})
		return
	}
	m.markTrail(scene)
	if i := m.momentAt(m.playback.moves); i >= 0 {
		scene.MarkStage(say.MomentMarks(*m.report, m.report.Moments[i]))
	}
}

// momentAt returns the number of the moment whose example is a move, or -1.
func (m *Model) momentAt(move int) int {
	if m.report == nil || m.bySolver() {
		return -1
	}
	return slices.IndexFunc(m.report.Moments, func(moment coach.Moment) bool { return moment.Move == move })
}

// markTrail tints the last few clicks, and the very last most deeply.
func (m *Model) markTrail(scene *board.Scene) {
	const trail = 4
	next := m.playback.moves
	for i := max(next-trail, 0); i < next && !m.wantOdds; i++ {
		shade := styles.Faint
		if i == next-1 {
			shade = styles.Deep
		}
		scene.Tint(m.round.Moves()[i].At, styles.Yellow, shade)
	}
}
