package progress

// The panes about speed: its averages, and today's.

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"minesweeper/internal/game/history"
	"minesweeper/internal/store"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/model/internal/ui"
)

// note is a sentence in place of a pane's figures.
func note(ctx ui.Context, id string, paneWidth int) []string {
	return ctx.Inside(paneWidth).Paragraph(ctx.Styles.Dim, ctx.T(id))
}

// unboxed sets a sentence where a pane would be, while that has no figures to show.
func unboxed(sentence []string) []string {
	return slices.Concat([]string{""}, indent(sentence), []string{""})
}

// change says by how many percent a rate is above an earlier one, or nothing without both.
func change(ctx ui.Context, rate, before float64) string {
	if rate == 0 || before == 0 {
		return ""
	}
	percent := int(math.Round(100 * (rate/before - 1)))
	if percent > 0 {
		return ctx.Styles.Good.Paint(fmt.Sprintf("%+d%%", percent))
	}
	return ctx.Styles.Dim.Paint(fmt.Sprintf("%+d%%", percent))
}

func hasAverages(speeds history.Speeds) bool { return speeds.Averages()[0].Rate > 0 }

func averagesPane(ctx ui.Context, speeds history.Speeds, width int) []string {
	if !hasAverages(speeds) {
		return nil
	}
	st := ctx.Styles
	rows := [][]string{{"", st.Dim.Paint("3BV/s"), st.Dim.Paint(ctx.T("progress.won")), st.Dim.Paint(ctx.T("progress.change"))}}
	for _, a := range speeds.Averages() {
		row := []string{st.Dim.Paint(ctx.T("stats.last", a.Games)), st.Strong.Paint(say.Rate(a.Rate))}
		if a.Rate > 0 {
			row = append(row, say.Percentage(a.WinRate), change(ctx, a.Rate, a.Before))
		}
		rows = append(rows, row)
	}
	return ctx.Box(ctx.T("progress.averages"), width, averagesLines, fitTable("lrrr", rows, width-ui.BoxInset))
}

// fitTable lines up rows, without the columns on the right that would be cut.
func fitTable(align say.Alignment, rows [][]string, width int) []string {
	lines := say.Table(align, rows)
	if ui.Widest(lines) <= width || len(align) == 1 {
		return lines
	}
	kept := len(align) - 1
	var shorter [][]string
	for _, row := range rows {
		shorter = append(shorter, ui.First(row, kept))
	}
	return fitTable(align[:kept], shorter, width)
}

func averagesLine(ctx ui.Context, speeds history.Speeds) string {
	st := ctx.Styles
	parts := []string{" " + st.Dim.Paint("3BV/s")}
	for _, a := range speeds.Averages() {
		part := st.Dim.Paint(ctx.T("stats.last", a.Games)+":") + " " + st.Strong.Paint(say.Rate(a.Rate)) + " " + change(ctx, a.Rate, a.Before)
		parts = append(parts, strings.TrimSpace(part))
	}
	return strings.Join(parts, "   ")
}

// today sums up today's games, and sets their speed against that of the games before.
func today(ctx ui.Context, p store.Progress) []string {
	dim := ctx.Styles.Dim
	if p.Today.Games == 0 {
		return []string{dim.Paint(ctx.T("progress.none_today"))}
	}
	parts := []string{ctx.T("progress.today", p.Today.Games, p.Today.Wins)}
	if p.Today.Best > 0 {
		parts = append(parts, dim.Paint(ctx.T("play.best"))+" "+i18n.Exact(p.Today.Best))
	}
	first := slices.IndexFunc(p.Speeds, func(s history.Speed) bool { return !s.Ended.Before(p.Today.Began) })
	if first < 0 {
		return parts
	}
	const gamesBefore = 50
	rate := p.Speeds[first:].Mean()
	before := p.Speeds[max(first-gamesBefore, 0):first].Mean()
	return append(parts, strings.TrimSpace(dim.Paint("3BV/s")+" "+say.Rate(rate)+" "+change(ctx, rate, before)))
}
