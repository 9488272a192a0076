package linemode

import (
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/game/session"
	"minesweeper/internal/text/say"
)

// The questions that a player can ask in place of reading the board.

// readCell reads the cell of a command, or else prints the message that gives the command's form.
func (c *console) readCell(game engine.Game, cell, form string) (engine.Point, bool) {
	size := game.Size()
	p, err := session.ParseCell(size, cell)
	if err != nil {
		c.print(c.text.T(form, size.Height, size.Width))
	}
	return p, err == nil
}

func (t *gameConsole) lookAtTyped(cell string) {
	if p, ok := t.readCell(t.game.Board(), cell, "plain.look_form"); ok {
		t.lookAt(p)
	}
}

// lookAt describes a cell. The cursor goes there, so next and hints go on from it.
func (t *gameConsole) lookAt(p engine.Point) {
	t.game.SetCursor(p)
	game := t.game.Board()
	var risk string
	if t.oddsOn && !game.Cell(p).IsOpen() && t.mayHelp() {
		odds := t.odds()
		chance, _ := odds.At(p)
		risk = t.text.T("ear.risk", say.Risk(t.text, chance, !odds.Exact))
	}
	t.print(describeLook(t.text, game, p, risk))
}

// lookAtNext describes the next number, in reading order, that has covered neighbours.
func (t *gameConsole) lookAtNext() {
	game := t.game.Board()
	size := game.Size()
	from := size.Index(t.game.Cursor())
	for step := 1; step <= size.Cells(); step++ {
		p := size.Point((from + step) % size.Cells())
		if game.Cell(p).IsOpen() && len(neighbours(game, p, engine.Cell.CanOpen)) > 0 {
			t.lookAt(p)
			return
		}
	}
	t.print(t.text.T("ear.no_next"))
}

func (c *console) readRow(game engine.Game, number string) {
	row, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || row < 1 || row > game.Size().Height {
		c.print(c.text.T("plain.row_form", game.Size().Height))
		return
	}
	c.print(describeRow(c.text, game, row-1))
}
