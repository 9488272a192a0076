package coach

// A review follows the game with a tracker, which settles most moves in
// constant time. Only the others cost a full solve.

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// Review is the coach's view of a whole game.
type Review struct {
	Moves   []Judgement // one for each of the round's moves
	Guesses int
	// Survival is the chance of having come through all the guesses.
	Survival    float64
	Hesitations []Hesitation // the three longest
}

// Hesitation is the time taken before a move.
type Hesitation struct {
	Move int
	Wait time.Duration
}

// ReviewOf judges every move. It is incomplete if the context ends.
func ReviewOf(ctx context.Context, r *round.Round) Review {
	moves := r.Moves()
	review := Review{Moves: make([]Judgement, len(moves)), Survival: 1}
	f := follower{shown: make([]bool, r.Size.Cells())}
	f.Reset(r.Size)
	for i := 0; i < len(moves) && ctx.Err() == nil; i++ {
		m, before := moves[i], r.After(i)
		j := &review.Moves[i]
		cells := m.Opens(before)
		switch {
		case m.Kind == round.Undo:
			f.Load(solver.See(r.After(i + 1)))
			clear(f.shown)
		case len(cells) == 0:
			for _, p := range m.Flips(before) {
				if !r.Layout.Mine(p) && before.Cell(p) != engine.Flagged && f.proves(ctx, p) {
					*j = Judgement{Mark: FlagOnSafe, Cell: p}
				}
			}
		case slices.ContainsFunc(cells, func(p engine.Point) bool { return !f.proves(ctx, p) }):
			*j = Judge(ctx, r, i)
		default:
			j.Mark = Proven
		}
		f.follow(r.After(i+1), cells)
		if j.Mark.IsGuess() {
			review.Guesses++
			review.Survival *= 1 - j.Risk
		}
		if i > 0 && m.Time > moves[i-1].Time {
			review.Hesitations = append(review.Hesitations, Hesitation{Move: i, Wait: m.Time - moves[i-1].Time})
		}
	}
	slices.SortStableFunc(review.Hesitations, func(a, b Hesitation) int { return cmp.Compare(b.Wait, a.Wait) })
	review.Hesitations = review.Hesitations[:min(len(review.Hesitations), 3)]
	return review
}

// Count returns how many moves have the mark.
func (r Review) Count(mark Mark) (n int) {
	for _, j := range r.Moves {
		if j.Mark == mark {
			n++
		}
	}
	return n
}

// Mistakes returns how many moves were provably wrong, or poor guesses.
func (r Review) Mistakes() (n int) {
	for _, j := range r.Moves {
		if j.IsMistake() {
			n++
		}
	}
	return n
}

type follower struct {
	solver.Tracker
	shown []bool
}

func (f *follower) proves(ctx context.Context, p engine.Point) bool {
	for !f.IsSafe(p) {
		if _, more := f.Next(ctx); !more {
			break
		}
	}
	return f.IsSafe(p)
}

// follow shows the tracker the cells that opened, and those their zeros flooded.
func (f *follower) follow(g engine.Game, cells []engine.Point) {
	size := g.Size()
	for len(cells) > 0 {
		p := cells[len(cells)-1]
		cells = cells[:len(cells)-1]
		if c := g.Cell(p); c.IsOpen() && !f.shown[size.Index(p)] {
			f.shown[size.Index(p)] = true
			f.Show(p, c)
			if c == 0 {
				cells = slices.AppendSeq(cells, size.Neighbors(p))
			}
		}
	}
}
