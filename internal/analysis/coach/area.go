package coach

// Proofs are looked for near the cell that they are about: first in an area as
// large as an Expert board, and then in areas of twice the sides, until one has
// the proof or is the whole board. A proof thus costs no more on a large board
// than on a small one, unless it needs the mine count.

import (
	"context"
	"iter"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

var firstArea = engine.Expert.Size()

// area is a rectangle of a board as a position of its own. Numbers that touch
// cells outside it are covered, so what its other numbers show holds on the board.
// The player does not know how many mines it has, so its mine count means nothing.
type area struct {
	pos     solver.Position
	corner  engine.Point
	isWhole bool
}

func (a area) onBoard(p engine.Point) engine.Point {
	return engine.Point{Row: p.Row + a.corner.Row, Col: p.Col + a.corner.Col}
}

func (a area) inside(p engine.Point) engine.Point {
	return engine.Point{Row: p.Row - a.corner.Row, Col: p.Col - a.corner.Col}
}

func wholeBoard(g engine.Game) area { return area{pos: solver.See(g), isWhole: true} }

// areasAround yields ever larger areas around a cell. The last is the whole board.
func areasAround(g engine.Game, cell engine.Point) iter.Seq[area] {
	return func(yield func(area) bool) {
		board, size := g.Size(), firstArea
		for size.Width < board.Width || size.Height < board.Height {
			if !yield(newArea(g, cell, min(size.Width, board.Width), min(size.Height, board.Height))) {
				return
			}
			size.Width *= 2
			size.Height *= 2
		}
		yield(wholeBoard(g))
	}
}

// areaCorner returns the top left cell of a rectangle on the board that has a cell as near to its middle as can be.
func areaCorner(board engine.Size, middle engine.Point, width, height int) engine.Point {
	return engine.Point{
		Row: min(max(middle.Row-height/2, 0), board.Height-height),
		Col: min(max(middle.Col-width/2, 0), board.Width-width),
	}
}

func newArea(g engine.Game, middle engine.Point, width, height int) area {
	board, size := g.Size(), engine.Size{Width: width, Height: height}
	a := area{corner: areaCorner(board, middle, width, height)}
	cells := make([]engine.Cell, 0, size.Cells())
	for p := range size.Points() {
		q := a.onBoard(p)
		cell := g.Cell(q)
		isCutRow := p.Row == 0 && q.Row > 0 || p.Row == height-1 && q.Row < board.Height-1
		isCutCol := p.Col == 0 && q.Col > 0 || p.Col == width-1 && q.Col < board.Width-1
		if cell.IsOpen() && (isCutRow || isCutCol) {
			cell = engine.Covered
		}
		cells = append(cells, cell)
	}
	a.pos = solver.NewPosition(size, cells)
	return a
}

// claim returns the true claim about a cell of the board.
func (a area) claim(g engine.Game, cell engine.Point) solver.Claim {
	return solver.Claim{Cell: a.inside(cell), Mine: g.Layout().Mine(cell)}
}

// areaShowing returns the first area whose numbers settle a proven cell, or else the whole board.
func areaShowing(ctx context.Context, g engine.Game, cell engine.Point) (a area) {
	for a = range areasAround(g, cell) {
		if a.isWhole || !NeedsCounter(ctx, a.pos, a.claim(g, cell)) {
			break
		}
	}
	return a
}

// ProofNear returns the numbers that the lesson on a proven cell reads. It trusts no flag.
func ProofNear(ctx context.Context, g engine.Game, cell engine.Point) solver.Proof {
	a := areaShowing(ctx, g, cell)
	claim := a.claim(g, cell)
	q := question{pos: a.pos, cells: []engine.Point{claim.Cell}, cursor: claim.Cell, content: argument.Safe}
	if claim.Mine {
		q.content = argument.Mine
	}
	steps := q.prune(ctx, q.lessonChain(ctx))
	proof := solver.Proof{Count: slices.ContainsFunc(steps, func(s Step) bool { return s.Rule == MineCount })}
	for _, clue := range Clues(steps) {
		proof.Clues = append(proof.Clues, a.onBoard(clue))
	}
	return proof
}

// easiestSafeNear returns the safe cell with the easiest proof in the first area
// around a cell that proves any. The tracker must have counted.
func easiestSafeNear(ctx context.Context, g engine.Game, t *solver.Tracker, cell engine.Point) engine.Point {
	for a := range areasAround(g, cell) {
		q := question{pos: a.pos, cursor: a.inside(cell), anywhere: true}
		for p := range a.pos.Size.Points() {
			switch risk := t.Risk(a.onBoard(p)); {
			case risk == 0:
				q.cells = append(q.cells, p)
			case risk == 1 && a.pos.At(p) == engine.Flagged:
				q.trusted = append(q.trusted, p)
			}
		}
		if len(q.cells) > 0 && !a.isWhole {
			q.cells = solver.SafeByNumbers(ctx, a.pos, q.cells)
		}
		if len(q.cells) > 0 {
			return a.onBoard(q.search(ctx).cell)
		}
	}
	return round.NoCell
}
