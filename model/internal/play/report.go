package play

// What is said of a game that is over. A learner gets a few sentences, and anyone
// else the figures too, as far as there is room.

import (
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn"
	"minesweeper/internal/session"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// report words a result.
type report struct {
	session.Result
	verdict    *coach.Verdict // nil until the coach is done
	hasNoBoard bool           // so cells are named by row and column
}

func (r report) won() bool { return r.Round.Game().Status() == engine.Won }

// hasFigures reports whether the figures are shown without being asked for. Those
// of a game that was lost at its start say nothing.
func (r report) hasFigures() bool { return r.Before.IsSkilled && !coach.LostAtStart(r.Round) }

func (r report) canTryAgain() bool {
	return r.verdict != nil && learn.CanRetry(r.Round, r.verdict.Last().Judgement)
}

func (r report) outcome(ctx ui.Context) string {
	if r.won() {
		return ctx.Styles.Won.Value.Paint(" " + ctx.T("report.won") + " ")
	}
	return ctx.Styles.Lost.Value.Paint(" " + ctx.T("report.lost") + " ")
}

// beside is the report in a pane, whose heading has the outcome.
func (r report) beside(prose ui.Context, height int) []string {
	if r.hasFigures() {
		return r.whole(prose, height)
	}
	tip := r.tip(prose)
	if tip != nil {
		tip = append([]string{prose.Styles.Strong.Paint(prose.T("learner.tip"))}, tip...)
	}
	return stack(r.largeTime(prose, r.cleared(prose)), slices.Concat(r.fewSentences(prose)...), tip)
}

// whole is all of the report from top to bottom, with the chart in what room is left.
func (r report) whole(prose ui.Context, height int) []string {
	top := stack(r.largeTime(prose, r.standing(prose)), r.lead(prose), r.table(prose))
	remarks := r.remarks(prose)
	chart := r.paceChart(prose, prose.Room(), min(height-len(top)-len(remarks), maxChartLines))
	if chart == nil && len(top)+len(remarks) < height {
		return stack(top, remarks)
	}
	return slices.Concat(top, chart, remarks)
}

// below is the report in the few lines under a board.
func (r report) below(ctx ui.Context, height int) []string {
	heading := []string{r.outcome(ctx), ctx.Styles.Strong.Paint(say.Duration(ctx.Text, r.Score.Time))}
	var parts [][]string
	if r.hasFigures() {
		heading = append(heading, r.standing(ctx)...)
		parts = [][]string{r.lead(ctx), r.figureLines(ctx), r.remarks(ctx)}
	} else {
		heading = append(heading, r.cleared(ctx)...)
		parts = append(r.fewSentences(ctx), r.tip(ctx))
	}
	first := []string{ui.Beginning(heading, ctx.Room())}
	var rest []string
	for _, part := range parts {
		if len(first)+len(rest)+len(part) <= height {
			rest = append(rest, part...)
		}
	}
	const gaps = 2 // above the heading and under it
	if len(first)+len(rest)+gaps <= height {
		return stack(first, rest)
	}
	return append(first, rest...)
}

// largeTime draws the time in large figures, with some remarks under it.
func (r report) largeTime(prose ui.Context, remarks []string) []string {
	st, ink := prose.Styles, prose.Styles.Dim
	if r.won() {
		ink = st.Accent
	}
	lines := st.Big(ink, i18n.Exact(r.Score.Time))
	unit := " " + prose.T("report.seconds")
	if last := len(lines) - 1; r.Score.Time < i18n.LongGame && lipgloss.Width(lines[last]+unit) <= prose.Room() {
		lines[last] += st.Dim.Paint(unit)
	}
	if len(remarks) == 0 {
		return lines
	}
	return append(lines, ui.Spread(remarks, prose.Room())...)
}

// cleared says how far a lost game came.
func (r report) cleared(ctx ui.Context) []string {
	if r.won() {
		return nil
	}
	return []string{ctx.Styles.Dim.Paint(ctx.T("report.cleared", say.Cleared(r.Score)))}
}

// standing says how far a lost game came, or sets a win against the earlier attempt
// at its board, or else against the old best.
func (r report) standing(ctx ui.Context) []string {
	st, baseline := ctx.Styles, r.baseline()
	if !r.won() && r.hasPace() {
		return append(r.cleared(ctx), st.Dim.Paint(ctx.T("report.estimate", say.Seconds(ctx.Text, r.Score.Estimated()))))
	}
	if !r.won() || baseline == nil || baseline.Result != round.Won || r.Round.Rival != nil { // the lead compares with a rival
		return r.cleared(ctx)
	}
	const hundredth = 10 * time.Millisecond // times are compared as they are shown
	behind := r.Score.Time.Truncate(hundredth) - baseline.Score.Time.Truncate(hundredth)
	margin := say.Duration(ctx.Text, behind.Abs())
	switch {
	case behind < 0:
		return []string{st.Good.Paint(ctx.T("report.faster", margin))}
	case baseline == r.Earlier:
		return []string{st.Dim.Paint(ctx.T("report.slower", margin))}
	default:
		return []string{st.Dim.Paint(ctx.T("report.off_best", margin))}
	}
}

func (r report) verdictStage(ctx ui.Context) say.Stage {
	if r.verdict == nil {
		return say.Stage{}
	}
	return say.Verdict(ctx.Text, *r.verdict)
}

func (r report) verdictLines(prose ui.Context) []string {
	var ink styles.Ink
	if r.hasNoBoard {
		return prose.Paragraph(ink, r.verdictStage(prose).Text)
	}
	return board.Sentence(prose, ink, r.verdictStage(prose), r.Round.Game())
}

// fewSentences are the two things most worth saying to a learner.
func (r report) fewSentences(prose ui.Context) [][]string {
	st := prose.Styles
	sentences := slices.DeleteFunc([][]string{
		prose.Paragraph(st.Accent, say.Race(prose.Text, r.Round)),
		prose.Paragraph(st.Accent, prose.Text.Sentences(ui.First(say.Records(prose.Text, r.Records), 1)...)),
		r.verdictLines(prose),
		prose.Paragraph(st.Dim, say.NotRanked(prose.Text, r.Round)),
	}, func(lines []string) bool { return len(lines) == 0 })
	return sentences[:min(len(sentences), 2)]
}

func (r report) tip(prose ui.Context) []string {
	if !r.won() || r.verdict == nil {
		return nil
	}
	return prose.Paragraph(prose.Styles.Dim, say.Tip(prose.Text, r.verdict.Report, prose.Keys.Hint.Help().Key))
}

// lead is what stands above the figures: the records of a win or the reason for a loss, and who won a race.
func (r report) lead(prose ui.Context) []string {
	race := say.Race(prose.Text, r.Round)
	if r.won() {
		return prose.Paragraph(prose.Styles.Accent, prose.Text.Sentences(append([]string{race}, say.Records(prose.Text, r.Records)...)...))
	}
	return append(r.verdictLines(prose), prose.Paragraph(prose.Styles.Accent, race)...)
}

// usual paints the player's average after a figure, in green if the figure beats it.
func usual(ctx ui.Context, f say.Figure) string {
	switch {
	case f.Usual == "":
		return ""
	case f.IsGain:
		return " " + ctx.Styles.Good.Paint(f.Usual)
	default:
		return " " + ctx.Styles.Dim.Paint(f.Usual)
	}
}

// figureLines puts the figures side by side.
func (r report) figureLines(ctx ui.Context) []string {
	var figures []string
	for _, f := range say.Speed(ctx.Text, r.Score, r.Average) {
		figures = append(figures, ctx.Styles.Dim.Paint(f.Name)+" "+ctx.Styles.Strong.Paint(f.Value)+usual(ctx, f))
	}
	return ui.Spread(figures, ctx.Room())
}

// table lines up the figures. A long name and a long value can share a column's width.
func (r report) table(prose ui.Context) []string {
	figures := say.Speed(prose.Text, r.Score, r.Average)
	width := 0
	for _, f := range figures {
		width = max(width, lipgloss.Width(f.Name+"  "+f.Value))
	}
	var lines []string
	for _, f := range figures {
		line := prose.Styles.Dim.Paint(ui.Fit(f.Name, width-len(f.Value))) + prose.Styles.Strong.Paint(f.Value)
		remark := " " + usual(prose, f)
		if f.Remark != "" {
			remark += " " + prose.Styles.Dim.Paint(f.Remark)
		}
		if lipgloss.Width(line+remark) <= prose.Room() {
			line += remark
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// remarks are the sentences under the figures, the most important first.
func (r report) remarks(prose ui.Context) []string {
	var loss, guesses, earlier string
	if r.verdict != nil {
		loss = say.LargestLoss(prose.Text, r.verdict.Report, r.Before, r.Records)
	}
	if r.won() {
		guesses = r.verdictStage(prose).Text
	}
	if e := r.Earlier; e != nil && e.Result == round.Won {
		earlier = prose.T("report.earlier_win", say.Duration(prose.Text, e.Score.Time))
	} else if e != nil {
		earlier = prose.T("report.earlier_try", say.Cleared(e.Score), say.Duration(prose.Text, e.Score.Time))
	}
	return prose.Paragraph(prose.Styles.Dim, prose.Text.Sentences(say.NotRanked(prose.Text, r.Round), loss, guesses, earlier))
}
