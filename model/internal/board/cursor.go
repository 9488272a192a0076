package board

import (
	"charm.land/bubbles/v2/key"

	"minesweeper/engine"
	"minesweeper/model/internal/ui"
)

// Jump is how many cells, moves or lines a key with Shift goes.
const Jump = 5

// MoveKeys returns the footer entry that names the keys for moving, as in "wasd move".
func MoveKeys(ctx ui.Context) key.Binding {
	return ctx.Legend("key.move", ctx.Keys.Up, ctx.Keys.Left, ctx.Keys.Down, ctx.Keys.Right)
}

// target returns where a key takes the cursor, and false if it is no key for moving.
func target(keys *ui.KeyMap, msg ui.KeyMsg, game engine.Game, p engine.Point) (engine.Point, bool) {
	size := game.Size()
	switch {
	case key.Matches(msg, keys.Up):
		p.Row--
	case key.Matches(msg, keys.Down):
		p.Row++
	case key.Matches(msg, keys.Left):
		p.Col--
	case key.Matches(msg, keys.Right):
		p.Col++
	case key.Matches(msg, keys.JumpUp):
		p.Row -= Jump
	case key.Matches(msg, keys.JumpDown):
		p.Row += Jump
	case key.Matches(msg, keys.JumpLeft):
		p.Col -= Jump
	case key.Matches(msg, keys.JumpRight):
		p.Col += Jump
	case key.Matches(msg, keys.Top):
		p.Row = 0
	case key.Matches(msg, keys.Bottom):
		p.Row = size.Height - 1
	case key.Matches(msg, keys.RowStart):
		p.Col = 0
	case key.Matches(msg, keys.RowEnd):
		p.Col = size.Width - 1
	case key.Matches(msg, keys.Next):
		p = nextUndecided(game, p, 1)
	case key.Matches(msg, keys.Previous):
		p = nextUndecided(game, p, -1)
	default:
		return p, false
	}
	return engine.Point{Row: ui.Clamp(p.Row, 0, size.Height-1), Col: ui.Clamp(p.Col, 0, size.Width-1)}, true
}

// nextUndecided finds a covered, unflagged cell beside a number, or failing
// that any covered, unflagged cell.
func nextUndecided(game engine.Game, from engine.Point, step int) engine.Point {
	size := game.Size()
	fallback := from
	index := size.Index(from)
	for range size.Cells() {
		index = (index + step + size.Cells()) % size.Cells()
		p := size.Point(index)
		if !game.Cell(p).CanOpen() {
			continue
		}
		if touchesNumber(game, p) {
			return p
		}
		if fallback == from {
			fallback = p
		}
	}
	return fallback
}

func touchesNumber(game engine.Game, p engine.Point) bool {
	for q := range game.Size().Neighbors(p) {
		if game.Cell(q).IsOpen() {
			return true
		}
	}
	return false
}
