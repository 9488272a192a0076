package coach

import (
	"context"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
	"minesweeper/internal/learn/topic"
)

// What a click needed. The player is taken to know all that one number at a time
// shows, and all that their earlier clicks needed. For a cell that is not known
// so, pairs of numbers near it are tried, the easiest first, until it is settled.
// Only the pairs that this rests on count as read. Most clicks cost constant time.

// pairReach is how far from a cell the pairs that settle it are looked for.
const pairReach = 5

// reader holds what the player of a round can be taken to know.
type reader struct {
	knowledge
	game    engine.Game
	move    int            // the one being read
	since   []int          // for each settled cell, the first move at which it was known
	shownBy []engine.Point // for each settled cell, the one number that settled it, or round.NoCell
	queued  []bool         // the numbers that spread has yet to look at

	settled  []settledCell // in the order that they were settled
	obvious  int           // how many of the first of those rest on single numbers alone
	lastUndo int           // the move after it

	// trial has the cells that are settled only while pairs are being tried, each
	// with the pairs that it rests on. It is nil at other times.
	trial map[engine.Point][]*Step
}

type settledCell struct {
	at       engine.Point
	safeLeft int // of the game at that time
}

func newReader(size engine.Size) *reader {
	r := &reader{since: make([]int, size.Cells()), queued: make([]bool, size.Cells())}
	r.shownBy = make([]engine.Point, size.Cells())
	r.knowledge = knowledge{size: size, found: make([]content, size.Cells())}
	r.cell = func(p engine.Point) engine.Cell { return r.game.Cell(p) }
	return r
}

// see takes in the cells that opened before a move.
func (r *reader) see(g engine.Game, move int, opened []engine.Point) {
	r.game, r.move = g, move
	r.spread(opened)
}

// undo takes in the cells that were covered again before a move. The player is
// then taken to start afresh, knowing only what single numbers show. Most of that
// was known before, and stays.
func (r *reader) undo(g engine.Game, move int, covered []engine.Point) {
	for r.obvious > 0 && r.settled[r.obvious-1].safeLeft < g.SafeLeft() {
		r.obvious--
	}
	changed := slices.Clone(covered)
	for _, cell := range r.settled[r.obvious:] {
		r.found[r.size.Index(cell.at)] = unsettled
		changed = append(changed, cell.at)
	}
	r.settled, r.lastUndo = r.settled[:r.obvious], move
	r.see(g, move, changed)
}

// knownSince returns the first move at which a settled cell was known.
func (r *reader) knownSince(cell int) int { return max(r.since[cell], r.lastUndo) }

// spread settles all that single numbers show around some cells that have changed.
func (r *reader) spread(changed []engine.Point) {
	var numbers []engine.Point
	for {
		for _, cell := range changed {
			for p := range around(r.size, cell, 1) {
				if i := r.size.Index(p); !r.queued[i] && r.game.Cell(p).IsOpen() {
					r.queued[i] = true
					numbers = append(numbers, p)
				}
			}
		}
		if len(numbers) == 0 {
			return
		}
		next := numbers[0]
		numbers, changed = numbers[1:], nil
		r.queued[r.size.Index(next)] = false
		if !r.hasUndecided(next) {
			continue
		}
		if step, ok := r.number(next).alone(); ok {
			changed = r.settle(new(step))
		}
	}
}

// settle takes in what a step shows, and returns the cells that are new.
func (r *reader) settle(step *Step) []engine.Point {
	pairs := r.pairsUnder(step)
	var added []engine.Point
	for found, cells := range [...][]engine.Point{knownMine: step.Mines, knownSafe: step.Safe} {
		for _, p := range cells {
			if r.isSettled(p) {
				continue
			}
			r.found[r.size.Index(p)], r.since[r.size.Index(p)] = content(found), r.move
			added = append(added, p)
			if r.trial != nil {
				r.trial[p] = pairs
			} else {
				r.record(p, step)
			}
		}
	}
	return added
}

func (r *reader) record(p engine.Point, by *Step) {
	r.shownBy[r.size.Index(p)] = round.NoCell
	if by.Rule == OneClue {
		r.shownBy[r.size.Index(p)] = by.Clues[0]
	}
	if by.Rule == OneClue && r.obvious == len(r.settled) {
		r.obvious++
	}
	r.settled = append(r.settled, settledCell{at: p, safeLeft: r.game.SafeLeft()})
}

// pairsUnder returns the pairs of the trial that a step rests on, itself included.
func (r *reader) pairsUnder(step *Step) []*Step {
	if r.trial == nil {
		return nil
	}
	var cells []engine.Point
	for _, clue := range step.Clues {
		cells = slices.AppendSeq(cells, r.size.Neighbors(clue))
	}
	pairs := r.pairsFor(cells)
	if step.Rule == TwoClues {
		pairs = append(pairs, step)
	}
	return pairs
}

// pairsFor returns the pairs of the trial that some cells rest on.
func (r *reader) pairsFor(cells []engine.Point) []*Step {
	var pairs []*Step
	for _, p := range cells {
		for _, pair := range r.trial[p] {
			if !slices.Contains(pairs, pair) {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

// read returns the topic of the hardest step in the easiest proof of a cell that
// can be proven, and takes that proof as known from now on.
func (r *reader) read(ctx context.Context, cell engine.Point) topic.Topic {
	if r.isSettled(cell) {
		return topic.OneNumber
	}
	steps := r.tryPairs(cell)
	if steps == nil {
		steps = []*Step{r.manyNumbers(ctx, cell)}
	}
	hardest := topic.OneNumber
	for _, step := range steps {
		r.spread(r.settle(step))
		hardest = topic.Harder(hardest, step.Topic())
	}
	return hardest
}

// tryPairs returns the pairs that settle a cell, or nil. It leaves nothing changed.
func (r *reader) tryPairs(cell engine.Point) []*Step {
	clues := slices.Collect(around(r.size, cell, pairReach))
	distance := func(s Step) int { return solver.Distance(s.Clues[0], cell) + solver.Distance(s.Clues[1], cell) }
	r.trial = map[engine.Point][]*Step{}
	for !r.isSettled(cell) {
		steps := r.easiestOf(pairs(r.numbers(clues)))
		if len(steps) == 0 {
			break
		}
		nearest := slices.MinFunc(steps, func(a, b Step) int { return distance(a) - distance(b) })
		r.spread(r.settle(&nearest))
	}
	needed := r.trial[cell]
	for p := range r.trial {
		r.found[r.size.Index(p)] = unsettled
	}
	r.trial = nil
	return needed
}

// manyNumbers returns the step for a proven cell that no pairs settle.
func (r *reader) manyNumbers(ctx context.Context, cell engine.Point) *Step {
	a := areaShowing(ctx, r.game, cell)
	claim := a.claim(r.game, cell)
	step := &Step{Rule: ManyClues, Safe: []engine.Point{cell}}
	if claim.Mine {
		step.Mines, step.Safe = step.Safe, nil
	}
	if a.isWhole && NeedsCounter(ctx, a.pos, claim) {
		step.Rule = MineCount
	}
	return step
}

// hasSafeCellNear reports whether a covered cell near p is known to be safe.
func (r *reader) hasSafeCellNear(p engine.Point) bool {
	for q := range around(r.size, p, nearby) {
		if r.game.Cell(q).CanOpen() && r.found[r.size.Index(q)] == knownSafe {
			return true
		}
	}
	return false
}
