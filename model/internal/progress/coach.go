package progress

import (
	"slices"
	"strconv"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// The panes that come from the coach: where the time goes, and how games end.

// lossesPane returns the box of the time lost in a whole game, with the coach's
// advice. It is at least this high, and higher if its lines need that.
func (m *Model) lossesPane(ctx ui.Context, width, height int) []string {
	st, inside := ctx.Styles, ctx.Inside(width)
	recent, before := m.loaded.progress.Coached.Split()
	advice := inside.Paragraph(styles.Ink{}, say.Recommendation(ctx.Text, recent))
	mean := recent.Mean()
	if mean == nil {
		return unboxed(advice)
	}
	changes := recent.Changes(before)
	parts := mean.Sorted(account.Costs(recent.UseFlags()))
	changed := slices.ContainsFunc(parts, func(part account.Part) bool { return changes[part] != 0 })
	bars := ctx.LossBars(mean, parts, recent.Costliest(), func(part account.Part) string {
		return paintChange(ctx, changes[part].Round(time.Second/10))
	})
	if chords := slices.Index(parts, account.MissedChords); chords >= 0 {
		bars[chords].Label = ctx.Text.Sentences(bars[chords].Label, st.Dim.Paint(ctx.T("progress.of_pace")))
	} else { // one who plays without flags gets the figure, but no bar to compete with the others
		saved := say.Seconds(ctx.Text, mean.On(account.MissedChords).Time)
		bars = append(bars, ui.Bar{Label: st.Dim.Paint(ctx.T("progress.chords_would_save")), Value: st.Dim.Paint(saved)})
	}
	reading := slices.Index(parts, account.Reading)
	bars[reading].Label = ctx.Link(bars[reading].Label+" "+st.Dim.Paint(st.Glyphs.Right), ui.Open{Screen: &ui.Dialog{Ask: m.topics}})
	lines := ctx.Bars(bars, width-ui.BoxInset)

	title := []string{ctx.T("progress.losses"), ctx.T("progress.over", len(recent))}
	var comparison []string
	if changed {
		comparison = inside.Paragraph(st.Dim, ctx.T("progress.against", len(before)))
	} else if before.Counted() >= account.GamesForAdvice {
		comparison = inside.Paragraph(st.Dim, ctx.T("progress.no_change", len(before)))
	}
	if len(lines)+len(comparison)+len(advice)+2 <= height {
		lines = append(lines, comparison...)
	} else if changed {
		title = []string{ctx.T("progress.losses_against", len(recent), len(before))}
	}
	if len(lines)+len(advice)+2 < height {
		lines = append(lines, "")
	}
	lines = append(lines, advice...)
	if len(lines)+2 < height {
		lines = append(lines, ctx.Button(ctx.Keys.Today))
	}
	return ctx.Box(ui.Beginning(title, width-ui.BoxInset-1), width, max(height, len(lines)+2), lines)
}

func paintChange(ctx ui.Context, change time.Duration) string {
	switch {
	case change < 0:
		return ctx.Styles.Good.Paint(say.Seconds(ctx.Text, change))
	case change > 0:
		return ctx.Styles.Bad.Paint("+" + say.Seconds(ctx.Text, change))
	default:
		return ""
	}
}

// endings are the ways that a game can end, as the pane lists them. The empty cause is a win.
var endings = []account.Cause{"", account.BadLuck, account.ProvableMine, account.NeedlessGuess, account.WrongFlag, account.PoorGuess}

func (m *Model) endingsPane(ctx ui.Context, width, height int) []string {
	recent, _ := m.loaded.progress.Coached.Split()
	if len(recent) < account.GamesForMean {
		return nil
	}
	var bars []ui.Bar
	for _, cause := range endings {
		count := recent.EndedBy(cause)
		bar := ui.Bar{Label: ctx.T("result.won"), Value: strconv.Itoa(count), Length: float64(count), Series: styles.Green}
		switch {
		case cause.IsMistake():
			bar.Label, bar.Series = ctx.T("ending."+string(cause)), styles.Pink
		case cause != "":
			bar.Label, bar.Series = ctx.T("ending."+string(cause)), styles.Grey
		}
		bars = append(bars, bar)
	}
	lines := ctx.Bars(bars, width-ui.BoxInset)
	misread := ctx.Inside(width).Paragraph(styles.Ink{}, say.MostMisread(ctx.Text, recent))
	if spare := height - 2 - len(misread); spare >= len(lines) {
		lines = append(ui.Pad(lines, min(len(lines)+1, spare)), misread...)
	}
	return ctx.Box(ctx.T("progress.endings"), width, max(height, len(lines)+2), lines)
}

// topics asks which of the topics under reading to practise, the one that loses most time first.
func (m *Model) topics(ctx ui.Context) ui.Question {
	recent, _ := m.loaded.progress.Coached.Split()
	question := ui.Question{Title: say.PartName(ctx.Text, account.Reading), Text: ctx.T("progress.topics")}
	for _, t := range recent.SlowestTopics() {
		item := ui.Item{Label: say.TopicTitle(ctx.Text, t), Choose: ui.Practise{Topic: t}}
		if taken := recent.TopicTime(t); taken.Met > 0 {
			item.Detail = ctx.T("progress.topic", taken.Met, taken.Median.Seconds(), taken.Lost.Seconds())
		}
		question.Answers = append(question.Answers, item)
	}
	return question
}
