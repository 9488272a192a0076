package puzzle

// Cutting a position down. A window of the board becomes a board of its own, so
// the numbers on its rim lose the mines outside, and may prove what they did not.
// Windows around the cells that the argument uses are therefore tried, smallest
// first, until one keeps the logic. Each costs a solve, and at most 88 are tried.

import (
	"context"
	"math"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// window is a rectangle of cells. Its sides belong to it.
type window struct{ top, left, bottom, right int }

// windowAround returns the smallest window that holds the cells and their
// neighbours.
func windowAround(cells []engine.Point) window {
	w := window{top: math.MaxInt, left: math.MaxInt}
	for _, p := range cells {
		w.top = min(w.top, p.Row-1)
		w.left = min(w.left, p.Col-1)
		w.bottom = max(w.bottom, p.Row+1)
		w.right = max(w.right, p.Col+1)
	}
	return w
}

// grown moves each side outwards by that of the margin, as far as the board goes.
func (w window) grown(margin window, board engine.Size) window {
	return window{
		top:    max(w.top-margin.top, 0),
		left:   max(w.left-margin.left, 0),
		bottom: min(w.bottom+margin.bottom, board.Height-1),
		right:  min(w.right+margin.right, board.Width-1),
	}
}

func wholeWindow(board engine.Size) window {
	return window{bottom: board.Height - 1, right: board.Width - 1}
}

func (w window) size() engine.Size {
	return engine.Size{Width: w.right - w.left + 1, Height: w.bottom - w.top + 1}
}

// onBoard returns where a cell of the window lies on the whole board.
func (w window) onBoard(p engine.Point) engine.Point {
	return engine.Point{Row: p.Row + w.top, Col: p.Col + w.left}
}

// inside is the inverse of onBoard, and keeps round.NoCell.
func (w window) inside(p engine.Point) engine.Point {
	if p == round.NoCell {
		return p
	}
	return engine.Point{Row: p.Row - w.top, Col: p.Col - w.left}
}

// candidates returns the windows to try around w, smallest first.
func (w window) candidates(board engine.Size) []window {
	var all []window
	add := func(margin window) {
		if next := w.grown(margin, board); !slices.Contains(all, next) {
			all = append(all, next)
		}
	}
	for i := range 3 * 3 * 3 * 3 { // each side by 0, 1 or 2
		add(window{top: i % 3, left: i / 3 % 3, bottom: i / 9 % 3, right: i / 27})
	}
	for _, by := range []int{3, 4, 5, 6, 8, 12, 16} {
		add(window{top: by, left: by, bottom: by, right: by})
	}
	slices.SortStableFunc(all, func(a, b window) int { return a.size().Cells() - b.size().Cells() })
	return all
}

// cellsWhere returns the window's cells that pass a test, as they lie on the whole board.
func (w window) cellsWhere(holds func(engine.Point) bool) []engine.Point {
	var cells []engine.Point
	for p := range w.size().Points() {
		if holds(w.onBoard(p)) {
			cells = append(cells, w.onBoard(p))
		}
	}
	return cells
}

// cutDown returns a diagram of the smallest part of the position that keeps its
// logic.
func (m mistake) cutDown(ctx context.Context) Diagram {
	board := m.played.Size()
	cells, needsCounter := m.needs(ctx)
	for _, w := range windowAround(cells).candidates(board) {
		if 4*w.size().Cells() > 3*board.Cells() || ctx.Err() != nil {
			break // too little would be gained
		}
		part := m.part(w)
		if part.Size.Validate() != nil {
			continue
		}
		odds, _ := solver.Solve(ctx, part) // the part's own mines fit
		if needsCounter && m.keepsOdds(w, odds) || !needsCounter && m.keepsProofs(ctx, w, part, odds) {
			return m.partDiagram(w, odds)
		}
	}
	return m.diagram(wholeWindow(board), func(p engine.Point) bool { return m.risk(p) == 1 })
}

// cutAroundGuess returns a diagram of the smallest part that still needs a guess, and
// in which the poor guess is still wrong and the better one right. There may be none. It
// is for large boards, where the exact odds would take thousands of cells.
func (m mistake) cutAroundGuess(ctx context.Context, poor, better engine.Point) (Diagram, bool) {
	for _, w := range windowAround([]engine.Point{poor, better}).candidates(m.played.Size()) {
		part := m.part(w)
		if part.Size.Validate() != nil {
			continue
		}
		odds, _ := solver.Solve(ctx, part) // the part's own mines fit
		poorRisk, _ := odds.At(w.inside(poor))
		betterRisk, _ := odds.At(w.inside(better))
		if !odds.Exact || odds.MinRisk() == 0 || poorRisk-betterRisk < coach.PoorMargin {
			continue
		}
		// A puzzle marks answers against its own advice.
		advice, _ := solver.Advise(ctx, part)
		if limit := advice.Risk + coach.PoorMargin; poorRisk >= limit && betterRisk < limit {
			return m.partDiagram(w, odds), true
		}
	}
	return "", false
}

// needs returns the cells that the puzzle rests on. If the mine count matters,
// those are all that are not proven mines.
func (m mistake) needs(ctx context.Context) (cells []engine.Point, needsCounter bool) {
	cells = []engine.Point{m.cell}
	needsCounter = m.key == round.NoCell
	for _, p := range []engine.Point{m.key, m.trap} {
		if p == round.NoCell {
			continue
		}
		proof := coach.ProofNear(ctx, m.played, p)
		cells = append(cells, p)
		cells = append(cells, proof.Clues...)
		needsCounter = needsCounter || proof.Count
	}
	if needsCounter {
		cells = append(cells, cellsWhere(m.played, func(p engine.Point) bool {
			risk := m.risk(p)
			return risk >= 0 && risk < 1
		})...)
	}
	return cells, needsCounter
}

// part makes a position of a window, whose numbers count only the mines inside it.
func (m mistake) part(w window) solver.Position {
	size := w.size()
	cells := make([]engine.Cell, size.Cells())
	for _, mine := range w.cellsWhere(m.played.Layout().Mine) {
		size.Mines++
		for p := range size.Neighbors(w.inside(mine)) {
			cells[size.Index(p)]++
		}
	}
	for p := range size.Points() {
		if !m.played.Cell(w.onBoard(p)).IsOpen() {
			cells[size.Index(p)] = engine.Covered
		}
	}
	return solver.NewPosition(size, cells)
}

// keepsOdds reports whether every cell of a part has the risk that it had.
func (m mistake) keepsOdds(w window, odds solver.Odds) bool {
	const rounding = 1e-9
	for p := range w.size().Points() {
		now, _ := odds.At(p)
		was := m.risk(w.onBoard(p))
		if math.Abs(now-was) > rounding {
			return false
		}
	}
	return true
}

// keepsProofs reports whether a part proves the key and the trap, and no safe
// cell that the whole did not.
func (m mistake) keepsProofs(ctx context.Context, w window, part solver.Position, odds solver.Odds) bool {
	for p := range w.size().Points() {
		now, _ := odds.At(p)
		was := m.risk(w.onBoard(p))
		if now == 0 && was != 0 {
			return false
		}
		matters := w.onBoard(p) == m.key || w.onBoard(p) == m.cell
		if matters && ((now == 0) != (was == 0) || (now == 1) != (was == 1)) {
			return false
		}
	}
	return odds.Exact && !coach.NeedsCounter(ctx, part, solver.Claim{Cell: w.inside(m.key)})
}

// partDiagram is the diagram of a window that has these odds as a board of its own.
func (m mistake) partDiagram(w window, odds solver.Odds) Diagram {
	return m.diagram(w, func(p engine.Point) bool {
		risk, _ := odds.At(w.inside(p))
		return risk == 1
	})
}

// diagram keeps those of the player's flags that the window proves right.
func (m mistake) diagram(w window, isProvenMine func(engine.Point) bool) Diagram {
	return m.note + draw(m.played, w, isProvenMine, m.key, m.trap)
}

func (w window) contains(p engine.Point) bool {
	return p.Row >= w.top && p.Row <= w.bottom && p.Col >= w.left && p.Col <= w.right
}
