package progress

import (
	"strings"

	"minesweeper/internal/store"
	"minesweeper/model/internal/ui"
)

const daysInWeek = 7

// calendarPane has a column for each week that fits, with Monday at the top.
func calendarPane(ctx ui.Context, days []store.Day, width int) []string {
	const weekWidth, labelWidth = 2, 3
	weeks := min((width-ui.BoxInset-labelWidth+1)/weekWidth, len(days)/daysInWeek-1)
	sinceMonday := (int(days[len(days)-1].Date.Weekday()) + daysInWeek - 1) % daysInWeek
	days = days[len(days)-1-sinceMonday-daysInWeek*(weeks-1):]
	most, played := 1, 0
	for _, day := range days {
		most = max(most, day.Games)
		if day.Games > 0 {
			played++
		}
	}
	var lines []string
	for label := range strings.FieldsSeq(ctx.T("progress.weekdays")) {
		lines = append(lines, ctx.Styles.Dim.Paint(ui.Fit(label, labelWidth)))
	}
	for i, day := range days {
		lines[i%daysInWeek] += ctx.Styles.Heat(float64(day.Games)/float64(most)) + " "
	}
	return ctx.Box(ctx.T("progress.days", played, weeks), width, calendarLines, lines)
}
