package linemode

import (
	"fmt"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
	"minesweeper/internal/text/say"
	"minesweeper/styles"
)

// show prints the board, unless it is to be asked for, and any start cell.
func (t *gameConsole) show() {
	if !t.settings.Brief {
		t.printBoard(nil)
	}
	if start, marked := t.startCell(); marked {
		t.print(t.text.T("play.start", start))
	}
}

// status returns the line above the board.
func (t *gameConsole) status() string {
	r := t.game.Round()
	title := t.text.Mode(r.Size, r.NoGuess, r.Grade)
	if r.Assisted || r.Origin == round.Practice {
		title += " " + say.Tag(t.text, r.Origin, r.Assisted)
	}
	if toBeat := say.TimeToBeat(t.text, r.Rival); toBeat != "" {
		title += ", " + toBeat
	}
	clock := i18n.Clock(t.game.Elapsed())
	if !t.settings.ShowClock && !r.Game().Status().Over() {
		clock = i18n.HiddenClock
	}
	lead, _ := say.Lead(t.text, r, t.game.Elapsed())
	return strings.TrimSpace(fmt.Sprintf("%s      %s %d  %s %d  %s %s  %s", title,
		t.text.T("status.mines"), r.Game().MinesLeft(),
		t.text.T("status.safe"), r.Game().SafeLeft(),
		t.text.T("status.time"), clock, lead))
}

// printBoard prints the status line and the board, with the odds if there are any.
func (t *gameConsole) printBoard(odds *solver.Odds) {
	game := t.game.Board()
	start, marked := t.startCell()
	char := func(p engine.Point) string {
		tile := styles.Tile{Cell: game.Cell(p)}
		if odds != nil && !tile.Cell.IsOpen() {
			risk, _ := odds.At(p)
			tile = tile.WithRisk(risk, false)
		} else if marked && p == start {
			tile.Note = styles.Start
		}
		return tile.Char()
	}
	t.print(t.status(), board(game.Size(), char))
}

// board draws numbered rows of cells. Column numbers read downwards.
func board(size engine.Size, cell func(engine.Point) string) string {
	digits := max(len(strconv.Itoa(size.Height)), 2)
	places := len(strconv.Itoa(size.Width))
	var b strings.Builder
	for place := range places {
		b.WriteString(strings.Repeat(" ", digits+2))
		for col := range size.Width {
			number := fmt.Sprintf("%*d", places, col+1)
			fmt.Fprintf(&b, " %c", number[place])
		}
		b.WriteByte('\n')
	}
	edge := strings.Repeat(" ", digits+1) + "+" + strings.Repeat("-", 2*size.Width+1) + "+"
	b.WriteString(edge + "\n")
	for row := range size.Height {
		fmt.Fprintf(&b, "%*d |", digits, row+1)
		for col := range size.Width {
			b.WriteString(" " + cell(engine.Point{Row: row, Col: col}))
		}
		b.WriteString(" |\n")
	}
	return b.String() + edge
}
