package lessons

// What a practice shows.

import (
	"cmp"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"

	"minesweeper/internal/learn"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// View implements [ui.Screen].
func (p *Practice) View(ctx ui.Context) *ui.Page {
	switch {
	case p.ending != nil:
		return p.ending.View(ctx)
	case p.practice.Boards > 0:
		return p.board.View(ctx, p.buttons(ctx))
	default:
		return ui.NoticePage(ctx, "play.thinking")
	}
}

func (p *Practice) scene(ctx ui.Context) board.Scene {
	practice := p.practice
	scene := board.Scene{
		Game:       practice.Board,
		Title:      say.PracticeTitle(ctx.Text, practice),
		Progress:   cmp.Or(say.PracticeStatus(ctx.Text, practice), ctx.T("lesson.idea")),
		HideCursor: practice.Phase == learn.Idea,
	}
	room := p.board.Room(ctx, scene.Game.Size())
	prose, run := room.Prose(ctx), practice.Puzzle.Run
	if run != nil && !practice.Explaining {
		for _, cell := range run.Stretch {
			if !scene.Game.Cell(cell).IsOpen() {
				scene.Tint(cell, styles.Teal, styles.Deep)
			}
		}
	}
	switch stages := say.PracticeStages(ctx.Text, practice); {
	case stages != nil:
		p.describeStages(ctx, room, stages, ui.Clamp(p.shown, 1, len(stages)), &scene)
	case run != nil:
		scene.Notes = fit(room, p.runNotes(prose))
	case practice.Phase == learn.Answered:
		scene.Odds = &practice.Puzzle.Odds
		scene.Notes = fit(room, [][]string{p.lastAnswer(prose), prose.Paragraph(styles.Ink{}, say.GuessOdds(ctx.Text, practice)), p.record(prose)})
	case practice.Number > 0:
		prompt := prose.Paragraph(ctx.Styles.Strong, say.PracticePrompt(ctx.Text, practice))
		scene.Notes = fit(room, [][]string{prompt, p.lastAnswer(prose), p.record(prose)})
	}
	return scene
}

// fit joins paragraphs, and leaves out those after the first that have no room.
func fit(room board.Layout, paragraphs [][]string) []string {
	var lines []string
	for _, paragraph := range paragraphs {
		if room.HasPane && len(lines) > 0 && len(paragraph) > 0 {
			paragraph = append([]string{""}, paragraph...)
		}
		if len(lines) == 0 || len(lines)+len(paragraph) <= room.Text.Height {
			lines = append(lines, paragraph...)
		}
	}
	return lines
}

// describeStages explains up to a stage, counted from 1. It returns how many are in view.
func (p *Practice) describeStages(ctx ui.Context, room board.Layout, stages []say.Stage, shown int, scene *board.Scene) int {
	z, isAnswer := p.practice.Puzzle, p.practice.Phase != learn.Idea
	if isAnswer && z.IsGuess() {
		scene.Odds = &z.Odds
	}
	switch {
	case isAnswer && shown == len(stages):
		scene.Task = room.Prose(ctx).Paragraph(ctx.Styles.Strong, say.HowToGoOn(ctx.Text, z))
	case isAnswer && room.HasPane: // the footer is far from where the eye is
		scene.Task = []string{ctx.Button(nextStageKey(ctx, shown, len(stages)))}
	}
	return scene.Explain(ctx, room, stages[:shown])
}

func nextStageKey(ctx ui.Context, shown, stages int) key.Binding {
	b := ctx.Keys.Hint
	b.SetHelp(b.Help().Key, fmt.Sprintf("%s %d/%d", ctx.T("key.next_stage"), shown, stages))
	return b
}

func (p *Practice) lastAnswer(prose ui.Context) []string {
	last, st := p.practice.Last, prose.Styles
	switch {
	case p.practice.Dismissed:
		return prose.Paragraph(st.Dim, prose.T("course.dropped"))
	case last == nil:
		return nil
	case last.Missed:
		return prose.Paragraph(st.Dim, say.LastAnswer(prose.Text, p.practice))
	default:
		return prose.Paragraph(st.Good, st.Glyphs.Tick+" "+say.LastAnswer(prose.Text, p.practice))
	}
}

// record is a mark for each of the last puzzles and those to come, and the times.
func (p *Practice) record(prose ui.Context) []string {
	const mostMarks = 15
	st, results := prose.Styles, p.practice.Results
	var marks []string
	for _, result := range results[max(len(results)-mostMarks, 0):] {
		if result.Missed {
			marks = append(marks, st.Bad.Paint(st.Glyphs.Cross))
		} else {
			marks = append(marks, st.Good.Paint(st.Glyphs.Tick))
		}
	}
	for len(marks) < p.practice.Total && p.practice.Total <= mostMarks {
		marks = append(marks, st.Dim.Paint("o"))
	}
	times := prose.Paragraph(st.Dim, say.Times(prose.Text, p.practice))
	if len(marks) < 2 {
		return times
	}
	return append([]string{strings.Join(marks[max(len(marks)-prose.Room()/2, 0):], " ")}, times...)
}

// runNotes are the figures of a run, the most important first.
func (p *Practice) runNotes(prose ui.Context) [][]string {
	practice, st := p.practice, prose.Styles
	wasted := st.Good.Paint(say.Wasted(prose.Text, practice.Attempt))
	if practice.Attempt.Wasted > 0 {
		wasted = st.Bad.Paint(say.Wasted(prose.Text, practice.Attempt))
	}
	if practice.Puzzle.Run.Left(practice.Board) == 0 {
		return [][]string{p.lastAnswer(prose), {wasted}, p.record(prose)}
	}
	figures := []string{st.Strong.Paint(say.RunLeft(prose.Text, practice))}
	if p.isTimingRun() {
		figures = append(figures, st.Strong.Paint(say.Seconds(prose.Text, practice.Elapsed())), wasted)
	}
	prompt := say.PracticePrompt(prose.Text, practice)
	if !st.HasSolidBars() { // the tint may be hard to see
		prompt = prose.Text.Sentences(prompt, say.RunPlace(prose.Text, practice.Puzzle.Run))
	}
	return [][]string{ui.Spread(figures, prose.Room()), prose.Paragraph(styles.Ink{}, prompt), p.record(prose)}
}

func (p *Practice) buttons(ctx ui.Context) []key.Binding {
	keys, leave := ctx.Keys, ctx.Keys.Back
	if p.endsWithSummary() {
		leave = ctx.Relabel(keys.Back, "key.stop")
	}
	switch p.practice.Phase {
	case learn.Idea:
		return []key.Binding{ctx.Relabel(keys.Open, "key.next_stage"), ctx.Relabel(keys.Next, "key.skip"), keys.Back}
	case learn.Answered:
		return []key.Binding{ctx.Relabel(keys.Open, "key.next_stage"), leave}
	}
	why := ctx.Relabel(keys.Hint, "key.why")
	if stages := len(say.PracticeStages(ctx.Text, p.practice)); p.shown < stages {
		why = nextStageKey(ctx, p.shown, stages)
	}
	buttons := []key.Binding{keys.Open, keys.Flag, why}
	if p.practice.Kind == learn.Mistakes {
		buttons = append(buttons, ctx.Relabel(keys.Delete, "key.dismiss"))
	}
	return append(buttons, leave)
}
