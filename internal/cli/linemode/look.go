package linemode

import (
	"slices"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/session"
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
	if t.oddsOn && !t.hasSafeStart() && !game.Cell(p).IsOpen() && t.mayHelp() {
		odds := t.odds()
		chance, _ := odds.At(p)
		risk = t.text.T("ear.risk", say.Risk(t.text, chance, !odds.Exact))
	}
	t.print(describeLook(t.text, game, p, risk))
}

// readNumber reads the nearest number in one direction of reading order that has a
// covered neighbour that matters. It returns where that is, or from if there is none.
func (c *console) readNumber(game engine.Game, from engine.Point, direction int, matters func(engine.Point) bool) engine.Point {
	size := game.Size()
	for step := 1; step <= size.Cells(); step++ {
		p := size.Point((size.Index(from) + size.Cells() + direction*step) % size.Cells())
		if game.Cell(p).IsOpen() && slices.ContainsFunc(neighbours(game, p, engine.Cell.CanOpen), matters) {
			c.print(describeNumber(c.text, game, p))
			return p
		}
	}
	c.print(c.text.T("ear.no_next"))
	return from
}

func anyCell(engine.Point) bool { return true }

func (c *console) readRow(game engine.Game, number string) {
	if row, ok := c.readIndex(number, game.Size().Height, "plain.row_form"); ok {
		c.print(describeRow(c.text, game, row))
	}
}

func (c *console) readColumn(game engine.Game, number string) {
	if col, ok := c.readIndex(number, game.Size().Width, "plain.column_form"); ok {
		c.print(describeColumn(c.text, game, col))
	}
}

// readIndex reads a number from 1 to count, and returns it from 0. Otherwise it
// prints the message that gives the command's form.
func (c *console) readIndex(number string, count int, form string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || n < 1 || n > count {
		c.print(c.text.T(form, count))
		return 0, false
	}
	return n - 1, true
}
