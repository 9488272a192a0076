package progress

import (
	"slices"
	"time"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// maxBars is how many of the coach's parts are shown, those that cost most.
const maxBars = 4

// coachPane says what to work on, and under that where the time of a whole game goes.
func (m *Model) coachPane(ctx ui.Context, width int) []string {
	inside := ctx.Inside(width)
	recent, before := m.loaded.progress.Coached.Split()
	advice, mean := say.Recommendation(ctx.Text, recent), recent.Mean()
	if mean == nil {
		return ui.Pad(ui.SideBySide(nil, 1, append([]string{""}, inside.Paragraph(styles.Ink{}, advice)...)), 3)
	}
	lines := slices.Concat(inside.Paragraph(ctx.Styles.Strong, advice), inside.Paragraph(styles.Ink{}, say.MostMisread(ctx.Text, recent)))

	isZero := func(part account.Part) bool { return mean.On(part).Time.Round(time.Second/10) == 0 }
	parts := slices.DeleteFunc(mean.Sorted(account.Costs(recent.UseFlags())), isZero)
	parts = parts[:min(len(parts), maxBars)]
	changes := recent.Changes(before)
	bars := ctx.LossBars(mean, parts, recent.Costliest(), func(part account.Part) string {
		return paintChange(ctx, changes[part].Round(time.Second/10))
	})
	if reading := slices.Index(parts, account.Reading); reading >= 0 {
		label := bars[reading].Label + " " + ctx.Styles.Dim.Paint(ctx.Styles.Glyphs.Right)
		bars[reading].Label = ctx.Link(label, ui.Open{Screen: &ui.Dialog{Ask: m.topics}})
	}
	if len(bars) > 0 {
		lines = slices.Concat(lines, inside.Paragraph(ctx.Styles.Dim, ctx.T("progress.losses")), ctx.Bars(bars, width-ui.BoxInset))
	}
	return ctx.Box(ctx.T("progress.work_on"), width, len(lines)+2, lines)
}

func paintChange(ctx ui.Context, change time.Duration) string {
	switch {
	case change < 0:
		return ctx.Styles.Good.Paint(ctx.T("progress.less", say.Seconds(ctx.Text, -change)))
	case change > 0:
		return ctx.Styles.Bad.Paint(ctx.T("progress.more", say.Seconds(ctx.Text, change)))
	default:
		return ""
	}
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
