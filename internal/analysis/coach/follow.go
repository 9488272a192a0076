package coach

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// judge gives each move of a round the judgement that [Judge] would. It follows
// the game with a tracker, which settles most moves in constant time, so only
// guesses and mistakes cost a full solve.
type judge struct {
	round   *round.Round
	tracker solver.Tracker
	shown   []bool // the open cells that the tracker has seen
}

func newJudge(r *round.Round) *judge {
	j := &judge{round: r, shown: make([]bool, r.Size.Cells())}
	j.tracker.Reset(r.Size)
	return j
}

// next judges move i. It must be called for every move, in order.
func (j *judge) next(ctx context.Context, i int) Judgement {
	r := j.round
	m, before := r.Moves()[i], r.After(i)
	if m.Kind == round.Undo {
		j.tracker.Load(solver.See(r.After(i + 1)))
		clear(j.shown)
		return Judgement{}
	}
	for _, p := range m.Flips(before) {
		if !r.Layout.Mine(p) && before.Cell(p) != engine.Flagged && j.provesSafe(ctx, p) {
			return Judgement{Mark: FlagOnSafe, Cell: p}
		}
	}
	cells := m.Opens(before)
	if len(cells) == 0 {
		return Judgement{}
	}
	judgement := Judgement{Mark: Proven}
	if slices.ContainsFunc(cells, func(p engine.Point) bool { return !j.provesSafe(ctx, p) }) {
		judgement = Judge(ctx, r, i)
	}
	j.show(r.After(i+1), cells)
	return judgement
}

func (j *judge) provesSafe(ctx context.Context, p engine.Point) bool {
	for !j.tracker.IsSafe(p) {
		if _, more := j.tracker.Next(ctx); !more {
			break
		}
	}
	return j.tracker.IsSafe(p)
}

// show gives the tracker the cells that opened, and those that their zeros flooded.
func (j *judge) show(g engine.Game, cells []engine.Point) {
	size := g.Size()
	for len(cells) > 0 {
		p := cells[len(cells)-1]
		cells = cells[:len(cells)-1]
		if c := g.Cell(p); c.IsOpen() && !j.shown[size.Index(p)] {
			j.shown[size.Index(p)] = true
			j.tracker.Show(p, c)
			if c == 0 {
				cells = slices.AppendSeq(cells, size.Neighbors(p))
			}
		}
	}
}
