package board

import (
	"strconv"

	"charm.land/lipgloss/v2"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

const faceWidth = 4

// The blank columns of the status bar.
const (
	barEnds  = 2 // one at either end
	fieldGap = 2
	sidesGap = 3 // between its left and right, where there is room
)

// field is a part of the status bar.
type field struct {
	button       string // painted, in place of the gap before the label
	label, value string
	widest       int // of the value, so that the bar holds still while it changes
}

func (f field) labelled(label string) field {
	f.label = label
	return f
}

type fields []field

func (all fields) paint(bar styles.Bar) string {
	var text string
	for i, f := range all {
		if i > 0 && f.button == "" {
			text += bar.Label.Paint(ui.Spaces(fieldGap))
		}
		text += f.button + bar.Label.Paint(f.label) + bar.Value.Paint(f.value)
	}
	return text
}

func (all fields) width() int { return lipgloss.Width(all.paint(styles.Bar{})) }

// widest returns the width with every value at its longest.
func (all fields) widest() int {
	width := all.width()
	for _, f := range all {
		width += max(f.widest-len(f.value), 0)
	}
	return width
}

func (s Scene) counters(ctx ui.Context) (mines, safe, clock field) {
	size := s.Game.Size()
	mines = field{label: ctx.T("status.mines") + " ", value: strconv.Itoa(s.Game.MinesLeft()), widest: len(strconv.Itoa(size.Mines))}
	safe = field{label: ctx.T("status.safe") + " ", value: strconv.Itoa(s.Game.SafeLeft()), widest: len(strconv.Itoa(size.Cells()))}
	clock = field{label: ctx.T("status.time") + " ", value: i18n.Clock(s.Time)}
	if s.HideTime {
		clock.value = i18n.HiddenClock
	}
	if s.hasSwitch && !ctx.Styles.ASCII {
		mines.button = swapSwitch(ctx, ctx.Styles.Status)
	}
	return mines, safe, clock
}

// swapSwitch is the flag that a tap turns on and off. While it is on, a click flags.
func swapSwitch(ctx ui.Context, bar styles.Bar) string {
	st := ctx.Styles
	text := bar.Label.Paint(" " + st.Glyphs.Flag + " ")
	if ctx.Settings.SwapButtons {
		text = st.Lost.Value.Paint("[" + st.Glyphs.Flag + "]")
	}
	return ctx.Link(text, ui.SwapButtons)
}

// within returns the fields that fit a width, the first ones first.
func (all fields) within(width int) fields {
	var fitting fields
	for _, f := range all {
		fitting = append(fitting, f)
		if fitting.width() > width {
			fitting = fitting[:len(fitting)-1]
		}
	}
	return fitting
}

// heading returns the title and as many tags as fit.
func (s Scene) heading(width int) fields {
	return append(fields{{value: s.Title}}, tagFields(s.Tags)...).within(width)
}

func tagFields(tags []string) fields {
	var all fields
	for _, tag := range tags {
		all = append(all, field{label: tag})
	}
	return all
}

// drawStatus draws the status bar with the face in its middle, less whatever does not fit.
func (s Scene) drawStatus(page *ui.Page, l Layout) {
	if s.Progress != "" {
		s.drawLessonStatus(page, l)
		return
	}
	if l.ascii {
		s.drawASCIIStatus(page, l)
		return
	}
	mines, safe, clock := s.counters(page.Context)
	title := field{value: s.Title}
	// Each half of the bar has a blank at either end.
	widthFor := func(half int) int { return 2*(half+barEnds) + faceWidth }
	width := max(l.Area.Width, minBlock)
	if !l.HasPane {
		wanted := max(fields{title, mines, safe}.widest(), append(tagFields(s.Tags), clock).width())
		width = ui.Clamp(widthFor(wanted), l.Area.Width, page.Width)
	}
	half := (width-faceWidth)/2 - barEnds

	var left, right fields
	offCentre := 0 // of the face
	switch {
	case !l.HasPane && (fields{title, mines, safe}).widest() <= half:
		left, right = fields{title, mines, safe}, append(tagFields(s.Tags).within(half-fields{clock}.width()-fieldGap), clock)
	case fields{mines, safe}.widest() <= half:
		left, right = fields{mines, safe}, fields{clock}
	case fields{safe, clock.labelled("")}.widest() <= half+1 && fields{mines}.widest() <= half:
		left, right = fields{mines}, fields{safe, clock.labelled("")}
		offCentre = max(right.widest()-half, 0)
	case s.hasSwitch: // its flag is the label
		left, right = fields{mines.labelled("")}, fields{safe.labelled(""), clock.labelled("")}
	default:
		left, right = fields{mines.labelled(page.Styles.Glyphs.Flag + " ")}, fields{safe.labelled(""), clock.labelled("")}
	}

	bar := page.Styles.Status
	x := ui.Clamp(l.Area.X+(l.Area.Width-width)/2, 0, page.Width-width)
	faceX := x + (width-faceWidth)/2 - offCentre
	page.Put(x, l.statusY, bar.Label.Paint(" ")+left.paint(bar)+bar.Label.Paint(ui.Spaces(faceX-x-1-left.width())))
	s.drawFace(page, faceX, l.statusY)
	gap := x + width - faceX - faceWidth - right.width() - 1
	page.Put(faceX+faceWidth, l.statusY, bar.Label.Paint(ui.Spaces(gap))+right.paint(bar)+bar.Label.Paint(" "))
}

func (s Scene) drawFace(page *ui.Page, x, y int) {
	st := page.Styles
	face, bar := " :) ", st.Selected
	switch {
	case s.Game.Status() == engine.Won:
		face, bar = " :D ", st.Won
	case s.Game.Status() == engine.Lost || s.Lost:
		face, bar = " :( ", st.Lost
	case s.pressing:
		face = " :o "
	}
	end := page.Put(x, y, bar.Value.Paint(face))
	if s.Face != nil {
		page.Zone(ui.Rect{X: x, Y: y, Width: end - x, Height: 1}, s.Face)
	}
}

// drawASCIIStatus draws the line that scripts read: the heading, then the counters.
func (s Scene) drawASCIIStatus(page *ui.Page, l Layout) {
	mines, safe, clock := s.counters(page.Context)
	right := fields{mines, safe, clock}
	if right.width()+barEnds > page.Width {
		right = fields{mines, safe.labelled(""), clock.labelled("")}
	}
	left := s.heading(page.Width - right.width() - barEnds - fieldGap)
	width := min(max(l.Area.Width, left.width()+right.widest()+barEnds+sidesGap), page.Width)
	bar := page.Styles.Status
	switch s.Game.Status() {
	case engine.Won:
		bar = page.Styles.Won
	case engine.Lost:
		bar = page.Styles.Lost
	}
	drawBar(page, l, bar, width, left, right)
}

func (s Scene) drawLessonStatus(page *ui.Page, l Layout) {
	mines, _, _ := s.counters(page.Context)
	left, right := fields{mines}, fields{{value: s.Progress}}
	if left.width()+right.width()+barEnds >= page.Width {
		mines.label = ""
		left = fields{mines}
	}
	if !l.HasPane {
		left = append(s.heading(page.Width-left.width()-right.width()-barEnds-2*fieldGap), mines)
	}
	width := max(l.Area.Width, minBlock, left.width()+right.width()+barEnds+1)
	drawBar(page, l, page.Styles.Status, min(width, page.Width), left, right)
}

// drawBar draws a status bar without a face, centred over the board.
func drawBar(page *ui.Page, l Layout, bar styles.Bar, width int, left, right fields) {
	gap := ui.Spaces(max(width-left.width()-right.width()-barEnds, 1))
	x := ui.Clamp(l.Area.X+(l.Area.Width-width)/2, 0, page.Width-width)
	page.Put(x, l.statusY, bar.Label.Paint(" ")+left.paint(bar)+bar.Label.Paint(gap)+right.paint(bar)+bar.Label.Paint(" "))
}
