package round

import (
	"time"

	"minesweeper/engine"
)

// Kind is what a move does. Saves hold these numbers.
type Kind uint8

// The kinds of move.
const (
	Reveal     Kind = iota
	Flag            // put a flag on, or take it off
	Chord           // open around a number
	Mark            // cycle through flag, question mark and nothing
	FlagAround      // flag around a number whose covered neighbours must all be mines
	Undo
)

// Move is one action by key, click or typed coordinate.
type Move struct {
	Kind Kind
	At   engine.Point
	Time time.Duration // since the first reveal
}

// OpenAt returns the move that "open" means at p: on a number, a chord.
func OpenAt(g engine.Game, p engine.Point) Move {
	if g.Cell(p).IsOpen() {
		return Move{Kind: Chord, At: p}
	}
	return Move{Kind: Reveal, At: p}
}

// FlagAt returns the move that "flag" means at p.
func FlagAt(g engine.Game, p engine.Point, questionMarks bool) Move {
	switch {
	case g.Cell(p).IsOpen():
		return Move{Kind: FlagAround, At: p}
	case questionMarks:
		return Move{Kind: Mark, At: p}
	default:
		return Move{Kind: Flag, At: p}
	}
}

func (m Move) on(g engine.Game) engine.Game {
	switch m.Kind {
	case Reveal:
		return g.Reveal(m.At)
	case Chord:
		return g.Chord(m.At)
	case Mark:
		if g.Cell(m.At) != engine.Covered {
			return g.Question(m.At)
		}
	}
	for _, p := range m.Flips(g) {
		g = g.Flag(p)
	}
	return g
}

// Flips returns the cells that gain or lose a flag when the move is made on g.
func (m Move) Flips(g engine.Game) []engine.Point {
	if !g.Size().Contains(m.At) {
		return nil
	}
	c := g.Cell(m.At)
	switch {
	case m.Kind == Flag && !c.IsOpen():
		return []engine.Point{m.At}
	case m.Kind == Mark && (c == engine.Covered || c == engine.Flagged):
		return []engine.Point{m.At}
	case m.Kind == FlagAround && c.IsOpen():
		return certainMines(g, m.At)
	default:
		return nil
	}
}

// Opens returns the cells that the move opens on g, before any flood.
func (m Move) Opens(g engine.Game) []engine.Point {
	switch {
	case m.Kind == Reveal && g.Size().Contains(m.At) && g.Cell(m.At).CanOpen():
		return []engine.Point{m.At}
	case m.Kind == Chord:
		return g.ChordCells(m.At)
	default:
		return nil
	}
}

// certainMines returns the unflagged neighbours of a number that has just as
// many covered neighbours as mines.
func certainMines(g engine.Game, number engine.Point) []engine.Point {
	var unflagged []engine.Point
	covered := 0
	for q := range g.Size().Neighbors(number) {
		if !g.Cell(q).IsOpen() {
			covered++
		}
		if g.Cell(q).CanOpen() {
			unflagged = append(unflagged, q)
		}
	}
	if covered != int(g.Cell(number)) {
		return nil
	}
	return unflagged
}
