package plain

// The questions that a player can ask in place of reading the board.

import (
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/i18n"
	"minesweeper/internal/session"
)

func (t *turns) lookAtTyped(cell string) {
	size := t.session.Board().Size()
	p, err := session.ParseCell(size, cell)
	if err != nil {
		t.print(t.text.T("plain.look_form", size.Height, size.Width))
		return
	}
	t.lookAt(p)
}

// lookAt describes a cell. The cursor goes there, so next and hints go on from it.
func (t *turns) lookAt(p engine.Point) {
	t.session.SetCursor(p)
	game := t.session.Board()
	var risk string
	if t.oddsOn && !game.Cell(p).IsOpen() && t.assist() {
		odds := t.odds()
		chance, _ := odds.At(p)
		percent := i18n.Percent(chance)
		if !odds.Exact {
			percent = t.text.T("odds.about", percent)
		}
		risk = t.text.T("ear.risk", percent)
	}
	t.print(t.text.Sentences(describeCell(t.text, game, p), risk, describeLack(t.text, game, p), describeNeighbours(t.text, game, p)))
}

// lookAtNext describes the next number, in reading order, that has covered neighbours.
func (t *turns) lookAtNext() {
	game := t.session.Board()
	size := game.Size()
	from := size.Index(t.session.Cursor())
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
