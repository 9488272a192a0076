package puzzle

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

// FromReport returns the puzzles for a game's mistakes, the latest first. A game
// that was taken over from a replay gives none, as they may be another player's.
func FromReport(ctx context.Context, report coach.Report) []Picture {
	// Each puzzle costs a few solves of the whole board, so the largest boards give only a few.
	const maxCells = 1 << 18
	r := report.Round
	if r.Origin == round.Practice {
		return nil
	}
	var pictures []Picture
	triesLeft := maxCells / r.Size.Cells()
	for i, m := range slices.Backward(report.Moves) {
		if triesLeft == 0 || !m.IsMistake() {
			continue
		}
		triesLeft--
		if picture, ok := FromMove(ctx, r, i); ok {
			pictures = append(pictures, picture)
		}
	}
	return pictures
}

// FromMove returns the puzzle for a round's move i, if that was a mistake. The
// same move always gives the same picture, since that is how the store knows it.
func FromMove(ctx context.Context, r *round.Round, i int) (Picture, bool) {
	before := r.After(i)
	if before.Status() != engine.Playing {
		return "", false
	}
	j := coach.Judge(ctx, r, i)
	if !j.IsMistake() {
		return "", false
	}
	m := mistake{played: before, cell: j.Cell, key: round.NoCell, trap: round.NoCell}
	m.bare = opened(r.Layout, func(p engine.Point) bool { return before.Cell(p).IsOpen() })
	m.odds = solver.SolveGame(ctx, m.bare)
	if !m.odds.Exact {
		return "", false // a right answer could be called wrong
	}
	if safe := m.odds.Safe(); len(safe) > 0 {
		m.key = solver.Nearest(safe, j.Cell)
	}
	const near = 9 // a guess farther from the safe cell has nothing to do with it
	at := r.Moves()[i].At
	if j.Mark == coach.NeedlessGuess {
		m.cell = m.key
		if solver.Distance(at, m.key) <= near {
			m.cell = at
		}
	}
	if risk, _ := m.odds.At(j.Cell); risk == 1 {
		m.trap = j.Cell
	}
	picture := m.cutDown(ctx)
	if j.Mark == coach.WrongFlagChord || j.Mark == coach.FlagOnSafe {
		picture = flagNote + picture
	}
	return picture, ctx.Err() == nil
}

// BeforeMove returns the whole position in which a round's move i was made, as it was.
func BeforeMove(ctx context.Context, r *round.Round, i int) Puzzle {
	return newPuzzle(ctx, topic.Mistakes, r.After(i), round.NoCell)
}

// mistake is a position in which the player went wrong.
type mistake struct {
	played engine.Game
	bare   engine.Game // without the player's flags
	odds   solver.Odds

	cell engine.Point // where it went wrong
	key  engine.Point // the nearest safe cell, or round.NoCell
	trap engine.Point // the cell if it is a proven mine, or round.NoCell
}
