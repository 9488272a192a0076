package coach

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

// follower goes through a round's moves in order. It gives each the judgement
// that [Judge] would, but follows the game with a tracker, which settles most
// moves in constant time. Only guesses and mistakes cost a full solve.
type follower struct {
	round   *round.Round
	tracker solver.Tracker
	reader  *reader
	shown   []bool // the open cells that the tracker has seen

	last      engine.Point // of the last click that changed something, or round.NoCell
	lastVisit []int        // for each cell, one more than the last such move that was near it
}

func newFollower(r *round.Round) *follower {
	f := &follower{
		round:     r,
		reader:    newReader(r.Size),
		shown:     make([]bool, r.Size.Cells()),
		last:      round.NoCell,
		lastVisit: make([]int, r.Size.Cells()),
	}
	f.tracker.Reset(r.Size)
	f.reader.see(r.After(0), 0, nil)
	return f
}

// next looks at move i, but for its time.
func (f *follower) next(ctx context.Context, i int) Move {
	m, before, after := f.round.Moves()[i], f.round.After(i), f.round.After(i+1)
	if m.Kind == round.Undo {
		f.tracker.Reset(f.round.Size)
		f.reader.forget()
		clear(f.shown)
		f.reader.see(after, i+1, f.show(after, slices.Collect(f.round.Size.Points())))
		return Move{}
	}
	if before == after {
		return Move{Wasted: true}
	}
	var move Move
	cells := m.Opens(before)
	if len(cells) > 0 {
		move = f.open(ctx, i, cells)
	} else {
		cells = m.Flips(before)
		move = f.flag(ctx, before, cells)
	}
	f.travel(&move, i, cells)
	opened := f.show(after, cells)
	move.Cells = len(opened)
	if !after.Status().Over() {
		f.reader.see(after, i+1, opened)
	}
	return move
}

func (f *follower) open(ctx context.Context, i int, cells []engine.Point) Move {
	if !slices.ContainsFunc(cells, func(p engine.Point) bool { return !f.proves(ctx, p, knownSafe) }) {
		return Move{Judgement: Judgement{Mark: Proven}, Needed: f.read(ctx, cells)}
	}
	move := Move{Judgement: Judge(ctx, f.round, i)}
	if move.Mark == Proven || move.IsStart || ctx.Err() != nil {
		return move
	}
	move.Needed = topic.Guessing
	if f.round.After(i+1).Status() == engine.Lost {
		move.Overlooked = f.overlooked(ctx, move.Judgement)
	}
	return move
}

// overlooked returns the topic that would have saved a player from a fatal move:
// that of the mine, the wrong flag, or the safe cell that was passed over.
func (f *follower) overlooked(ctx context.Context, j Judgement) topic.Topic {
	for _, p := range []engine.Point{j.Opened, j.Cell} {
		if j.Mark != ForcedGuess && (f.proves(ctx, p, knownMine) || f.proves(ctx, p, knownSafe)) {
			return f.reader.read(ctx, p)
		}
	}
	return topic.Guessing
}

func (f *follower) flag(ctx context.Context, before engine.Game, cells []engine.Point) Move {
	placed := slices.DeleteFunc(slices.Clone(cells), func(p engine.Point) bool { return before.Cell(p) == engine.Flagged })
	if len(placed) == 0 || before.Status() == engine.Ready {
		return Move{}
	}
	for _, p := range placed {
		if f.proves(ctx, p, knownSafe) {
			return Move{Judgement: Judgement{Mark: FlagOnSafe, Cell: p}, Needed: topic.Guessing}
		}
		if !f.proves(ctx, p, knownMine) {
			return Move{Needed: topic.Guessing}
		}
	}
	return Move{Needed: f.read(ctx, placed)}
}

// read returns the hardest topic that some proven cells needed.
func (f *follower) read(ctx context.Context, cells []engine.Point) topic.Topic {
	hardest := topic.OneNumber
	for _, p := range cells {
		hardest = topic.Harder(hardest, f.reader.read(ctx, p))
	}
	return hardest
}

// proves reports whether the numbers so far prove a cell to have some content.
func (f *follower) proves(ctx context.Context, p engine.Point, want content) bool {
	if f.round.Layout.Mine(p) != (want == knownMine) {
		return false
	}
	isProven := func() bool { return f.tracker.IsSafe(p) || f.tracker.IsMine(p) }
	for !isProven() {
		if _, more := f.tracker.Next(ctx); !more {
			break
		}
	}
	return isProven()
}

// travel notes how far move i is from the last one that changed something, and
// whether that way could have been saved.
func (f *follower) travel(move *Move, i int, cells []engine.Point) {
	size, at := f.round.Size, f.round.Moves()[i].At
	move.trip = account.Trip
	if f.last != round.NoCell {
		move.Distance = max(at.Row-f.last.Row, f.last.Row-at.Row, at.Col-f.last.Col, f.last.Col-at.Col)
	}
	if move.Distance >= farCells && move.Needed == topic.OneNumber {
		cell := size.Index(cells[0])
		if visit := f.lastVisit[cell]; visit > 0 && visit >= f.reader.since[cell] {
			move.trip, move.LeftAt = account.CameBack, f.round.Moves()[visit-1].Time
		} else if f.reader.hasSafeCellNear(f.last) {
			move.trip = account.LeftWork
		}
	}
	f.last = at
	for p := range around(size, at, nearby) {
		f.lastVisit[size.Index(p)] = i + 1
	}
}

// show gives the tracker those of some cells that are newly open, and those that
// their zeros flooded. It returns them all.
func (f *follower) show(g engine.Game, cells []engine.Point) (opened []engine.Point) {
	size := g.Size()
	for len(cells) > 0 {
		p := cells[len(cells)-1]
		cells = cells[:len(cells)-1]
		if c := g.Cell(p); c.IsOpen() && !f.shown[size.Index(p)] {
			f.shown[size.Index(p)] = true
			f.tracker.Show(p, c)
			opened = append(opened, p)
			if c == 0 {
				cells = slices.AppendSeq(cells, size.Neighbors(p))
			}
		}
	}
	return opened
}
