package puzzle

import (
	"context"
	"errors"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/game/round"
)

// Diagram is a puzzle as text: rows of the characters below, set apart by white
// space, and after a note if the fault does not show in them. Saves hold these.
type Diagram string

const (
	openChar = '.'
	safeChar = '#' // covered, without a mine
	keyChar  = '+' // the safe cell to explain
	mineChar = '*'
	flagChar = 'F' // a flagged mine
	trapChar = '@' // the proven mine that the player opened
)

const (
	flagNote   = "flag: "
	missedNote = "missed: "
)

var errBadDiagram = errors.New("not a diagram of a puzzle")

// draw returns the diagram of a window of a game, with only the flags that are on
// proven mines. The key and the trap may be round.NoCell.
func draw(g engine.Game, w window, isProvenMine func(engine.Point) bool, key, trap engine.Point) Diagram {
	var text []byte
	for inside := range w.size().Points() {
		if inside.Col == 0 && inside.Row > 0 {
			text = append(text, ' ')
		}
		p := w.onBoard(inside)
		char := byte(safeChar)
		switch {
		case p == key:
			char = keyChar
		case p == trap:
			char = trapChar
		case g.Cell(p).IsOpen():
			char = openChar
		case g.Cell(p) == engine.Flagged && isProvenMine(p):
			char = flagChar
		case g.Layout().Mine(p):
			char = mineChar
		}
		text = append(text, char)
	}
	return Diagram(text)
}

// AsMissed returns the diagram in which a puzzle that was missed comes back.
func (puzzle Puzzle) AsMissed() Diagram {
	isProvenMine := func(p engine.Point) bool { return puzzle.Risk(p) == 1 }
	return missedNote + draw(puzzle.Game, wholeWindow(puzzle.Game.Size()), isProvenMine, round.NoCell, round.NoCell)
}

// IsPartOf reports whether the diagram shows some window of a position, however it was cut.
func (d Diagram) IsPartOf(g engine.Game) bool {
	rows := strings.Fields(strings.TrimPrefix(string(d), flagNote))
	for corner := range g.Size().Points() {
		if len(rows) > 0 && matchesAt(g, corner, rows) {
			return true
		}
	}
	return false
}

// matchesAt reports whether a diagram's rows have a game's open cells and mines, from a top left corner on.
func matchesAt(g engine.Game, corner engine.Point, rows []string) bool {
	for row, text := range rows {
		for col, char := range text {
			p := engine.Point{Row: corner.Row + row, Col: corner.Col + col}
			isMine := char == mineChar || char == flagChar || char == trapChar
			if !g.Size().Contains(p) || g.Cell(p).IsOpen() != (char == openChar) || g.Layout().Mine(p) != isMine {
				return false
			}
		}
	}
	return true
}

// Puzzle solves the position of the diagram. A mistake is explained by its easiest proof.
func (d Diagram) Puzzle(ctx context.Context, t topic.Topic) (Puzzle, error) {
	board, wrongFlag := strings.CutPrefix(string(d), flagNote)
	board, missed := strings.CutPrefix(board, missedNote)
	rows := strings.Fields(board)
	if len(rows) == 0 {
		return Puzzle{}, errBadDiagram
	}
	var mines, flags []engine.Point
	key, trap := round.NoCell, round.NoCell
	for row, text := range rows {
		if len(text) != len(rows[0]) {
			return Puzzle{}, errBadDiagram
		}
		for col := range len(text) {
			p := engine.Point{Row: row, Col: col}
			switch text[col] {
			case keyChar:
				key = p
			case mineChar:
				mines = append(mines, p)
			case flagChar:
				mines = append(mines, p)
				flags = append(flags, p)
			case trapChar:
				mines = append(mines, p)
				trap = p
			}
		}
	}
	layout, err := engine.NewLayout(len(rows[0]), len(rows), mines)
	if err != nil {
		return Puzzle{}, err
	}
	g := opened(layout, func(p engine.Point) bool { return rows[p.Row][p.Col] == openChar })
	if t == topic.Mistakes {
		key = round.NoCell
	}
	puzzle := newPuzzle(ctx, t, withFlags(g, flags), key)
	switch {
	case t != topic.Mistakes:
	case missed:
		puzzle.Fault = Missed
	case wrongFlag:
		puzzle.Fault = WrongFlag
	case trap != round.NoCell:
		puzzle.Fault = OpenedMine
	case puzzle.IsGuess():
		puzzle.Fault = PoorGuess
	default:
		puzzle.Fault = NeedlessGuess
	}
	if ctx.Err() != nil {
		return Puzzle{}, ctx.Err()
	}
	if len(puzzle.Right) == 0 {
		return Puzzle{}, errBadDiagram
	}
	return puzzle, nil
}
