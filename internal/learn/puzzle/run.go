package puzzle

// A run is a rectangle of a game under way, whose safe cells are all to be opened.
// Rectangles around a safe cell are tried at random, until one can be cleared by
// one or two numbers at a time without opening anything outside it.

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

const (
	minGoal, maxGoal = 8, 18
	minStretchMines  = 2
	runDensity       = 0.21 // that of Expert
	stretchesTried   = 24   // in each position
	dealsCompared    = 6    // for the run that has most of a pattern
	richEnough       = 2    // clicks that need it
)

// runSize is the largest board that 80x24 shows in large tiles.
var runSize = engine.Size{Width: 18, Height: 7}

// Run is the part of a puzzle that makes it a run.
type Run struct {
	Stretch []engine.Point // the covered cells that are marked, mines among them
	Goal    []engine.Point // those that are safe
	Par     Par
	IsOwn   bool // it comes from one of the player's games
	// NeedsChords says that chords save clicks, and that the par is the one with chords.
	NeedsChords bool

	window window
	steps  []topic.Topic // one for each click of the par
}

// Corners returns the first and the last cell of the rectangle that the stretch lies in.
func (r *Run) Corners() (first, last engine.Point) {
	return engine.Point{Row: r.window.top, Col: r.window.left}, engine.Point{Row: r.window.bottom, Col: r.window.right}
}

// Left returns how many cells of the goal are still covered.
func (r *Run) Left(g engine.Game) int { return len(r.covered(g)) }

func (r *Run) covered(g engine.Game) []engine.Point {
	return slices.DeleteFunc(slices.Clone(r.Goal), func(p engine.Point) bool { return g.Cell(p).IsOpen() })
}

// PuzzleAt returns a position in the run as a puzzle, to explain a slip or give a hint.
func (r *Run) PuzzleAt(ctx context.Context, g engine.Game, near engine.Point) Puzzle {
	key := round.NoCell
	if safe := coach.ByPairs(ctx, g, r.window.contains).Safe; len(safe) > 0 {
		key = solver.Nearest(safe, near)
	}
	puzzle := newPuzzle(ctx, topic.Runs, g, key)
	puzzle.Run = r
	return puzzle
}

// GenerateRun returns run n of a seed. It is rich in one of [topic.Patterns], or
// for [topic.OneNumber] in none. It fails only if the context ends.
func GenerateRun(ctx context.Context, pattern topic.Topic, seed uint64, n int) (Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, uint64(n)))
	var best *Run
	var start engine.Game
	for deals := 0; best == nil || deals < dealsCompared && best.count(pattern) < richEnough; deals++ {
		if ctx.Err() != nil {
			return Puzzle{}, ctx.Err()
		}
		g, run := runIn(ctx, pattern, deal(pattern, runSize, runDensity, random), random)
		if run != nil && (best == nil || run.count(pattern) > best.count(pattern)) {
			best, start = run, g
		}
	}
	return best.PuzzleAt(ctx, start, best.Goal[0]), ctx.Err()
}

// GenerateChordRun returns run n of a seed, in which chords save a few clicks.
func GenerateChordRun(ctx context.Context, seed uint64, n int) (Puzzle, error) {
	const minSaved = 2
	seeds := rand.New(rand.NewPCG(seed, uint64(n)))
	for {
		puzzle, err := GenerateRun(ctx, topic.OneNumber, seeds.Uint64(), n)
		if err != nil {
			return Puzzle{}, err
		}
		if run := puzzle.Run; run.Par.Clicks-run.Par.WithChords >= minSaved {
			run.NeedsChords = true
			return puzzle, nil
		}
	}
}

// runIn plays a game until it comes to a run that needs the pattern. The run is nil if it does not.
func runIn(ctx context.Context, pattern topic.Topic, g engine.Game, random *rand.Rand) (engine.Game, *Run) {
	safeCells := g.Size().Cells() - g.Size().Mines
	for g.SafeLeft() > safeCells/4 {
		way := coach.ByPairs(ctx, g, func(engine.Point) bool { return true })
		if len(way.Safe) == 0 || walls[pattern] != nil && way.Topic != pattern && way.Topic != topic.OneNumber {
			break
		}
		if way.Topic == pattern && hasManyNumbers(g) {
			if run := runAround(ctx, g, way.Safe[:1], random); run != nil && run.count(pattern) > 0 {
				return g, run
			}
		}
		for _, p := range way.Safe {
			g = g.Reveal(p)
		}
	}
	return g, nil
}

func (r *Run) count(pattern topic.Topic) int {
	count := 0
	for _, step := range r.steps {
		if step == pattern {
			count++
		}
	}
	return count
}

// runAround returns a run whose stretch holds some cells, or nil.
func runAround(ctx context.Context, g engine.Game, cells []engine.Point, random *rand.Rand) *Run {
	for range stretchesTried {
		run := &Run{window: stretchAround(cells[0], g.Size(), random)}
		if slices.ContainsFunc(cells, func(p engine.Point) bool { return !run.window.contains(p) }) {
			continue
		}
		run.Stretch = cellsWhere(g, func(p engine.Point) bool { return run.window.contains(p) && !g.Cell(p).IsOpen() })
		run.Goal = slices.DeleteFunc(slices.Clone(run.Stretch), g.Layout().Mine)
		if len(run.Goal) < minGoal || len(run.Goal) > maxGoal || len(run.Stretch)-len(run.Goal) < minStretchMines {
			continue
		}
		if !isInOnePiece(run.Stretch) {
			continue
		}
		// Seconds a cell mean little where one opening does most of the work.
		if run.clearByClicks(ctx, g) && 4*run.Par.Clicks >= 3*len(run.Goal) {
			run.Par.WithChords = min(run.clearByChords(ctx, g), run.Par.Clicks)
			return run
		}
	}
	return nil
}

// isInOnePiece reports whether some cells all hang together, so that none is overlooked.
func isInOnePiece(cells []engine.Point) bool {
	reached := []engine.Point{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, p := range cells {
			if solver.Distance(p, reached[i]) <= 2 && !slices.Contains(reached, p) {
				reached = append(reached, p)
			}
		}
	}
	return len(reached) == len(cells)
}

// stretchAround returns a long, narrow window that holds a cell.
func stretchAround(cell engine.Point, board engine.Size, random *rand.Rand) window {
	width, height := 5+random.IntN(8), 2+random.IntN(3)
	if random.IntN(3) == 0 {
		width, height = height+1, width
	}
	width, height = min(width, board.Width), min(height, board.Height)
	top := min(max(cell.Row-random.IntN(height), 0), board.Height-height)
	left := min(max(cell.Col-random.IntN(width), 0), board.Width-width)
	return window{top: top, left: left, bottom: top + height - 1, right: left + width - 1}
}
