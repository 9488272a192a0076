package progress

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/learn/topic"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// costs are where the player's time and games go.
type costs struct {
	Topics    []topicCost
	Costliest topic.Topic
}

type topicCost struct {
	Topic topic.Topic
	account.Reading
	Lost int
}

func costsOf(games account.Games) costs {
	c := costs{Costliest: games.CostliestTopic()}
	for _, t := range topic.Steps() {
		c.Topics = append(c.Topics, topicCost{t, games.Reading(t), games.LostTo(t)})
	}
	return c
}

// pane lists the topics that were met, or if they do not all fit, the costliest.
func (c *costs) pane(ctx ui.Context, width, height int) []string {
	st, title := ctx.Styles, ctx.T("progress.costs")
	if c.Costliest == "" {
		return ctx.Box(title, width, height, note(ctx, "course.too_few", width))
	}
	const borderHeadingAndButton = 4
	topics := c.worst(height - borderHeadingAndButton)
	rows := [][]string{{"", st.Dim.Paint(ctx.T("progress.thinking")), st.Dim.Paint(ctx.T("progress.met")), st.Dim.Paint(ctx.T("progress.lost_to"))}}
	for _, t := range topics {
		rows = append(rows, []string{say.TopicTitle(ctx.Text, t.Topic), thinking(t), st.Dim.Paint(strconv.Itoa(t.Met)), strconv.Itoa(t.Lost)})
	}
	barWidth := width - ui.BoxInset - ui.Widest(say.Table("llrr", rows)) + lipgloss.Width(rows[0][1]) - len(" 10.00 s")
	slowest := slices.MaxFunc(topics, func(a, b topicCost) int { return cmp.Compare(a.Median, b.Median) })
	for i, t := range topics {
		ink := st.Rule
		if t.Topic == c.Costliest {
			ink = st.Bad
		}
		share := t.Median.Seconds() / max(slowest.Median.Seconds(), 0.001)
		rows[1+i][1] = ink.Paint(strings.Repeat(st.Glyphs.Bar, max(int(share*float64(barWidth)), 1))) + " " + rows[1+i][1]
	}
	lines := ui.Pad(fitTable("llrr", rows, width-ui.BoxInset), height-3)
	costliest := ctx.T("progress.costliest", st.Bad.Paint(say.TopicTitle(ctx.Text, c.Costliest)))
	button := ui.Spread([]string{costliest, ctx.Button(ctx.Keys.Practise)}, width-ui.BoxInset)
	lines = ui.First(lines, height-2-len(button))
	return ctx.Box(title, width, height, append(lines, button...))
}

func thinking(t topicCost) string {
	if t.Median == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2f s", t.Median.Seconds())
}

// worst returns up to count topics in the order of the course, leaving out those that cost least.
func (c *costs) worst(count int) []topicCost {
	topics := slices.DeleteFunc(slices.Clone(c.Topics), func(t topicCost) bool { return t.Met == 0 && t.Topic != c.Costliest })
	for len(topics) > max(count, 1) {
		others := slices.DeleteFunc(slices.Clone(topics), func(t topicCost) bool { return t.Topic == c.Costliest })
		least := slices.MinFunc(others, func(a, b topicCost) int {
			return cmp.Or(cmp.Compare(a.Lost, b.Lost), cmp.Compare(a.Met, b.Met))
		})
		topics = slices.DeleteFunc(topics, func(t topicCost) bool { return t.Topic == least.Topic })
	}
	return topics
}
