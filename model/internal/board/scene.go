package board

import (
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// fewColumns can be counted without a ruler. On more, the footer names the cursor's cell.
const fewColumns = 20

// Scene is what a board screen shows.
type Scene struct {
	Game engine.Game
	// HideCursor hides the cursor unless it is needed to scroll.
	HideCursor bool

	Title string
	Tags  []string
	// Outcome, painted, goes before the title of a pane.
	Outcome  string
	Time     time.Duration
	HideTime bool
	// Progress says how far a lesson has come. It takes the place of the face and the clock.
	Progress string
	// Lost makes the face show :( on a board from before the loss.
	Lost bool

	// Muted draws the cells that have no mark faintly.
	Muted bool
	// DimFinished does that for the numbers with nothing left to open around them.
	DimFinished bool

	Odds *solver.Odds
	// Flourish is how much of the game's last flourish is still to come, from 1 down to 0.
	Flourish float64
	LastMove engine.Point // from which the flourish of a loss spreads
	Cover    []string     // shown in place of the board

	Banner []string // whole lines under the board, which can be selected without it
	Strip  []string // the lines of a review's timeline, right under the board
	Notes  []string
	Task   []string  // what to do next, which [Scene.Explain] puts under the stages
	Face   ui.Action // of a click on it, or nil
	Click  ui.Action // of a click on the board in place of a move, or nil

	marks map[engine.Point]mark

	// What the Model adds.
	cursor    engine.Point
	pressing  bool // the face shows :o while a button is down
	hasSwitch bool // between opening and flagging
	scroll    func(ctx ui.Context, rows, cols int)
}

func (s Scene) linesBelow() int {
	const footer = 1
	if s.Strip != nil {
		return 1 + len(s.linesUnderBoard()) + footer
	}
	return len(s.linesUnderBoard()) + footer
}

// linesUnderBoard are those of a screen without a pane, where a banner takes the place of the notes.
func (s Scene) linesUnderBoard() []string {
	if s.Banner != nil {
		return s.Banner
	}
	return s.Notes
}

func (s Scene) draw(ctx ui.Context, l Layout, buttons []key.Binding) *ui.Page {
	if s.HideCursor && l.showsAll() {
		s.cursor = round.NoCell
	}
	page := ui.NewPage(ctx)
	s.drawStatus(page, l)
	if s.Cover != nil {
		s.drawCover(page, l)
	} else {
		s.drawColumnNumbers(page, l)
		s.drawTiles(page, l)
	}
	if s.Click != nil {
		page.Zone(l.Area, s.Click)
	}
	if s.Strip != nil {
		strip := l.Strip(ctx, ui.Widest(s.Strip))
		page.Lines(strip.X, strip.Y, s.Strip...)
	}
	if l.HasPane {
		s.drawPane(page, l)
		page.Center(l.bannerY, s.Banner...)
	} else {
		s.drawNotes(page, l)
	}
	s.drawKeys(page, l, buttons)
	return page
}

// drawKeys draws the footer, or its buttons at the foot of the pane.
func (s Scene) drawKeys(page *ui.Page, l Layout, buttons []key.Binding) {
	switch {
	case l.keysInPane:
		var entries []string
		for _, button := range buttons {
			if entry := page.Button(button); entry != "" {
				entries = append(entries, entry)
			}
		}
		lines := ui.First(ui.Spread(entries, l.Text.Width), minBelow)
		page.Lines(l.Text.X, l.footerY+1-len(lines), lines...)
		return
	case l.ascii: // its status line stays as scripts know it
		x := 0
		if s.Progress == "" {
			s.drawFace(page, x, l.footerY)
			x += faceWidth
		}
		if s.hasSwitch && page.Settings.SwapButtons {
			page.Put(x, l.footerY, swapSwitch(page.Context, styles.Bar{}))
		}
	case !l.hasRuler && l.cols > fewColumns && page.Settings.Guides && s.cursor != round.NoCell:
		page.Put(0, l.footerY, page.Styles.Dim.Paint(ui.Fit(i18n.Cell(s.cursor), len("(255,255)"))))
	}
	page.Footer(l.footerY, buttons)
}

func (s Scene) drawCover(page *ui.Page, l Layout) {
	room := l.Area
	if l.hasRuler {
		room.Y--
		room.Height++
	}
	lines := ui.First(s.Cover, room.Height)
	for i, line := range lines {
		x := room.X + (room.Width-lipgloss.Width(line))/2
		page.Put(max(x, 0), room.Y+(room.Height-len(lines))/2+i, line)
	}
}

func (s Scene) drawPane(page *ui.Page, l Layout) {
	st := page.Styles
	heading := st.Strong.Paint(s.Title)
	if s.Outcome != "" {
		heading = s.Outcome + "  " + st.Dim.Paint(s.Title)
	}
	parts := []string{heading}
	for _, tag := range s.Tags {
		parts = append(parts, st.Dim.Paint(tag))
	}
	page.Lines(l.Text.X, l.statusY, ui.First(ui.Spread(parts, l.Text.Width), 2)...)
	page.Lines(l.Text.X, l.Text.Y, shorten(s.Notes, l.Text.Width, l.Text.Height)...)
}

// shorten returns the lines that fit, and ends them with dots if there are more.
func shorten(lines []string, width, height int) []string {
	const dots = "..."
	if len(lines) <= height || height <= 0 {
		return ui.First(lines, height)
	}
	last := ansi.Truncate(lines[height-1], width-len(dots), "") + dots
	return append(slices.Clone(lines[:height-1]), last)
}

func (s Scene) drawNotes(page *ui.Page, l Layout) {
	y, lines := l.Text.Y, s.linesUnderBoard()
	if s.Strip != nil || l.edges == 0 && len(lines) < l.Text.Height {
		y++
	}
	page.Center(y, shorten(lines, l.Text.Width, l.footerY-y)...)
}
