package review

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/board"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// The panes of the summary. Each needs the coach's report.

// heading names the game and gives as many of its figures as fit.
func (m *Model) heading(ctx ui.Context, width int) string {
	st := ctx.Styles
	parts := []string{st.Accent.Paint(ctx.Text.Level(m.round.Size)), st.Strong.Paint(ctx.T("result." + string(m.round.Result())))}
	for _, f := range say.Score(ctx.Text, m.report.Score) {
		parts = append(parts, st.Dim.Paint(f.Name)+" "+f.Value)
	}
	if m.title != "" {
		parts = append(parts, st.Dim.Paint(m.title))
	}
	return " " + ui.Beginning(parts, width-1)
}

// boardLines is the board as the game ended, tinted where time was lost.
func (m *Model) boardLines(ctx ui.Context, width, height int) []string {
	scene := board.Scene{Game: m.round.Game(), Title: ctx.Text.Level(m.round.Size), Time: m.round.Time(), Muted: true}
	scene.Tags = slices.DeleteFunc(m.tags(ctx), func(tag string) bool { return tag == m.speedTag() })
	worst := map[engine.Point]time.Duration{}
	for i, move := range m.report.Moves {
		if chord := m.report.ChordToShow(i); chord != nil && worst[chord.Number] == 0 {
			scene.Tint(chord.Number, ui.SeriesOf(account.MissedChords), styles.Faint)
		}
		at, lost := m.round.Moves()[i].At, m.report.Lost(i)
		if move.Part() == account.Pace || lost < m.report.Usual/2 || lost <= worst[at] {
			continue
		}
		worst[at] = lost
		shade := styles.Faint
		if lost > 2*m.report.Usual {
			shade = styles.Deep
		}
		scene.Tint(at, ui.SeriesOf(move.Part()), shade)
	}
	around := m.round.Size.Center()
	for i, moment := range slices.Backward(m.report.Moments) {
		scene.Letter(moment.Cell, ui.SeriesOf(moment.Reason.Part()), say.MomentLetter(i)[0])
		around = moment.Cell
	}
	return scene.Lines(ctx, width, height, around)
}

func (m *Model) accountPane(ctx ui.Context, width int) []string {
	st, spent := ctx.Styles, m.report.Spent
	pace := spent.On(account.Pace)
	usual := ui.Bar{Label: st.Dim.Paint(say.PartName(ctx.Text, account.Pace)), Value: st.Dim.Paint(say.Seconds(ctx.Text, pace.Time))}
	losses := spent.Sorted(account.Losses())
	bars := ctx.LossBars(spent, losses, losses[0], func(part account.Part) string { return st.Dim.Paint(say.PartCount(ctx.Text, spent, part)) })
	bars = slices.DeleteFunc(bars, func(bar ui.Bar) bool { return bar.Length == 0 })
	lines := ctx.Bars(append(bars, usual), width-ui.BoxInset)
	last := len(lines) - 1
	clicks := st.Dim.Paint(ctx.T("summary.usual", m.report.Usual.Truncate(time.Second/100).Seconds()))
	lines[last] = ui.Beginning([]string{lines[last], clicks}, width-ui.BoxInset)
	return ctx.Box(ctx.T("summary.account", say.Seconds(ctx.Text, m.round.Time())), width, len(lines)+2, lines)
}

// momentsPane lists the moments, each a link to its move. An airy one has gaps between them.
func (m *Model) momentsPane(ctx ui.Context, width int, airy bool) []string {
	const minSentence = 30
	st, inside := ctx.Styles, ctx.Inside(width)
	lostWidth := 0
	for _, moment := range m.report.Moments {
		lostWidth = max(lostWidth, lipgloss.Width(say.Seconds(ctx.Text, moment.Lost.Time)))
	}
	var lines []string
	for i, moment := range m.report.Moments {
		chip, ink := st.Chip(styles.Tile{Cell: engine.Covered, Letter: say.MomentLetter(i)[0], Tint: ui.SeriesOf(moment.Reason.Part())})
		lost := say.Seconds(ctx.Text, moment.Lost.Time)
		label := ink.Paint(chip) + " " + ui.Spaces(lostWidth-lipgloss.Width(lost)) + st.Strong.Paint(lost) + "  "
		indent := lipgloss.Width(label)
		if inside.Room()-indent < minSentence {
			indent = 0
		}
		prose := ctx.Inside(width - indent)
		habit, tip := say.Moment(ctx.Text, *m.report, moment)
		text := append(prose.Paragraph(styles.Ink{}, habit), prose.Paragraph(st.Dim, tip)...)
		if indent == 0 {
			text = append([]string{label}, text...)
		} else {
			text = ui.SideBySide([]string{label}, indent, text)
		}
		if airy && i > 0 {
			lines = append(lines, "")
		}
		for _, line := range text {
			lines = append(lines, ctx.Link(line, m.goTo(moment.Move)))
		}
	}
	if m.round.Assisted {
		lines = append(lines, inside.Paragraph(st.Dim, ctx.T("summary.assisted"))...)
	} else if lines == nil {
		lines = inside.Paragraph(st.Dim, ctx.T("summary.no_moments"))
	}
	return ctx.Box(ctx.T("summary.moments"), width, len(lines)+2, lines)
}

// clicksPane sets the clicks against 3BV and ZiNi, and counts the missed chords. A full
// one counts the guesses and mistakes too.
func (m *Model) clicksPane(ctx ui.Context, width int, full bool) []string {
	const minNoteWidth = 70
	st, score := ctx.Styles, m.report.Score
	bar := func(label string, clicks int, series styles.Series) ui.Bar {
		return ui.Bar{Label: ctx.T(label), Value: st.Strong.Paint(strconv.Itoa(clicks)), Length: float64(clicks), Series: series}
	}
	bars := []ui.Bar{
		bar("summary.you", score.Clicks(), styles.Yellow),
		bar("summary.bbbv", score.BBBV, styles.Grey),
		bar("summary.zini", m.zini, styles.Grey),
	}
	if score.Solved < score.BBBV { // the whole board's figures say nothing of a part
		bars = append(bars[:1], bar("summary.solved", score.Solved, styles.Grey))
	}
	var chords []string
	ink := st.SeriesInk(ui.SeriesOf(account.MissedChords))
	switch missed := m.report.Spent.On(account.MissedChords); {
	case score.NoFlags, missed.Count == 0:
	case !full && width >= minNoteWidth: // one more line would push this pane off the first page at 80x24
		bars[0].Note = ink.Paint(ctx.T("chords.in_short", missed.Count, say.Seconds(ctx.Text, missed.Time)))
	default:
		chords = ctx.Inside(width).Paragraph(ink, say.MissedChords(ctx.Text, *m.report))
	}
	lines := append(ctx.Bars(bars, width-ui.BoxInset), chords...)
	if full {
		lines = append(lines, m.judged(ctx.Inside(width))...)
	}
	title := ctx.T("summary.click_kinds", score.Left, score.Right, score.Chord)
	if lipgloss.Width(title) >= width-ui.BoxInset {
		title = ctx.T("summary.clicks")
	}
	return ctx.Box(title, width, len(lines)+2, lines)
}

func (m *Model) judged(prose ui.Context) []string {
	return prose.Paragraph(prose.Styles.Dim, say.Judged(prose.Text, *m.report))
}

// timelinePane is the timeline above an axis. A click on a column goes to its move.
func (m *Model) timelinePane(ctx ui.Context, width, height int) []string {
	axis := slices.Repeat([]string{" "}, width)
	m.markMoves(ctx, axis)
	for first, label := range map[int]string{0: i18n.Clock(0), width - len(i18n.Clock(m.round.Time())): i18n.Clock(m.round.Time())} {
		if place := axis[first : first+len(label)]; strings.TrimSpace(strings.Join(place, "")) == "" {
			clear(place)
			place[0] = ctx.Styles.Dim.Paint(label)
		}
	}
	rows := append(m.bars(ctx, width, height-1), axis)
	lines := make([]string, len(rows))
	for column := range width {
		seek := ui.Action(func(ui.Context) ui.Intent {
			m.seekColumn(column, width)
			return nil
		})
		for i, row := range rows {
			lines[i] += ctx.Link(row[column], seek)
		}
	}
	return lines
}
