package ui

import (
	"math"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"minesweeper/internal/analysis/account"
	"minesweeper/internal/text/say"
	"minesweeper/styles"
)

// Bar is a row of a chart that lies on its side.
type Bar struct {
	Label, Value string // painted
	Length       float64
	Series       styles.Series
	Note         string // painted, after the bar
}

// Bars lines up labelled bars in a width, the longest filling what room is left.
// A narrow chart drops its notes, then its bars, and then cuts its labels.
func (c Context) Bars(bars []Bar, width int) []string {
	const gap, minBar = 2, 6
	var labelWidth, valueWidth, noteWidth int
	longest := 0.0
	for _, b := range bars {
		labelWidth = max(labelWidth, lipgloss.Width(b.Label))
		valueWidth = max(valueWidth, lipgloss.Width(b.Value))
		noteWidth = max(noteWidth, lipgloss.Width(b.Note))
		longest = max(longest, b.Length)
	}
	labelWidth = min(labelWidth+1, width-valueWidth)
	room := width - labelWidth - valueWidth - gap
	if room-noteWidth-1 < minBar {
		noteWidth = 0
	}
	if noteWidth > 0 {
		room -= noteWidth + 1
	}
	lines := make([]string, len(bars))
	for i, b := range bars {
		lines[i] = Fit(b.Label, labelWidth) + Spaces(valueWidth-lipgloss.Width(b.Value)) + b.Value
		if room < minBar/2 || b.Length == 0 && b.Note == "" {
			continue
		}
		length := 0
		if b.Length > 0 {
			length = max(int(math.Round(float64(room)*b.Length/longest)), 1)
		}
		lines[i] += Spaces(gap) + c.Styles.SeriesInk(b.Series).Paint(strings.Repeat(c.Styles.SeriesGlyph(b.Series), length))
		if noteWidth > 0 {
			lines[i] += Spaces(room-length+1+noteWidth-lipgloss.Width(b.Note)) + b.Note
		}
	}
	return lines
}

// SeriesOf returns the look that a part of a game's time has on every screen.
func SeriesOf(part account.Part) styles.Series {
	switch part {
	case account.WastedClicks:
		return styles.Orange
	case account.UnusedFlags:
		return styles.Teal
	case account.Travel:
		return styles.Blue
	case account.Reading:
		return styles.Purple
	case account.Hesitation:
		return styles.Pink
	case account.Guessing:
		return styles.Yellow
	case account.MissedChords:
		return styles.Green
	default:
		return styles.Grey
	}
}

// LossBars returns a bar for each of some parts, with a note on each. One part, if
// any, stands out.
func (c Context) LossBars(spent account.Spent, parts []account.Part, stressed account.Part, note func(account.Part) string) []Bar {
	var bars []Bar
	for _, part := range parts {
		lost := spent.On(part).Time.Round(time.Second / 10)
		var ink styles.Ink
		switch {
		case lost == 0:
			ink = c.Styles.Dim
		case part == stressed:
			ink = c.Styles.Strong
		}
		bars = append(bars, Bar{
			Label:  ink.Paint(say.PartName(c.Text, part)),
			Value:  ink.Paint(say.Seconds(c.Text, lost)),
			Length: lost.Seconds(),
			Series: SeriesOf(part),
			Note:   note(part),
		})
	}
	return bars
}

// Inside returns a context whose paragraphs fit inside a box of this width.
func (c Context) Inside(boxWidth int) Context {
	const margins = 2 // that Room leaves in a window
	c.Width = boxWidth - BoxInset + margins
	return c
}
