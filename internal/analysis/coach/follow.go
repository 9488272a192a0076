package coach

import (
	"context"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

// follower goes through a round's moves in order. It judges each with the same
// tracker, and works out what the player needed to see.
type follower struct {
	round  *round.Round
	walker *Walker
	reader *reader
	chords chordFinder

	last      engine.Point // the cell of the last click that changed something, or round.NoCell
	lastVisit []int        // for each cell, the number from 1 of the last useful move near it, or 0
}

func newFollower(r *round.Round) *follower {
	f := &follower{
		round:     r,
		walker:    NewWalker(r),
		reader:    newReader(r.Size),
		chords:    newChordFinder(r),
		last:      round.NoCell,
		lastVisit: make([]int, r.Size.Cells()),
	}
	f.reader.see(r.After(0), 0, nil)
	return f
}

// next judges move i and finds what it needed. The caller fills in its time.
func (f *follower) next(ctx context.Context, i int) Move {
	m, before, after := f.round.Moves()[i], f.round.After(i), f.round.After(i+1)
	if m.Kind == round.Undo {
		f.reader.undo(after, i+1, f.walker.pass())
		return Move{}
	}
	if before == after {
		f.walker.pass()
		return Move{Wasted: true}
	}
	move := Move{Judgement: JudgeWith(ctx, f.round, i, f.walker.Before(i))}
	cells := m.Opens(before)
	if len(cells) > 0 {
		move.Needed = f.neededToOpen(ctx, i, move.Judgement, cells)
		move.MissedChord = f.chords.insteadOf(i, cells[0], f.reader.knowledge)
	} else {
		cells = m.Flips(before)
		move.Needed = f.neededToFlag(ctx, i, cells)
	}
	if after.Status() == engine.Lost && move.Needed == topic.Guessing {
		move.Overlooked = f.overlooked(ctx, i, move.Judgement)
	}
	if move.Needed == topic.OneNumber {
		move.ShownBy, move.ShownFor = f.shownEarlier(i, cells[0])
	}
	f.travel(&move, i, cells)
	opened := f.walker.pass()
	move.Cells = len(opened)
	if !after.Status().Over() {
		f.reader.see(after, i+1, opened)
	}
	return move
}

func (f *follower) neededToOpen(ctx context.Context, i int, j Judgement, cells []engine.Point) topic.Topic {
	switch {
	case j.IsStart || isFirstMove(f.round, f.round.After(i), cells[0]) || ctx.Err() != nil:
		return ""
	case j.Mark == Proven:
		return f.read(ctx, cells)
	default:
		return topic.Guessing
	}
}

func (f *follower) neededToFlag(ctx context.Context, i int, cells []engine.Point) topic.Topic {
	before := f.round.After(i)
	placed := slices.DeleteFunc(slices.Clone(cells), func(p engine.Point) bool { return before.Cell(p) == engine.Flagged })
	switch {
	case len(placed) == 0 || before.Status() == engine.Ready:
		return ""
	case slices.ContainsFunc(placed, func(p engine.Point) bool { return !f.proves(ctx, i, p, knownMine) }):
		return topic.Guessing
	default:
		return f.read(ctx, placed)
	}
}

// overlooked returns the topic that would have saved a player from a fatal move:
// that of the mine, the wrong flag, or the safe cell that was passed over.
func (f *follower) overlooked(ctx context.Context, i int, j Judgement) topic.Topic {
	for _, p := range []engine.Point{j.Opened, j.Cell} {
		if j.Mark != ForcedGuess && (f.proves(ctx, i, p, knownMine) || f.proves(ctx, i, p, knownSafe)) {
			return f.reader.read(ctx, p)
		}
	}
	return topic.Guessing
}

// read returns the hardest topic that some proven cells needed.
func (f *follower) read(ctx context.Context, cells []engine.Point) topic.Topic {
	hardest := topic.OneNumber
	for _, p := range cells {
		hardest = topic.Harder(hardest, f.reader.read(ctx, p))
	}
	return hardest
}

func (f *follower) proves(ctx context.Context, i int, p engine.Point, want content) bool {
	return proves(ctx, f.walker.Before(i), f.round.Layout, p, want)
}

// shownEarlier returns the number that settled a cell of move i, and how long before
// that move. The time is 0 unless one number did so a few clicks earlier.
func (f *follower) shownEarlier(i int, cell engine.Point) (engine.Point, time.Duration) {
	const fewClicks = 2
	index, moves := f.round.Size.Index(cell), f.round.Moves()
	number, since := f.reader.shownBy[index], f.reader.knownSince(index)
	if number == round.NoCell || since == 0 || i-since < fewClicks {
		return round.NoCell, 0
	}
	return number, moves[i].Time - moves[since-1].Time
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
		if visit := f.lastVisit[cell]; visit > 0 && visit >= f.reader.knownSince(cell) {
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
