// Package board draws a board with its status bar, notes and footer, for play
// and for reviews alike.
//
//	Expert  no-guess   Mines 53  Safe 141  Time 0:42    status.go
//	   1       5         10                             ruler.go
//	 1 . . 1 # # # # # # # # ▸                          tiles.go
//	 2 . . 1 F # # # # # # # ▸
//	      There is a safe move.                         notes
//	 space open  m flag  ? help                         buttons
//
// A screen describes what to show as a [Scene], and keeps a [Viewport]. The two
// give a [Layout], which serves drawing and the mouse alike.
package board

import (
	"time"

	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/internal/say"
	"minesweeper/internal/solver"
	"minesweeper/model/internal/ui"
	"minesweeper/styles"
)

// Scene is what a board screen shows.
type Scene struct {
	Game   engine.Game
	Cursor engine.Point
	// QuietCursor hides the cursor unless it is needed to scroll.
	QuietCursor bool

	Title string
	Tags  []string
	Time  time.Duration

	Odds  *solver.Odds
	Wave  float64  // how far the wave of a win has come, from 0 to 1
	Cover []string // shown in place of the board

	Notes   []string
	Flush   bool // the notes start right under the board
	Buttons []key.Binding

	marks map[engine.Point]styles.Note
}

// Mark says something of some cells.
func (s *Scene) Mark(note styles.Note, cells ...engine.Point) {
	if s.marks == nil {
		s.marks = map[engine.Point]styles.Note{}
	}
	for _, p := range cells {
		s.marks[p] = note
	}
}

// MarkStage marks the cells that a sentence speaks of.
func (s *Scene) MarkStage(stage say.Stage) {
	s.Mark(styles.Clue, stage.Clues...)
	s.Mark(styles.Mine, stage.Mines...)
	s.Mark(styles.Safe, stage.Safe...)
}

// OddsNotes returns the risk at the cursor, and then a legend of the overlay.
func (s *Scene) OddsNotes(ctx ui.Context) []string {
	legend := "odds.legend"
	if ctx.Styles.ASCII {
		legend = "odds.legend_ascii"
	} else if ctx.Styles.OddsAsLetters(chooseTile(ctx, s.Game.Size())) {
		legend = "odds.legend_letters"
	}
	risk := ctx.Paragraph(styles.Ink{}, say.Odds(ctx.Text, *s.Odds, s.Cursor))
	return append(risk, ctx.Paragraph(ctx.Styles.Dim, ctx.T(legend))...)
}

// Draw returns the scene's page.
func (s Scene) Draw(ctx ui.Context, l Layout) *ui.Page {
	if s.QuietCursor && l.showsAll() {
		s.Cursor = noCursor
	}
	page := ui.NewPage(ctx)
	s.drawStatus(page, l)
	if s.Cover != nil {
		room := l.Area.Height + 1 // the ruler's line too
		lines := ui.First(s.Cover, room)
		page.Center(l.Area.Y-1+(room-len(lines))/2, lines...)
	} else {
		s.drawColumnNumbers(page, l)
		s.drawTiles(page, l)
	}
	s.drawNotes(page, l)
	return page
}

func (s Scene) drawNotes(page *ui.Page, l Layout) {
	notes := ui.First(s.Notes, l.Notes.Height-1)
	y := l.Notes.Y
	if !s.Flush && l.edges == 0 && len(notes) < l.Notes.Height-1 {
		y++
	}
	y = page.Center(y, notes...)
	end := l.Notes.Y + l.Notes.Height
	page.Footer(end-1, min(end-y, 2), s.Buttons...)
}
