// Package simulate plays games as a person might, for tests, benchmarks and the
// README's recording. It shares no code with the coach, which is tested on it.
package simulate

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/game/round"
)

// Player is a way of playing. The zero Player is quick, uses a mouse and no flags,
// and has no weakness.
type Player struct {
	Flags    bool // and chords
	Keyboard bool
	// Weakness is planted at a size that costs about 10 to 20% of an Expert game.
	Weakness account.Part
	// Slowness lengthens every click by this share.
	Slowness float64
	// Lucky makes every guess safe.
	Lucky bool
}

// Play plays the game of a seed to its end.
func (p Player) Play(size engine.Size, seed uint64) *round.Round {
	g := game{
		Player: p,
		round:  round.New(round.Setup{Size: size, Seed: seed, Origin: round.Fresh}),
		random: rand.New(rand.NewPCG(seed, 7)),
		at:     size.Center(),
		mines:  map[engine.Point]bool{},
	}
	g.round.Apply(round.Move{Kind: round.Reveal, At: g.at})
	for !g.round.Game().Status().Over() {
		g.turn()
	}
	return g.round
}

type game struct {
	Player
	round   *round.Round
	random  *rand.Rand
	at      engine.Point // of the last click
	mines   map[engine.Point]bool
	thought time.Duration // to add to the next click
}

// turn opens at least one cell.
func (g *game) turn() {
	numbers := g.finishedNumbers()
	if len(numbers) == 0 {
		g.think()
		return
	}
	number := solver.Nearest(numbers, g.at)
	if g.has(account.Travel, 0.2) {
		number = slices.MaxFunc(numbers, func(p, q engine.Point) int { return solver.Distance(p, g.at) - solver.Distance(q, g.at) })
	}
	if g.has(account.Hesitation, 0.06) {
		g.thought += 1300 * time.Millisecond
	}
	if g.has(account.WastedClicks, 0.25) && g.round.Game().Cell(g.at).IsOpen() {
		g.click(round.Reveal, g.at)
		g.click(round.Reveal, g.at)
	}
	mines, safe := g.covered(number)
	unflagged := slices.DeleteFunc(mines, func(p engine.Point) bool { return g.round.Game().Cell(p) == engine.Flagged })
	chords := g.Flags && len(safe) > len(unflagged) && g.Weakness != account.UnusedFlags
	if chords || g.has(account.UnusedFlags, 0.4) {
		for _, p := range unflagged {
			g.click(round.Flag, p)
		}
	}
	if chords {
		g.click(round.Chord, number)
	} else {
		g.click(round.Reveal, solver.Nearest(safe, g.at))
	}
}

func (g *game) has(weakness account.Part, chance float64) bool {
	return g.Weakness == weakness && g.random.Float64() < chance
}

// finishedNumbers notes the mines that single numbers show, and returns the
// numbers that have all theirs and still touch a safe cell.
func (g *game) finishedNumbers() []engine.Point {
	board := g.round.Game()
	for p := range board.Size().Points() {
		if mines, others := g.covered(p); len(mines)+len(others) == int(board.Cell(p)) {
			for _, q := range others {
				g.mines[q] = true
			}
		}
	}
	var numbers []engine.Point
	for p := range board.Size().Points() {
		if mines, others := g.covered(p); len(others) > 0 && len(mines) == int(board.Cell(p)) {
			numbers = append(numbers, p)
		}
	}
	return numbers
}

// covered returns the known mines around an open cell, and its other covered neighbours.
func (g *game) covered(number engine.Point) (mines, others []engine.Point) {
	board := g.round.Game()
	if !board.Cell(number).IsOpen() {
		return nil, nil
	}
	for p := range board.Size().Neighbors(number) {
		switch {
		case board.Cell(p).IsOpen():
		case g.mines[p]:
			mines = append(mines, p)
		default:
			others = append(others, p)
		}
	}
	return mines, others
}

// think finds a move where no single number gives one.
func (g *game) think() {
	board := g.round.Game()
	cells := solver.SolveGame(context.Background(), board).Safe()
	kind, slowly := account.Reading, 1500*time.Millisecond
	givesUp := g.has(account.Guessing, 0.25)
	if len(cells) == 0 || givesUp {
		kind, slowly = account.Guessing, 2500*time.Millisecond
		cells = g.guesses(cells, g.Lucky || givesUp)
	}
	g.thought += 150 * time.Millisecond
	if g.Weakness == kind {
		g.thought += slowly
	}
	g.click(round.Reveal, solver.Nearest(cells, g.at))
}

// guesses returns the cells to guess among: the solver's, or with luck any that
// is safe but not proven so.
func (g *game) guesses(proven []engine.Point, lucky bool) []engine.Point {
	board := g.round.Game()
	safe := slices.DeleteFunc(slices.Collect(board.Size().Points()), func(p engine.Point) bool {
		return board.Cell(p).IsOpen() || board.Layout().Mine(p) || slices.Contains(proven, p)
	})
	if lucky && len(safe) > 0 {
		return safe
	}
	advice, _ := solver.Advise(context.Background(), solver.See(board))
	return []engine.Point{advice.Cell}
}

func (g *game) click(kind round.Kind, at engine.Point) {
	const usual, spread = 220 * time.Millisecond, 0.25
	taken := float64(usual+g.wayTo(at)+g.thought) * math.Exp(spread*g.random.NormFloat64()) * (1 + g.Slowness)
	g.round.Apply(round.Move{Kind: kind, At: at, Time: g.round.Time() + time.Duration(taken)})
	g.at, g.thought = at, 0
}

func (g *game) wayTo(p engine.Point) time.Duration {
	rows, cols := max(p.Row-g.at.Row, g.at.Row-p.Row), max(p.Col-g.at.Col, g.at.Col-p.Col)
	if !g.Keyboard {
		return time.Duration(max(rows, cols)) * 40 * time.Millisecond
	}
	const jump = 5 // cells, with Shift
	presses := rows/jump + rows%jump + cols/jump + cols%jump
	return time.Duration(presses) * 110 * time.Millisecond
}
