package format

// The layouts of a size are numbered from 0 in dictionary order, a safe cell
// before a mine. Going either way takes one big-number step per cell.

import (
	"math/big"

	"minesweeper/engine"
)

// ranking walks the cells, keeping the number of layouts of those still ahead.
type ranking struct {
	layouts   big.Int
	safeFirst big.Int // those of the layouts that leave the next cell safe
	cells     int64
	mines     int64
}

func newRanking(size engine.Size) *ranking {
	r := &ranking{cells: int64(size.Cells()), mines: int64(size.Mines)}
	r.layouts.Binomial(r.cells, r.mines)
	return r
}

// split returns how many of the layouts leave the next cell safe.
func (r *ranking) split() *big.Int {
	r.safeFirst.Mul(&r.layouts, big.NewInt(r.cells-r.mines))
	return r.safeFirst.Quo(&r.safeFirst, big.NewInt(r.cells))
}

func (r *ranking) passSafe() {
	r.cells--
	r.layouts.Set(&r.safeFirst)
}

func (r *ranking) passMine() {
	r.cells--
	r.mines--
	r.layouts.Sub(&r.layouts, &r.safeFirst)
}

func rankOf(layout engine.Layout) *big.Int {
	rank := new(big.Int)
	r := newRanking(layout.Size())
	for p := range layout.Size().Points() {
		safeFirst := r.split()
		if layout.Mine(p) {
			rank.Add(rank, safeFirst)
			r.passMine()
		} else {
			r.passSafe()
		}
	}
	return rank
}

// layoutOfRank is the inverse of rankOf. It reports false if the size has no
// layout of that rank.
func layoutOfRank(size engine.Size, rank *big.Int) (engine.Layout, bool) {
	r := newRanking(size)
	if rank.Cmp(&r.layouts) >= 0 {
		return engine.Layout{}, false
	}
	rest := new(big.Int).Set(rank)
	var mines []engine.Point
	for p := range size.Points() {
		safeFirst := r.split()
		if rest.Cmp(safeFirst) >= 0 {
			rest.Sub(rest, safeFirst)
			mines = append(mines, p)
			r.passMine()
		} else {
			r.passSafe()
		}
	}
	layout, err := engine.NewLayout(size.Width, size.Height, mines)
	return layout, err == nil
}
