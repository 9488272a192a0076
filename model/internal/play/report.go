package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/game/round"
	"minesweeper/internal/game/session"
	"minesweeper/internal/learn"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// The figures of a game that is over, in as much room as there is.

// report words a result.
type report struct {
	session.Result
	verdict *coach.Verdict // nil until the coach is done

	offersClick bool // whether to say that a click deals the next board
}

func (r report) won() bool { return r.Round.Game().Status() == engine.Won }

func (r report) outcome(ctx ui.Context) string {
	if r.won() {
		return ctx.Styles.Good.Paint(ctx.T("report.won"))
	}
	return ctx.Styles.Bad.Paint(ctx.T("report.lost"))
}

func (r report) figures(ctx ui.Context) say.Figures {
	if r.IsForNewcomer() {
		return say.SimpleScore(ctx.Text, r.Score)
	}
	return say.Score(ctx.Text, r.Score, r.Average)
}

// column is the whole report from top to bottom, with the chart in what room is left.
func (r report) column(prose ui.Context, height int) []string {
	lines, table, remarks := r.headline(prose), r.table(prose), r.remarks(prose)
	if reason := r.lead(prose); reason != nil {
		lines = slices.Concat(reason, []string{""}, lines)
	}
	spare := height - len(lines) - len(table) - len(remarks) - usualChartLines
	if spare > 0 {
		lines = append(lines, "")
	}
	lines = append(lines, table...)
	if spare > 1 {
		lines = append(lines, "")
	}
	chart := r.paceChart(prose, prose.Room(), min(height-len(lines)-len(remarks), maxChartLines))
	return slices.Concat(lines, chart, remarks)
}

// below fits the report under a board: side by side, in one column, or as its essentials.
func (r report) below(ctx ui.Context, height int) []string {
	const headlineWidth, tableWidth, wideWidth, columnLines = 36, 38, 116, 17
	within := func(width int) ui.Context {
		narrow := ctx
		narrow.Width = width
		return narrow
	}
	outcome := []string{r.outcome(ctx)}
	width := ui.TextWidth
	left, leftWidth := slices.Concat(outcome, r.headline(within(tableWidth)), r.table(ctx)), tableWidth+2
	if ctx.Width > wideWidth {
		width = wideWidth
		left = ui.SideBySide(slices.Concat(outcome, []string{""}, r.headline(within(headlineWidth))), headlineWidth, r.table(ctx))
		leftWidth = headlineWidth + tableWidth
	}
	reason, remarks := r.lead(ctx), r.remarks(ctx)
	room := height - len(reason) - len(remarks)
	switch {
	case ctx.Width > width && room >= len(left):
		chart := r.paceChart(ctx, width-leftWidth, ui.Clamp(room-1, len(left), maxChartLines))
		return slices.Concat(reason, ui.PadToWidest(ui.SideBySide(left, leftWidth, chart)), remarks)
	case height > columnLines:
		return ui.PadToWidest(append(outcome, r.column(ctx, height-1)...))
	default:
		return r.brief(ctx, height)
	}
}

// brief is the report in a few lines. The offer of a click gets no line of its own
// at the cost of the essentials or of the first remark.
func (r report) brief(ctx ui.Context, height int) []string {
	lead, essentials, remarks := r.lead(ctx), r.essentials(ctx), r.remarks(ctx)
	r.offersClick = false
	shorter := r.lead(ctx)
	if len(shorter) < len(lead) && len(lead)+len(essentials)+min(len(remarks), 1) > height {
		lead = shorter
	}
	return ui.First(slices.Concat(lead, essentials, remarks), height)
}

// essentials are the time and the speed, and the key to the rest.
func (r report) essentials(ctx ui.Context) []string {
	st := ctx.Styles
	first := append([]string{r.outcome(ctx), st.Strong.Paint(i18n.Exact(r.Score.Time))}, r.standing(ctx)...)
	var second []string
	for _, f := range r.figures(ctx)[1:] {
		second = append(second, strings.TrimSpace(st.Dim.Paint(f.Name)+" "+st.Strong.Paint(f.Value)+" "+change(ctx, f)))
	}
	second = append(second, ctx.Button(ctx.Keys.Details))
	return append(ui.Spread(first, ctx.Room()), ui.Spread(second, ctx.Room())...)
}

// standing says how good a win's time is, or how far a loss came.
func (r report) standing(ctx ui.Context) []string {
	parts := []string{r.record(ctx), r.timeRemark(ctx)}
	if !r.won() {
		parts = []string{ctx.T("report.share_cleared", say.Cleared(r.Score)), r.estimate(ctx)}
	}
	return slices.DeleteFunc(parts, isEmpty)
}

func isEmpty(text string) bool { return text == "" }

// headline is the time of a win or the share of a loss in large figures, and what that means.
func (r report) headline(prose ui.Context) []string {
	st := prose.Styles
	ink, big := st.Accent, shortTime(r.Score.Time)
	beside := []string{r.record(prose), r.timeRemark(prose)}
	if !r.won() {
		ink, big = st.Strong, strings.TrimSuffix(say.Cleared(r.Score), "%")
		unit := prose.T("report.cleared")
		if r.IsForNewcomer() {
			unit = prose.T("report.board_cleared")
		}
		beside = []string{st.Strong.Paint(unit), r.estimate(prose)}
	}
	lines := st.Big(ink, big)
	beside = slices.DeleteFunc(beside, isEmpty)
	if st.Flat { // not drawn large, and then the table has the time
		return ui.Spread(r.standing(prose), prose.Room())
	}
	width := ui.Widest(lines) + 2
	if width+ui.Widest(beside) > prose.Room() {
		return append(lines, ui.Spread(beside, prose.Room())...)
	}
	return ui.SideBySide(lines, width, beside)
}

// shortTime leaves out the minutes where there are none.
func shortTime(d time.Duration) string {
	if d >= time.Minute {
		return i18n.Exact(d)
	}
	return seconds(d)
}

// seconds writes a time to the hundredth, cut as every final time is.
func seconds(d time.Duration) string {
	return fmt.Sprintf("%.2f", d.Truncate(10*time.Millisecond).Seconds())
}

func (r report) record(ctx ui.Context) string {
	if r.Records.Place != 1 {
		return ""
	}
	return ctx.Styles.Accent.Paint(ctx.T("report.new_best"))
}

// timeRemark sets a win against the earlier attempt at its board, or else the old best.
func (r report) timeRemark(ctx ui.Context) string {
	baseline := r.baseline()
	if baseline == nil || baseline.Result != round.Won || r.Round.Rival != nil { // the lead compares with a rival
		return ""
	}
	const hundredth = 10 * time.Millisecond
	behind := r.Score.Time.Truncate(hundredth) - baseline.Score.Time.Truncate(hundredth)
	switch {
	case behind < 0:
		return ctx.Styles.Good.Paint(ctx.T("report.faster", seconds(-behind)))
	case baseline == r.Earlier:
		return ctx.Styles.Dim.Paint(ctx.T("report.slower", seconds(behind)))
	default:
		return ctx.Styles.Dim.Paint(ctx.T("report.off_best", seconds(behind)))
	}
}

func (r report) estimate(ctx ui.Context) string {
	if r.Score.Estimated() == 0 || r.IsForNewcomer() {
		return ""
	}
	return ctx.Styles.Dim.Paint(ctx.T("report.estimate", i18n.Clock(r.Score.Estimated())))
}

// change paints a figure's difference from the average, in green if it is a gain.
func change(ctx ui.Context, f say.Figure) string {
	switch {
	case f.Change == "":
		return ""
	case strings.HasPrefix(f.Change, "+"):
		return ctx.Styles.Good.Paint(f.Change)
	default:
		return ctx.Styles.Dim.Paint(f.Change)
	}
}

// table lines up the figures. A long name and a long value can share a column's width.
func (r report) table(prose ui.Context) []string {
	figures := r.figures(prose)
	width := 0
	for _, f := range figures {
		width = max(width, lipgloss.Width(f.Name+"  "+f.Value))
	}
	var lines []string
	for _, f := range figures {
		name := ui.Fit(f.Name, width-len(f.Value))
		line := prose.Styles.Dim.Paint(name) + prose.Styles.Strong.Paint(f.Value)
		if remark := "  " + strings.TrimSpace(change(prose, f)+" "+prose.Styles.Dim.Paint(f.Remark)); lipgloss.Width(line+remark) <= prose.Room() {
			line += remark
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

func (r report) verdictStage(ctx ui.Context) say.Stage {
	if r.verdict == nil {
		return say.Stage{}
	}
	return say.Verdict(ctx.Text, *r.verdict)
}

// lead is what stands above the figures: why a game was lost, and who won a race.
func (r report) lead(prose ui.Context) []string {
	return slices.Concat(r.reason(prose), prose.Paragraph(prose.Styles.Accent, say.Race(prose.Text, r.Round)))
}

// reason says why a game was lost, and offers the move again and the next board. It is nil for a win.
func (r report) reason(prose ui.Context) []string {
	switch {
	case r.won():
		return nil
	case r.verdict == nil:
		return []string{""} // keeps the place of what is about to come
	}
	lines := board.Sentence(prose, styles.Ink{}, r.verdictStage(prose), r.Round.Game())
	if r.canTryAgain() {
		lines = appendInline(prose, lines, []string{prose.Button(prose.Keys.TryAgain)})
	}
	return appendInline(prose, lines, r.clickOffer(prose))
}

func (r report) clickOffer(prose ui.Context) []string {
	if !r.offersClick {
		return nil
	}
	return prose.Paragraph(prose.Styles.Dim, prose.T("play.click_deals"))
}

// remarks are the sentences under the figures, the most important first.
func (r report) remarks(prose ui.Context) []string {
	records := r.Records
	if records.Place == 1 {
		records.Place = 0 // the headline has it
	}
	var earlier string
	if e := r.Earlier; e != nil && e.Result == round.Won {
		earlier = prose.T("report.earlier_win", i18n.Exact(e.Score.Time))
	} else if e != nil {
		earlier = prose.T("report.earlier_try", say.Cleared(e.Score), i18n.Exact(e.Score.Time))
	}
	lines := prose.Paragraph(prose.Styles.Accent, say.Records(prose.Text, records))
	if r.verdict != nil {
		lines = appendInline(prose, lines, prose.Paragraph(styles.Ink{}, say.LargestLoss(prose.Text, r.verdict.Report)))
	}
	if r.won() {
		lines = appendInline(prose, lines, board.Sentence(prose, prose.Styles.Dim, r.verdictStage(prose), r.Round.Game()))
	}
	lines = appendInline(prose, lines, prose.Paragraph(prose.Styles.Dim, say.NotRanked(prose.Text, r.Round)))
	return appendInline(prose, lines, prose.Paragraph(prose.Styles.Dim, earlier))
}

func (r report) canTryAgain() bool {
	return r.verdict != nil && learn.CanRetry(r.Round, r.verdict.Last().Judgement)
}

// appendInline adds more lines, the first on the last line if it fits there.
func appendInline(prose ui.Context, lines, more []string) []string {
	if len(lines) == 0 || len(more) != 1 {
		return append(lines, more...)
	}
	last := len(lines) - 1
	return append(lines[:last], ui.Spread([]string{lines[last], more[0]}, prose.Room())...)
}
