package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func lastMistake(t *testing.T, r *round.Round) (Puzzle, bool) {
	t.Helper()
	diagram, ok := FromMove(t.Context(), r, len(r.Moves())-1)
	if !ok {
		return Puzzle{}, false
	}
	z, err := diagram.Puzzle(t.Context(), topic.Mistakes)
	if err != nil {
		t.Fatalf("%v: %s", err, diagram)
	}
	return z, true
}

func TestEachKindOfMistakeMakesAPuzzle(t *testing.T) {
	const board = "..... ..... *..*. .*..*"
	for script, wanted := range map[string]bool{
		"o1,1 o4,2":      true, // a needless guess that lost
		"o1,1 o4,1":      true, // and one that did not
		"o1,1 f3,3":      true,
		"o1,1 o3,1":      false, // a 50/50 that no number can settle
		"o1,1 f3,2 c2,1": false,
		"o1,1 o3,3":      false,
		"o1,1 f3,1":      false,
		"o1,1":           false,
	} {
		z, ok := lastMistake(t, fixture.Round(board, script))
		if ok != wanted {
			t.Errorf("%s: a puzzle: %t", script, ok)
		}
		if ok && (!z.IsRight(fixture.At(3, 3)) || z.Game.String() != fixture.Board("..... 11111 ##### #####")) {
			t.Errorf("%s: %v in\n%s", script, z.Right, z.Game)
		}
	}
}

func TestAProvableMineIsCutOutOfItsBoard(t *testing.T) {
	r := fixture.Round(`
		............
		............
		............
		..........*.
		.........*..`, "o1,1 o4,11")
	z, _ := lastMistake(t, r)
	if z.Game.Size().Cells() > 20 || z.Fault != OpenedMine {
		t.Errorf("the fault is %q in\n%s", z.Fault, z.Game)
	}
}

// blunder plays well for a while, flagging some mines, and then opens a cell beside a number.
func blunder(t *testing.T, size engine.Size, seed uint64) *round.Round {
	random := rand.New(rand.NewPCG(seed, 0))
	r := round.New(round.Setup{Size: size, Seed: seed, Origin: round.Fresh})
	r.Apply(round.Move{At: size.Center()})
	for range random.IntN(size.Cells() / 8) {
		way := coach.Easiest(t.Context(), r.Game())
		if len(way.Safe) == 0 || len(way.Safe) >= r.Game().SafeLeft() {
			break
		}
		for _, p := range way.Obvious {
			if r.Game().Cell(p).CanOpen() && random.IntN(4) == 0 {
				r.Apply(round.Move{Kind: round.Flag, At: p})
			}
		}
		for _, p := range way.Safe {
			r.Apply(round.Move{At: p})
		}
	}
	if cells := cellsBeside(r.Game(), numbersIn(r.Game())); len(cells) > 0 {
		r.Apply(round.Move{At: cells[random.IntN(len(cells))]})
	}
	return r
}

// placesOf returns the windows of a board that a puzzle could have been cut from.
func placesOf(part, whole engine.Game) []window {
	var places []window
	for corner := range whole.Size().Points() {
		w := window{corner.Row, corner.Col, corner.Row + part.Size().Height - 1, corner.Col + part.Size().Width - 1}
		differing := cellsWhere(part, func(p engine.Point) bool {
			q := w.onBoard(p)
			return !whole.Size().Contains(q) ||
				part.Cell(p).IsOpen() != whole.Cell(q).IsOpen() || part.Layout().Mine(p) != whole.Layout().Mine(q)
		})
		if differing == nil {
			places = append(places, w)
		}
	}
	return places
}

func TestCuttingDownKeepsTheLogic(t *testing.T) {
	for _, level := range []engine.Level{engine.Beginner, engine.Intermediate, engine.Expert} {
		puzzles, small, whole := 0, 0, 0
		for seed := range uint64(150) {
			r := blunder(t, level.Size(), seed)
			z, ok := lastMistake(t, r)
			if !ok {
				continue
			}
			puzzles++
			if size := z.Game.Size(); size == level.Size() {
				whole++
			} else if size.Width <= 8 && size.Height <= 6 {
				small++
			}
			if !keepsLogic(t, z, r) {
				t.Fatalf("%s, seed %d:\n%s\nfrom\n%s", level, seed, z.Game, r.Game())
			}
		}
		t.Logf("%s: %d puzzles, %d within 8x6, %d whole", level, puzzles, small, whole)
		if puzzles < 50 || 2*whole > puzzles {
			t.Errorf("%s: %d of %d puzzles are the whole board", level, whole, puzzles)
		}
	}
}

func keepsLogic(t *testing.T, z Puzzle, r *round.Round) bool {
	last := len(r.Moves()) - 1
	before, played := r.After(last), r.Moves()[last].At
	odds := solver.SolveGame(t.Context(), before)
	if z.Game.Size().Cells() <= 48 {
		for p, risk := range bruteRisks(z.Game) {
			if !z.IsGuess() && z.IsRight(p) != (risk == 0) {
				return false
			}
		}
	}
	for p := range z.Game.Size().Points() {
		if z.Game.Cell(p) == engine.Flagged && z.Risk(p) != 1 {
			return false
		}
	}
	return slices.ContainsFunc(placesOf(z.Game, before), func(w window) bool {
		for _, p := range z.Right {
			risk, _ := odds.At(w.onBoard(p))
			if w.onBoard(p) == played || (risk > 0) != z.IsGuess() {
				return false
			}
		}
		risk, _ := odds.At(played)
		isTrap := z.Fault == OpenedMine && z.Risk(w.inside(played)) == 1
		return isTrap == (risk == 1) && z.IsGuess() == (len(odds.Safe()) == 0)
	})
}

func TestEveryMistakeOnALargeBoardGivesItsPuzzle(t *testing.T) {
	r := fixture.Cleared(engine.Size{Width: 100, Height: 100, Mines: 2000}, 1)
	report := coach.ReportOn(t.Context(), r)
	mistakes := FromReport(t.Context(), report)
	if want := report.Count(coach.Judgement.IsMistake); len(mistakes) != want || want < 100 {
		t.Fatalf("%d puzzles for %d mistakes", len(mistakes), want)
	}
	for _, m := range mistakes {
		if want, _ := FromMove(t.Context(), r, m.Move); m.Diagram != want {
			t.Errorf("move %d: got %q, want %q", m.Move, m.Diagram, want)
		}
		z, err := m.Diagram.Puzzle(t.Context(), topic.Mistakes)
		if err != nil || z.IsGuess() != report.Moves[m.Move].PoorGuess {
			t.Errorf("move %d: %v in %q", m.Move, err, m.Diagram)
		}
	}
}

func TestAPoorGuessOnALargeBoardGivesASmallPuzzle(t *testing.T) {
	r := luckyGame(t.Context(), engine.Size{Width: 70, Height: 70, Mines: 1250})
	report := coach.ReportOn(t.Context(), r)
	poor := 0
	for _, m := range FromReport(t.Context(), report) {
		j := report.Moves[m.Move]
		if !j.PoorGuess {
			continue
		}
		poor++
		rows, cols := j.Better.Row-j.Opened.Row, j.Better.Col-j.Opened.Col
		if max(rows, -rows) >= 16 || max(cols, -cols) >= 30 {
			t.Errorf("move %d: %v is far from %v", m.Move, j.Better, j.Opened)
		}
		z, err := m.Diagram.Puzzle(t.Context(), topic.Mistakes)
		if err != nil || !z.IsGuess() || z.Game.Size().Cells() > r.Size.Cells()/2 {
			t.Fatalf("move %d: %v in %q", m.Move, err, m.Diagram)
		}
		// The part's place is not stored, so some right cell must lie as far from a wrong one as in the game.
		isBetter := func(right engine.Point) bool {
			played := engine.Point{Row: right.Row - rows, Col: right.Col - cols}
			return z.Game.Size().Contains(played) && z.Game.Cell(played).CanOpen() && !slices.Contains(z.Right, played)
		}
		if !slices.ContainsFunc(z.Right, isBetter) {
			t.Errorf("move %d: the puzzle disagrees with the verdict: %q", m.Move, m.Diagram)
		}
	}
	if poor < 5 {
		t.Errorf("only %d poor guesses gave puzzles", poor)
	}
}

// luckyGame returns a win by logic, in which each guess is the first cell in reading order that has no mine.
func luckyGame(ctx context.Context, size engine.Size) *round.Round {
	r := round.New(round.Setup{Size: size, Seed: 1, Origin: round.Fresh})
	for cells := []engine.Point{size.Center()}; len(cells) > 0; {
		for _, p := range cells {
			if r.Game().Cell(p).CanOpen() {
				r.Apply(round.Move{At: p, Time: r.Time() + time.Second})
			}
		}
		cells = solver.SolveGame(ctx, r.Game()).Safe()
		if len(cells) == 0 {
			cells = cellsWhere(r.Game(), func(p engine.Point) bool { return r.Game().Cell(p).CanOpen() && !r.Layout.Mine(p) })
			cells = cells[:min(len(cells), 1)]
		}
	}
	return r
}

func TestABadDiagramIsRefused(t *testing.T) {
	for _, diagram := range []Diagram{"", "..* .", "... ...", ".* .."} {
		if _, err := diagram.Puzzle(t.Context(), topic.Mistakes); err == nil {
			t.Errorf("%q was taken", diagram)
		}
	}
}
