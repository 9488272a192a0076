package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/argument"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// follower goes through a round's moves in order. It judges each with the same
// tracker, and works out what the player needed to see.
type follower struct {
	round  *round.Round
	walker *Walker
	reader *reader
	chords chordFinder

	last           engine.Point // the cell of the last click that changed something, or round.NoCell
	lastVisit      []int        // for each cell, the number from 1 of the last useful move near it, or 0
	lastUndo       int          // the move after it
	hasUnreadFlags bool         // a flag may stand on a mine that the player is not taken to know
}

func newFollower(r *round.Round) *follower {
	return &follower{
		round:     r,
		walker:    NewWalker(r),
		reader:    newReader(r.After(0)),
		chords:    newChordFinder(r),
		last:      round.NoCell,
		lastVisit: make([]int, r.Size.Cells()),
	}
}

// next judges move i and finds what it needed. The caller fills in its time.
func (f *follower) next(ctx context.Context, i int) Move {
	m, before, after := f.round.Moves()[i], f.round.After(i), f.round.After(i+1)
	if m.Kind == round.Undo {
		f.lastUndo, f.hasUnreadFlags = i+1, true
		f.reader.forget()
		f.reader.see(after, i+1, f.walker.pass())
		return Move{}
	}
	if before == after {
		f.reader.see(after, i+1, f.walker.pass())
		return Move{Wasted: true}
	}
	move := Move{Judgement: JudgeWith(ctx, f.round, i, f.walker.Before(i))}
	move.provenFlags = f.confirmFlags(ctx, i)
	var needed reading
	if cells := m.Opens(before); len(cells) > 0 {
		move.MissedChord = f.chords.insteadOf(i, cells[0], f.reader)
		needed = f.neededToOpen(ctx, i, move.Judgement, cells)
	} else {
		needed = f.neededToFlag(ctx, i, m.Flips(before))
		f.hasUnreadFlags = f.hasUnreadFlags || needed.topic == "" || needed.topic == topic.Guessing
	}
	move.Needed, move.NewMines, move.proof = needed.topic, needed.newMines, needed.proof
	if after.Status() == engine.Lost && move.Needed == topic.Guessing {
		move.Overlooked = f.overlooked(ctx, i, move.Judgement)
	}
	since := max(needed.since, f.lastUndo)
	if move.IsEasy() {
		move.ShownFor = f.shownFor(i, since)
	}
	f.travel(&move, i, since)
	opened := f.walker.pass()
	move.Cells = len(opened)
	f.reader.see(after, i+1, opened)
	return move
}

// confirmFlags lets the player know the flags near move i that the numbers have
// proven since they were placed, and returns them.
func (f *follower) confirmFlags(ctx context.Context, i int) []engine.Point {
	if !f.hasUnreadFlags {
		return nil
	}
	var proven []engine.Point
	for p := range around(f.round.Size, f.round.Moves()[i].At, nearby+1) {
		isNewFlag := f.round.Layout.Mine(p) && !f.reader.isMine(p) && f.reader.game.Cell(p) == engine.Flagged
		if isNewFlag && f.proves(ctx, i, p, argument.Mine) {
			proven = append(proven, p)
		}
	}
	return f.reader.learn(Step{Mines: proven})
}

func (f *follower) neededToOpen(ctx context.Context, i int, j Judgement, cells []engine.Point) reading {
	switch {
	case j.IsStart || isFirstMove(f.round, f.round.After(i), cells[0]) || ctx.Err() != nil:
		return reading{}
	case j.Mark == Proven:
		return f.read(ctx, i, cells)
	default:
		return reading{topic: topic.Guessing}
	}
}

func (f *follower) neededToFlag(ctx context.Context, i int, cells []engine.Point) reading {
	before := f.round.After(i)
	placed := slices.DeleteFunc(cells, func(p engine.Point) bool { return before.Cell(p) == engine.Flagged })
	switch {
	case len(placed) == 0 || before.Status() == engine.Ready:
		return reading{}
	case slices.ContainsFunc(placed, func(p engine.Point) bool { return !f.proves(ctx, i, p, argument.Mine) }):
		return reading{topic: topic.Guessing}
	default:
		return f.read(ctx, i, placed)
	}
}

// overlooked returns the topic that would have saved a player from a fatal move:
// that of the mine, the wrong flag, or the safe cell that was passed over.
func (f *follower) overlooked(ctx context.Context, i int, j Judgement) topic.Topic {
	for _, p := range []engine.Point{j.Opened, j.Cell} {
		if j.Mark != ForcedGuess && (f.proves(ctx, i, p, argument.Mine) || f.proves(ctx, i, p, argument.Safe)) {
			return cmp.Or(f.reader.read(ctx, p, p).topic, topic.OneNumber)
		}
	}
	return topic.Guessing
}

// read returns the hardest reading of some proven cells of move i, with the new mines of them all.
func (f *follower) read(ctx context.Context, i int, cells []engine.Point) reading {
	clicked := f.round.Moves()[i].At
	var hardest reading
	var newMines []engine.Point
	for _, p := range cells {
		next := f.reader.read(ctx, p, clicked)
		newMines = append(newMines, next.newMines...)
		if next.isHarder(hardest) {
			hardest = next
		}
		if next.topic == topic.OneNumber && next.proof.last().Clues[0] == clicked && f.round.Moves()[i].Kind == round.Chord {
			break // the number of a chord shows all its cells at once
		}
	}
	hardest.newMines = newMines
	return hardest
}

func (f *follower) proves(ctx context.Context, i int, p engine.Point, want argument.Content) bool {
	return proves(ctx, f.walker.Before(i), f.round.Layout, p, want)
}

// shownFor returns how long move i had been open to the player, who could first have
// made it as move since. That is 0 unless they made a few other clicks first.
func (f *follower) shownFor(i, since int) time.Duration {
	const fewClicks = 2
	if since == 0 || i-since < fewClicks {
		return 0
	}
	moves := f.round.Moves()
	return moves[i].Time - moves[since-1].Time
}

// travel notes how far move i is from the last one that changed something, and
// whether that way could have been saved. Its proof has held from move since.
func (f *follower) travel(move *Move, i, since int) {
	size, at := f.round.Size, f.round.Moves()[i].At
	move.trip = account.Trip
	if f.last != round.NoCell {
		move.Distance = cellsApart(at, f.last)
	}
	if move.Distance >= farCells && move.Needed == topic.OneNumber {
		if visit := f.lastVisit[size.Index(move.proof.cell)]; visit > 0 && visit >= since {
			move.trip, move.LeftAt = account.CameBack, f.round.Moves()[visit-1].Time
		} else if cell, ok := f.reader.easyCellNear(f.last); ok {
			move.trip, move.LeftCell = account.LeftWork, cell
		}
	}
	f.last = at
	for p := range around(size, at, nearby) {
		f.lastVisit[size.Index(p)] = i + 1
	}
}
