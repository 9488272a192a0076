package board

import (
	"strconv"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/i18n"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// counter is a figure in the status bar.
type counter struct{ label, value string }

func countersWidth(counters []counter) int {
	width := 0
	for _, c := range counters {
		width += lipgloss.Width(c.label + c.value)
	}
	return width
}

// drawStatus draws the status bar, less whatever does not fit.
func (s Scene) drawStatus(page *ui.Page, l Layout) {
	mines := counter{page.T("status.mines") + " ", strconv.Itoa(s.Game.MinesLeft())}
	safe := counter{"  " + page.T("status.safe") + " ", strconv.Itoa(s.Game.SafeLeft())}
	clock := counter{"  " + page.T("status.time") + " ", i18n.Clock(s.Time)}
	figures := countersWidth([]counter{mines, safe, clock})

	title, tags := " "+s.Title, ""
	for _, tag := range s.Tags {
		if tag != "" && lipgloss.Width(title+tags+tag)+figures+5 <= page.Width {
			tags += "  " + tag
		}
	}
	if figures+2 > page.Width {
		safe.label, clock.label = "  ", "  "
	}
	counters := []counter{mines, safe, clock}
	figures = countersWidth(counters)
	if lipgloss.Width(title)+figures+3 > page.Width {
		title = ""
	}

	// The bar's width allows for the figures at their widest, so it holds still.
	slack := len(strconv.Itoa(l.size.Mines)+strconv.Itoa(l.size.Cells())) - len(mines.value+safe.value)
	used := lipgloss.Width(title+tags) + figures + 1
	width := min(max(l.Area.Width, used+slack+3), page.Width)
	bar := s.statusBar(page.Styles)
	line := bar.Value.Paint(title) + bar.Label.Paint(tags+ui.Spaces(width-used))
	for _, c := range counters {
		line += bar.Label.Paint(c.label) + bar.Value.Paint(c.value)
	}
	x := ui.Clamp(l.Area.X+(l.Area.Width-width)/2, 0, page.Width-width)
	page.Place(x, l.statusY, max(width, used), line+bar.Label.Paint(" "))
}

func (s Scene) statusBar(st *styles.Styles) styles.Bar {
	switch s.Game.Status() {
	case engine.Won:
		return st.Won
	case engine.Lost:
		return st.Lost
	default:
		return st.Status
	}
}
